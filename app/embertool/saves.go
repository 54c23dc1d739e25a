package main

import (
	"emberdeep/app"
)

type savesCommand struct {
	Use *int `placeholder:"N" help:"Go over to this save, for the window too."`
}

func (c *savesCommand) Run(t *tool) error {
	if c.Use == nil {
		return t.reading(listSaves)
	}
	return t.writing(func(game *app.App) error {
		if err := game.UseSave(*c.Use); err != nil {
			return err
		}
		return listSaves(game)
	})
}

func listSaves(game *app.App) error {
	saves, err := game.Link.Saves()
	for _, save := range saves {
		if err := emit(save); err != nil {
			return err
		}
	}
	return err
}
