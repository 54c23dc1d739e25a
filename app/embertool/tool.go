package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"emberdeep/app"
)

// stdinName stands for standard input wherever a file is asked for.
const stdinName = "-"

// tool is what every command is given.
type tool struct {
	DataDir string `placeholder:"DIR" help:"The folder of the save (default: your data folder)."`
}

// reading uses the save beside any running game.
func (t *tool) reading(use func(*app.App) error) error {
	return withGame(app.Config{Dir: t.DataDir, ReadOnly: true}, use)
}

// writing uses the save as its only writer.
func (t *tool) writing(use func(*app.App) error) error {
	return withGame(app.Config{Dir: t.DataDir}, use)
}

func withGame(config app.Config, use func(*app.App) error) error {
	game, err := app.Open(config)
	if err != nil {
		return err
	}
	return errors.Join(use(game), game.Close())
}

// emit prints one result. It is not buffered, so a line is out once the call returns.
func emit(result any) error { return json.NewEncoder(os.Stdout).Encode(result) }

func openInput(name string) (io.ReadCloser, error) {
	if name == stdinName {
		return io.NopCloser(os.Stdin), nil
	}
	return os.Open(name)
}

// readText reads a file of limited size, in UTF-8 or in whatever a byte order mark names.
func readText(name string, maxMegabytes int) ([]byte, error) {
	input, err := openInput(name)
	if err != nil {
		return nil, err
	}
	defer input.Close() //nolint:errcheck // It was only read.
	raw, err := io.ReadAll(io.LimitReader(input, int64(maxMegabytes)<<20+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > maxMegabytes<<20 {
		return nil, fmt.Errorf("the input is over %d MB, the most that this command reads", maxMegabytes)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return text, err
}

func checkRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", flag, least, most, value)
	}
	return nil
}
