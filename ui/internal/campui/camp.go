// Package campui is the camp: the fire, the gates, and the ways to everything else.
package campui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Place is somewhere to go from the camp's foot bar.
type Place struct {
	ID     kit.ID
	Icon   art.IconName
	Action kit.Action // its name is the place's label
	Open   func()
}

// Screen is the camp.
type Screen struct {
	Host   *host.Host
	Places []Place
	// Status, if set, draws a quiet line under the Souls.
	Status func(*kit.Frame, kit.Rect)
	// Inspect opens the collection at a slot.
	Inspect func(demon.Kind)

	embers kit.Timer
}

// Draw implements [kit.Screen].
func (s *Screen) Draw(f *kit.Frame) {
	f.Backdrop(art.SceneCamp)
	s.drawEmbers(f)
	s.drawGates(f, kit.R(310, 110, 660, 300))
	s.drawProgress(f)
	if s.Status != nil {
		s.Status(f, kit.R(990, 56, 266, 26))
	}
	s.drawObjectives(f, kit.R(16, 330, 276, 300))
	s.drawRuns(f, kit.R(988, 330, 276, 300))
	s.drawPlaces(f, kit.R(0, 644, kit.Width, 76))
}

func (s *Screen) drawPlaces(f *kit.Frame, bar kit.Rect) {
	f.Plate(bar, kit.Plate{Top: kit.Fade(kit.Night, 0.6), Bottom: kit.Night})
	var buttons []kit.Button
	for _, place := range s.Places {
		buttons = append(buttons, kit.Button{ID: place.ID, Icon: place.Icon, Label: place.Action.Name, Action: place.Action, OnPress: place.Open})
	}
	f.ButtonBar(bar.Inset(16, 16), 8, buttons...)
}

// drawEmbers stirs the fire as the player arrives. It then settles, so that an idle camp costs nothing.
func (s *Screen) drawEmbers(f *kit.Frame) {
	const count = 14
	progress := s.embers.Progress(f, 2500*time.Millisecond)
	for i := range count {
		start := float32(i*5%count) / count * 0.55
		life := kit.Phase(progress, start, start+0.45)
		at := kit.Point{X: 640 + float32(i-count/2)*(3+7*life), Y: 500 - 190*life}
		at.X += kit.Orbit(kit.Point{}, 8, life+start*9).X
		f.Sprite(at.Square(14), art.Effect(art.EffectOrb, kit.Ember), 1, kit.Swell(life))
	}
}

// DrawWaiting stands in for the camp while the save opens. It draws no picture, which would delay the first frame.
func DrawWaiting(f *kit.Frame) {
	drawTitle(f)
	f.Text(kit.Whole.Row(310, 30), msg.Text("Lighting the fire…"), kit.Heading.In(kit.Ember).Centered())
}

func drawTitle(f *kit.Frame) {
	f.Text(kit.R(440, 8, 400, 52), msg.Verbatim("Emberdeep"), kit.Display.Centered())
}

func (s *Screen) drawProgress(f *kit.Frame) {
	p := s.Host.App.Profile()
	f.Plate(kit.R(0, 0, kit.Width, 72), kit.Plate{Top: kit.Night, Bottom: kit.Fade(kit.Night, 0)})
	drawTitle(f)
	host.DrawLevel(f, kit.R(24, 12, 268, 40), p.XP())

	right := kit.R(900, 14, 356, 36)
	right.W -= host.DrawSouls(f, right, p.Souls()) + 24
	drawDeepest(f, right, p)
}

// drawDeepest draws how far the player has come in the Descent or, before its first floor, in Endless.
func drawDeepest(f *kit.Frame, box kit.Rect, p *profile.Profile) {
	floors, depths := p.Highest(descent.TallyFloors), p.OpenDepth(descent.ID)
	inDescent, inEndless := msg.New("Best floor %d", floors), msg.New("Best floor %d", p.BestFloor())
	if depths > 0 {
		inDescent = msg.New("Depth %d won", depths-1)
	}
	shown := inDescent
	if floors == 0 {
		shown = inEndless
	}
	width := f.Label(box, art.IconFloor, kit.Ash, shown, kit.Heading.Trailing())
	f.Hint("deepest", box.End(width), kit.Note(msg.Text("How far you have come"), msg.New("The Descent: %s", inDescent), msg.New("Endless: %s", inEndless)))
}
