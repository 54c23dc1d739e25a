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
	// longestStride is the time into which a long move is hurried.
	longestStride = 1400 * time.Millisecond
	// landTime is the pause in which to see the die and the space, with or without motion.
	landTime = 650 * time.Millisecond
)

// walk shows a roll, some players' moves, or one and then the other.
type walk struct {
	rolled *trivia.Rolled
	moves  []trivia.Moved // which are made together

	tumble, stride, land kit.Timer
	tumbled, strode      float32 // from 0 to 1
}

// advance moves the walk on by a frame, and reports whether it is over.
func (w *walk) advance(f *kit.Frame) bool {
	if w.rolled == nil {
		w.tumble.Finish()
	}
	if w.tumbled = w.tumble.Progress(f, tumbleTime); w.tumbled < 1 || len(w.moves) == 0 {
		return w.tumbled == 1
	}
	longest, before := 0, w.strode
	for _, move := range w.moves {
		longest = max(longest, move.To-move.From, move.From-move.To)
	}
	w.strode = w.stride.Progress(f, min(time.Duration(longest)*stepTime, longestStride))
	if int(w.strode*float32(longest)) > int(before*float32(longest)) {
		f.Play(sound.Step)
	}
	return w.strode == 1 && w.land.Wait(f, landTime) == 1
}

// seat returns the player whom the walk is most about.
func (w *walk) seat() int {
	if w.rolled != nil {
		return w.rolled.Player
	}
	return w.moves[len(w.moves)-1].Player
}

// at returns where a player is, hopping from space to space, if they are on the move.
func (w *walk) at(track track, seat int) (at kit.Point, moving bool) {
	for _, move := range w.moves {
		if move.Player == seat {
			along := float32(move.From) + w.strode*float32(move.To-move.From)
			space := int(along)
			at = track[space].Toward(track[min(space+1, len(track)-1)], along-float32(space))
			at.Y -= 22 * kit.Swell(along-float32(space))
			return at, true
		}
	}
	return at, false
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
	text := msg.New("Rolling…")
	if w.tumbled == 1 && len(w.moves) > 0 {
		text = movesText(run, w.moves)
	}
	if w.rolled != nil {
		for i, face := range w.rolled.Faces {
			if w.tumbled == 1 && face != w.rolled.Steps[i] && i == 0 {
				text = sentences(text, cutShort)
			}
			if w.tumbled < 1 {
				face = 1 + (int(w.tumbled*7)*5+i*2)%6
			}
			drawDie(f, room.End(250).Spread(i, len(w.rolled.Faces), 64, 12).Middle(64, 64).Shift(0, -10-70*kit.Swell(w.tumbled)), face)
		}
	}
	f.Caption(room.Column(12, 940), text, kit.Body)
}

const cutShort msg.Text = "A curse or the frost has cut the roll short."

func movesText(run *trivia.Run, moves []trivia.Moved) msg.Message {
	var all []msg.Words
	for _, move := range moves {
		name, steps := nameOf(run, move.Player), move.To-move.From
		if steps < 0 {
			all = append(all, msg.New("%s went back %d.", name, -steps))
		} else {
			all = append(all, msg.Count(steps, "%[2]s moved %[1]d space.", "%[2]s moved %[1]d spaces.", name))
		}
	}
	return sentences(all...)
}
