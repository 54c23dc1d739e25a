package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
)

// maxChoiceMegabytes leaves room for options that carry a pack of questions.
const maxChoiceMegabytes = 16

type actCommand struct {
	Mode   mode.ID `help:"The run that the choice is for, when several are open."`
	Server string  `placeholder:"URL" and:"account" help:"Play this server's ranked daily, with the password in $EMBERDEEP_PASSWORD."`
	User   string  `placeholder:"NAME" and:"account" help:"The account's name on that server."`
	Choice string  `arg:"" help:"The choice, as JSON; - is standard input. Start with '{\"do\":\"look\"}'."`
}

// acted is what a choice caused, and the run that it concerned, if any.
type acted struct {
	events []mode.Event
	play   playedRun
	// public leaves out whatever is hidden from a player, until the run has ended.
	public bool
}

// playedRun is a run of the save, or a ranked daily on a server.
type playedRun interface {
	Header() record.Header
	Run() mode.Run
	Loadout() mode.Loadout
	Finished() (profile.Entry, bool)
}

type actLine struct {
	Events  []json.RawMessage `json:"events"`
	Choices []mode.Choice     `json:"choices"`
	Mode    mode.ID           `json:"mode,omitempty"`
	Next    string            `json:"next,omitempty"`
	Run     mode.RecordID     `json:"run,omitempty"` // once it has ended
	State   json.RawMessage   `json:"state"`
	Profile statusLine        `json:"profile"`
}

func (c *actCommand) Run(t *tool) error {
	text := []byte(c.Choice)
	if c.Choice == stdioName {
		var err error
		if text, err = readText(stdioName, maxChoiceMegabytes); err != nil {
			return err
		}
	}
	verb, err := verbOf(text)
	if err == nil && c.Mode != "" {
		err = checkMode(c.Mode)
	}
	if err != nil {
		return err
	}

	using, apply := t.writing, c.apply
	if c.Server != "" {
		apply = c.applyRanked
	} else if verb == doLook {
		using = t.reading
	}
	return using(func(game *app.App) error {
		done, err := apply(game, verb, text)
		if err != nil {
			return err
		}
		line, err := actLineOf(game, done)
		if err != nil {
			return err
		}
		return emit(line)
	})
}

func verbOf(text []byte) (mode.Verb, error) {
	const expected = `a choice is one JSON object with a "do", such as {"do":"look"}`
	var choice do
	switch err := json.Unmarshal(text, &choice); {
	case err != nil && bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return "", fmt.Errorf("%s: %w", expected, mode.PlainError(err))
	case err != nil || choice.Do == "":
		return "", fmt.Errorf("%s, not %.40q", expected, text)
	}
	return choice.Do, nil
}

func (c *actCommand) apply(game *app.App, verb mode.Verb, text []byte) (acted, error) {
	play, errNoRun := c.openRun(game)
	if atCamp, isCamps := campVerbs[verb]; isCamps {
		done, err := atCamp(game, text)
		if done.play == nil && errNoRun == nil {
			done.play = play
		}
		return done, err
	}
	if errNoRun != nil {
		return acted{}, fmt.Errorf("%.20q is not a choice of the camp, and %w", verb, errNoRun)
	}
	choice, err := play.Rules().ParseChoice(text)
	if err != nil {
		return acted{}, fmt.Errorf("that is not a choice of this run: %w", err)
	}
	events, err := play.Choose(choice)
	if err == nil {
		err = play.Flush() // nothing is printed before it is committed
	}
	return acted{events: events, play: play}, err
}

// openRun returns the run that --mode names, or else the only open one.
func (c *actCommand) openRun(game *app.App) (*playing.Play, error) {
	id := c.Mode
	if id == "" {
		switch open := openModes(game); len(open) {
		case 0:
			return nil, errors.New(`no run is open: start one with {"do":"start","mode":"dungeon"}`)
		case 1:
			id = open[0]
		default:
			return nil, fmt.Errorf("several runs are open: pick one of %v with --mode", open)
		}
	}
	play, open := game.Playing(id)
	if !open {
		return nil, fmt.Errorf("no %.20q run is open", id)
	}
	return play, nil
}

func actLineOf(game *app.App, done acted) (line actLine, err error) {
	line = actLine{Events: make([]json.RawMessage, len(done.events)), Profile: statusOf(game)}
	hide := done.public && done.play != nil && !done.play.Run().Result().Over()
	for i, event := range done.events {
		if hide {
			event = mode.Public(event)
		}
		if line.Events[i], err = named(event); err != nil {
			return actLine{}, err
		}
	}
	if play := done.play; play != nil {
		entry, _ := play.Finished()
		line.Mode, line.Run, line.Next = play.Header().Mode, entry.ID, play.Run().Briefing().Next.String()
		line.Choices = play.Run().Choices(play.Loadout())
		if hide {
			line.State, err = play.Run().View().MarshalJSON()
		} else {
			line.State, err = play.Run().Snapshot()
		}
	}
	if len(line.Choices) == 0 {
		line.Choices = campChoices(game)
	}
	return line, err
}

// named returns an event's JSON object with its name in it, as "event".
func named(event mode.Event) (json.RawMessage, error) {
	text, err := json.Marshal(event)
	if err != nil {
		return nil, err
	}
	name := fmt.Appendf(nil, `{"event":%q`, event.EventName())
	if len(text) > len("{}") {
		name = append(name, ',')
	}
	return append(name, text[1:]...), nil
}
