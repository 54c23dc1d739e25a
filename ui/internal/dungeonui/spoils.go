package dungeonui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// spoils are what a win brought, for its recap.
type spoils struct {
	gains []arena.Chip
	// deepest means that the floor is the player's best yet.
	deepest bool
	cheer   kit.Timer
}

// spoilsOf reads the spoils of a floor that has just been won.
func (s *screen) spoilsOf(floor int) spoils {
	run := s.run()
	gains := []arena.Chip{
		{Icon: art.IconXP, Accent: kit.Gold, Text: msg.New("+%d XP at stake", dungeon.FloorXP(floor))},
		{Icon: art.IconCards, Accent: kit.Frost, Text: msg.Count(len(benched(run)), "%d demon to recruit", "%d demons to recruit")},
	}
	if run.Phase() == dungeon.Sealing {
		gains = append(gains, arena.Chip{Icon: art.IconScroll, Accent: kit.Rose, Text: msg.Text("A pact is offered")})
	}
	// A first run has no best to beat.
	ranked := s.session.Live() && run.Kind != mode.Practice
	return spoils{gains: gains, deepest: ranked && s.bestBefore > 0 && floor > s.bestBefore}
}

func (s *spoils) drawCheer(f *kit.Frame, panel kit.Rect) {
	if s.deepest {
		host.DrawNewBest(f, kit.Point{X: panel.Right() - 200, Y: panel.Y + 44}, msg.Text("Your deepest floor yet"), s.cheer.Progress(f, 1600*time.Millisecond))
	}
}
