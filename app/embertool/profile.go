package main

import (
	"errors"
	"os"

	"emberdeep/app"
)

type profileCommand struct {
	Export profileExportCommand `cmd:"" help:"Write every record to a file."`
	Import profileImportCommand `cmd:"" help:"Merge an exported profile into the save."`
}

type profileExportCommand struct {
	File string `arg:"" help:"The file to make. One that is there is not overwritten."`
}

// Run implements the command.
func (c profileExportCommand) Run(t *tool) error {
	return t.reading(func(game *app.App) error {
		file, err := os.OpenFile(c.File, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		if err := errors.Join(game.ExportProfile(file), file.Close()); err != nil {
			return errors.Join(err, os.Remove(c.File))
		}
		return emit(struct {
			File string `json:"file"`
		}{c.File})
	})
}

type profileImportCommand struct {
	File string `arg:"" help:"An exported profile, or - for standard input."`
}

// Run implements the command.
func (c profileImportCommand) Run(t *tool) error {
	input, err := openInput(c.File)
	if err != nil {
		return err
	}
	defer input.Close() //nolint:errcheck // It was only read.
	return t.writing(func(game *app.App) error {
		in, err := app.ReadProfile(game.Rules(), input)
		if err != nil {
			return err
		}
		counts, err := game.Import(in)
		if err != nil {
			return err
		}
		return emit(counts)
	})
}
