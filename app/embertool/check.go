package main

import (
	"fmt"

	"emberdeep/app"
)

type checkCommand struct {
	DropCheckpoint bool `help:"First drop the cache from which the profile is read at a start. Nothing is lost."`
}

type checkLine struct {
	OK         bool     `json:"ok"`
	Records    int      `json:"records"`
	Unread     int      `json:"unread,omitempty"`
	Incomplete int      `json:"incomplete,omitempty"`
	Faults     []string `json:"faults,omitempty"`
}

func (c *checkCommand) Run(t *tool) error {
	if c.DropCheckpoint {
		if err := t.writing(func(game *app.App) error { return game.Saves.DropCheckpoint() }); err != nil {
			return err
		}
	}
	return t.reading(func(game *app.App) error {
		report, err := game.Saves.Check()
		if err != nil {
			return err
		}
		line := checkLine{OK: len(report.Faults) == 0, Records: report.Records, Unread: report.Unread, Incomplete: report.Incomplete}
		for _, fault := range report.Faults {
			line.Faults = append(line.Faults, fault.Error())
		}
		if err := emit(line); err != nil || line.OK {
			return err
		}
		return fmt.Errorf("the save fails its check (fault 1 of %d): %w", len(report.Faults), report.Faults[0])
	})
}
