package triviaui

import (
	"time"

	"emberdeep/assets/sound"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

const (
	tumbleTime = 450 * time.Millisecond
	stepTime   = 170 * time.Millisecond
	// landTime is the pause in which to see the die and the space, with or without motion.
	landTime = 650 * time.Millisecond
)

// walk shows a roll, a move, or one and then the other.
type walk struct {
	rolled *trivia.Rolled
	moved  *trivia.Moved

	tumble, stride, land kit.Timer
	tumbled              float32 // from 0 to 1
	steps                float32 // taken so far
}

// advance moves the walk on by a frame, and reports whether it is over.
func (w *walk) advance(f *kit.Frame) bool {
	if w.rolled == nil {
		w.tumble.Finish()
	}
	if w.tumbled = w.tumble.Progress(f, tumbleTime); w.tumbled < 1 || w.moved == nil {
		return w.tumbled == 1
	}
	length, before := w.moved.To-w.moved.From, int(w.steps)
	progress := w.stride.Progress(f, time.Duration(length)*stepTime)
	if w.steps = progress * float32(length); int(w.steps) > before {
		f.Play(sound.Step)
	}
	return progress == 1 && w.land.Wait(f, landTime) == 1
}

// at returns where the walker is, hopping from space to space.
func (w *walk) at() kit.Point {
	space := w.moved.From + int(w.steps)
	hop := w.steps - float32(int(w.steps))
	at := track[space].Toward(track[min(space+1, trivia.Spaces)], hop)
	at.Y -= 22 * kit.Swell(hop)
	return at
}

// pips lists, for each face of a die, the cells of a 3 × 3 grid that are spotted.
var pips = [][]int{1: {4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}}

func drawDie(f *kit.Frame, box kit.Rect, face int) {
	f.Plate(box, kit.Plate{Top: kit.Bone, Bottom: kit.Mix(kit.Bone, kit.Smoke, 0.45), Outline: kit.Night, Radius: box.W / 5, Stroke: 1})
	spot := box.W / 5.5
	for _, cell := range pips[face] {
		f.Plate(box.Inset(box.W/8, box.H/8).Cell(cell, 3, 3, 0).Middle(spot, spot), kit.Plate{Top: kit.Night, Bottom: kit.Night, Radius: spot / 2})
	}
}

// drawRoll fills the action bar with the dice, as they tumble and once they lie.
func (s *screen) drawRoll(f *kit.Frame) {
	run, w, room := s.run(), s.walk, drawBar(f)
	f.RestFocus("dice", room, nil)
	text := msg.New("%s rolls…", nameOf(run, run.Turn))
	if w.tumbled == 1 && w.moved != nil {
		text = msg.Count(w.moved.To-w.moved.From, "%[2]s moves %[1]d space.", "%[2]s moves %[1]d spaces.", nameOf(run, run.Turn))
	}
	if w.rolled != nil {
		for i, face := range w.rolled.Faces {
			if w.tumbled == 1 && face != w.rolled.Steps[i] && i == 0 {
				text = sentences(text, msg.Text("A curse or the frost has cut the roll short."))
			}
			if w.tumbled < 1 {
				face = 1 + (int(w.tumbled*7)*5+i*2)%6
			}
			drawDie(f, room.End(250).Spread(i, len(w.rolled.Faces), 64, 12).Middle(64, 64).Shift(0, -10-70*kit.Swell(w.tumbled)), face)
		}
	}
	f.Text(room.Column(12, 900), text, kit.Body)
}
