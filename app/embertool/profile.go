package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"emberdeep/app"
	"emberdeep/app/saves"
	"emberdeep/game/msg"
)

type profileCommand struct {
	Export profileExportCommand `cmd:"" help:"Write every record to a file."`
	Import profileImportCommand `cmd:"" help:"Merge an exported profile into the save."`
}

type profileExportCommand struct {
	File string `arg:"" help:"The file to make, as in mine.emberprofile; - is standard output. One that is there is not overwritten. Keep it private: whoever has it can claim its runs."`
}

type profileExportLine struct {
	File    string   `json:"file"`
	Warning msg.Text `json:"warning"`
}

func (c *profileExportCommand) Run(t *tool) error {
	return t.reading(func(game *app.App) error {
		if game.Profile().Runs() == 0 {
			return fmt.Errorf("there is nothing to export: no run has been finished in %s", game.Saves.Dir())
		}
		if c.File == stdioName {
			saves.MakePrivate(os.Stdout) // a shell's > makes a file that anyone can read
			if err := game.Saves.ExportProfile(os.Stdout); err != nil {
				return err
			}
			fmt.Fprintln(os.Stderr, "note:", saves.ProfileWarning)
			return nil
		}
		file, err := os.OpenFile(c.File, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if path, failed := errors.AsType[*fs.PathError](err); failed {
			return fmt.Errorf("%q cannot be made: %w", c.File, path.Err)
		}
		if err := errors.Join(game.Saves.ExportProfile(file), file.Sync(), file.Close()); err != nil {
			return errors.Join(err, os.Remove(c.File))
		}
		return emit(profileExportLine{File: c.File, Warning: saves.ProfileWarning})
	})
}

type profileImportCommand struct {
	File string `arg:"" help:"An exported profile; - is standard input."`
}

func (c *profileImportCommand) Run(t *tool) error {
	return t.writing(func(game *app.App) error {
		in, err := readInput(c.File, func(r io.Reader) (saves.PendingImport, error) {
			return saves.ReadProfile(game.Rules(), game.Saves.Dir(), r)
		})
		if err != nil {
			return err
		}
		counts, err := game.Saves.Import(in)
		if err != nil {
			return err
		}
		return emit(counts)
	})
}
