package main

import (
	"emberdeep/app"
	"emberdeep/game/mode"
)

type statusCommand struct {
	Collection bool `help:"List the collection's demons too."`
}

type statusLine struct {
	Level      int          `json:"level"`
	XP         int64        `json:"xp"`
	Souls      int64        `json:"souls"`
	BestFloor  int          `json:"best_floor"`
	Demons     int          `json:"demons"`
	Runs       int          `json:"runs"`
	Open       []mode.ID    `json:"open"`
	Collection []mode.Owned `json:"collection,omitempty"`
}

func statusOf(game *app.App) statusLine {
	p := game.Profile()
	return statusLine{
		Level: p.Level(), XP: p.XP(), Souls: p.Souls(), BestFloor: p.BestFloor(),
		Demons: len(p.Demons()), Runs: p.Runs(), Open: openModes(game),
	}
}

// openModes returns the modes that have an open run.
func openModes(game *app.App) []mode.ID {
	open := []mode.ID{}
	for _, info := range game.Rules().Modes() {
		if _, playing := game.Playing(info.ID); playing {
			open = append(open, info.ID)
		}
	}
	return open
}

func (c *statusCommand) Run(t *tool) error {
	return t.reading(func(game *app.App) error {
		status := statusOf(game)
		if c.Collection {
			status.Collection = game.Profile().Demons()
		}
		return emit(status)
	})
}
