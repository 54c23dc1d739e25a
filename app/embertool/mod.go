package main

import (
	"errors"
	"fmt"
	"os"

	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
)

type modCommand struct {
	Check modCheckCommand `cmd:"" help:"Check a mod of the Descent, and print each mistake with its file, line and cause."`
}

type modCheckCommand struct {
	Dir string `arg:"" help:"The mod's folder."`
}

func (c *modCheckCommand) Run() error {
	m, err := assets.FindMode(descent.ID)
	if err != nil {
		return err
	}
	_, err = m.ReadModAt(c.Dir)
	if mistakes, found := errors.AsType[content.Mistakes](err); found && len(mistakes) > 1 {
		for _, mistake := range mistakes {
			fmt.Fprintln(os.Stderr, plainLine(mistake))
		}
		return fmt.Errorf("the mod has %d mistakes", len(mistakes))
	} else if err != nil {
		return err
	}
	return emit(struct {
		OK bool `json:"ok"`
	}{true})
}
