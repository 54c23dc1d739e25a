package dungeonui

import (
	"fmt"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// spoils are what a win brought, for its recap.
type spoils struct {
	gains []kit.TipLine
	// deepest means that the floor is the player's best yet.
	deepest bool
	cheer   kit.Timer
}

// spoilsOf reads the spoils of a floor that has just been won.
func (s *screen) spoilsOf(floor int) *spoils {
	run := s.run()
	var gains kit.Tip
	gains.Add(art.IconXP, kit.Gold, fmt.Sprintf("+%d XP at stake", dungeon.FloorXP(floor)))
	gains.Add(art.IconCards, kit.Frost, kit.Count(len(benched(run)), "demon")+" to recruit")
	if run.Phase() == dungeon.Sealing {
		gains.Add(art.IconScroll, kit.Rose, "A pact is offered")
	}
	// A first run has no best to beat.
	ranked := s.table.Live() && run.Kind != mode.Practice
	return &spoils{gains: gains.Lines, deepest: ranked && s.bestBefore > 0 && floor > s.bestBefore}
}

func (s *spoils) draw(f *kit.Frame, panel kit.Rect) {
	for i, gain := range s.gains {
		f.Chip(panel.Row(72, 28).Spread(i, len(s.gains), 200, 10), gain.Icon, gain.Text, gain.Color)
	}
	if s.deepest {
		host.DrawBest(f, kit.Point{X: panel.Right() - 200, Y: panel.Y + 44}, "Your deepest floor yet", s.cheer.Progress(f, 1600*time.Millisecond))
	}
}
