package main

import (
	"os"

	"emberdeep/app"
)

type exportCommand struct {
	ID string `arg:"" name:"run" help:"The run's id, as play and runs print it, or enough of its start."`
}

func (c *exportCommand) Run(t *tool) error {
	return t.reading(func(game *app.App) error {
		id, err := game.FindRun(c.ID)
		if err != nil {
			return err
		}
		file, err := game.Export(id)
		if err != nil {
			return err
		}
		return file.Write(os.Stdout)
	})
}
