package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"emberdeep/app"
	"emberdeep/app/internal/flags"
	"emberdeep/assets"
	"emberdeep/game/mode"
	"emberdeep/storage/textfile"
)

// stdioName stands for standard input, or output, wherever a file is asked for.
const stdioName = "-"

// tool is what every command is given.
type tool struct{ flags.Save }

// reading uses the save beside any running game.
func (t *tool) reading(use func(*app.App) error) error {
	config := t.Config()
	config.ReadOnly = true
	return withGame(config, use)
}

// writing uses the save as its only writer.
func (t *tool) writing(use func(*app.App) error) error { return withGame(t.Config(), use) }

func withGame(config app.Config, use func(*app.App) error) error {
	game, err := app.Open(config)
	if err != nil {
		return err
	}
	return errors.Join(use(game), game.Close())
}

// emit prints one result. It is not buffered, so a line is out once the call returns.
func emit(result any) error { return newLines(os.Stdout).Encode(result) }

func newLines(w io.Writer) *json.Encoder {
	lines := json.NewEncoder(w)
	lines.SetEscapeHTML(false)
	return lines
}

// readInput passes a file, or standard input, to read.
func readInput[T any](name string, read func(io.Reader) (T, error)) (result T, err error) {
	if name == stdioName {
		return read(os.Stdin)
	}
	file, err := os.Open(name)
	if err == nil {
		defer file.Close() //nolint:errcheck // It was only read.
		result, err = read(file)
	}
	if path, failed := errors.AsType[*fs.PathError](err); failed {
		err = fmt.Errorf("%q cannot be read: %w", name, path.Err)
	}
	return result, err
}

// readText reads a file of limited size, as UTF-8.
func readText(name string, maxMegabytes int) ([]byte, error) {
	return readInput(name, func(r io.Reader) ([]byte, error) { return textfile.Read(r, maxMegabytes) })
}

func checkRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", flag, least, most, value)
	}
	return nil
}

func checkMode(id mode.ID) error {
	_, err := assets.FindMode(id)
	return err
}
