package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
)

type serveCommand struct {
	Bot  string  `required:"" placeholder:"NAME" help:"The name that marks the runs. Without --data-dir, nothing is stored."`
	Mode mode.ID `help:"The run that choices are for, when the save has several open."`
	Mod  string  `placeholder:"DIR" help:"Play the mod in this folder."`

	mods map[mode.ID]json.RawMessage // the options that play the mod
}

type errorLine struct {
	Error string `json:"error"`
}

func (c *serveCommand) Run(t *tool) error {
	if err := api.CheckBotName(c.Bot); err != nil {
		return fmt.Errorf("--bot cannot be used: %w", err)
	}
	if c.Mode != "" {
		if err := checkMode(c.Mode); err != nil {
			return err
		}
	}
	if err := c.readMods(); err != nil {
		return err
	}
	serve := func(game *app.App) error { return c.serve(game, os.Stdin, os.Stdout) }
	if t.DataDir == "" {
		return serve(withoutSave())
	}
	return t.writing(serve)
}

func withoutSave() *app.App { return &app.App{Game: playing.WithoutSave(assets.Rulebook())} }

func (c *serveCommand) readMods() (err error) {
	if c.Mod == "" {
		return nil
	}
	c.mods = map[mode.ID]json.RawMessage{}
	for _, m := range assets.Modes() {
		if m.ReadMod != nil {
			if c.mods[m.Latest().Info().ID], err = m.ReadModAt(c.Mod); err != nil {
				return err
			}
		}
	}
	if len(c.mods) == 0 {
		return errors.New("no mode takes mods")
	}
	return nil
}

// serve answers each line that is not blank, until the input ends.
func (c *serveCommand) serve(game *app.App, in io.Reader, out io.Writer) error {
	if err := checkOnlyBots(game); err != nil {
		return err
	}
	for _, id := range openModes(game) {
		if play, _ := game.Playing(id); play.Header().Bot != c.Bot {
			return errOtherBot(play)
		}
	}
	input := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	answers := newLines(out)
	for {
		text, err := readLine(input)
		var answer any
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
		case err != nil:
			return fmt.Errorf("the choices cannot be read: %w", err)
		case len(text) == 0:
			continue
		default:
			answer, err = c.answer(game, text)
		}
		if err != nil {
			answer = errorLine{err.Error()}
		}
		if err := answers.Encode(answer); err != nil {
			return err
		}
	}
}

var errLongLine = fmt.Errorf("a choice may be up to %d MB", maxChoiceMegabytes)

// readLine returns the next line without the space around it. It reads past one that is too long.
func readLine(input *bufio.Reader) (line []byte, err error) {
	const most = maxChoiceMegabytes << 20
	for more := true; more; {
		var part []byte
		if part, more, err = input.ReadLine(); err != nil && len(line) == 0 {
			return nil, err
		}
		if len(line) <= most {
			line = append(line, part...)
		}
	}
	if len(line) > most {
		return nil, errLongLine
	}
	return bytes.TrimSpace(line), nil
}

func (c *serveCommand) answer(game *app.App, text []byte) (actLine, error) {
	verb, err := verbOf(text)
	if err != nil {
		return actLine{}, err
	}
	var done acted
	if verb == doStart {
		done, err = c.start(game, text)
	} else {
		if _, open := game.Playing(c.Mode); !open {
			c.Mode = ""
		}
		done, err = (&actCommand{Mode: c.Mode}).apply(game, verb, text)
	}
	if err != nil {
		return actLine{}, err
	}
	done.public = true
	return actLineOf(game, done)
}

// start begins a run that is marked as the bot's, to which the next choices go.
func (c *serveCommand) start(game *app.App, text []byte) (acted, error) {
	choice, err := decodeCampChoice[startChoice](text)
	if err != nil {
		return acted{}, err
	}
	choice.bot = c.Bot
	if len(choice.Options) == 0 && choice.Kind != mode.Daily {
		choice.Options = c.mods[choice.Mode]
	}
	done, err := choice.apply(game)
	if err == nil {
		c.Mode = choice.Mode
	}
	return done, err
}
