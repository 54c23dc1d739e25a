package trivia

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"

	"emberdeep/game/msg"
)

// The limits of the options.
const (
	MaxPlayers    = 4
	MaxNameLength = 20 // in characters
	MaxCarried    = 1000
	MaxRounds     = 50
	MinSpaces     = 12
	MaxSpaces     = 60
	MinSeconds    = 5
	MaxSeconds    = 600
)

// Options are a run's settings. The zero value is ranked Classic.
type Options struct {
	Expedition bool `json:"expedition,omitempty"`
	Players    int  `json:"players,omitempty"` // one if absent
	// Difficulty, if set, holds throughout. Otherwise the questions get harder.
	Difficulty Difficulty `json:"difficulty,omitempty"`
	// Questions, if any, are asked in place of the bank's.
	Questions []Question `json:"questions,omitempty"`

	// Names are the players' or teams', by seat. A seat without one goes by its class.
	Names []string `json:"names,omitempty"`
	// Categories, if any, are the only ones asked.
	Categories []string `json:"categories,omitempty"`
	// Length is the rounds of Classic, or the spaces of an Expedition. Zero is the usual length.
	Length int `json:"length,omitempty"`
	// Seconds is the time for an answer. The rules have no clock, so whoever keeps it chooses [DoTimeout].
	Seconds int `json:"seconds,omitempty"`
	// InOrder asks Questions as they are listed. Classic then lasts until each has been asked.
	InOrder bool `json:"in_order,omitempty"`
}

const errNoQuestions msg.Text = "the list of questions is empty"

// Encode returns the options for [mode.Setup]: nothing at all for ranked Classic.
func (o Options) Encode() (json.RawMessage, error) {
	switch {
	case o.Ranked() && !o.Expedition:
		return nil, nil
	case o.Questions != nil && len(o.Questions) == 0: // which JSON would leave out, and so ask the bank's
		return nil, errNoQuestions
	}
	return json.Marshal(o)
}

// Ranked reports whether a run with these options pays and ranks: it does if they set nothing but the way of playing.
func (o Options) Ranked() bool {
	o.Expedition, o.Players = false, o.seats()-1
	return reflect.ValueOf(o).IsZero()
}

func (o Options) seats() int { return max(o.Players, 1) }

func (e edition) validate(o Options) error {
	if !e.hosted {
		if err := o.checkUnhosted(); err != nil {
			return err
		}
	}
	return cmp.Or(o.checkPlayers(), o.checkPace(), o.checkQuestions(), o.Difficulty.validate())
}

// checkUnhosted refuses what version 1 did not have.
func (o Options) checkUnhosted() error {
	const mostCarried = 120
	annotated := func(q Question) bool { return q.Explanation != "" || q.InOrder != nil }
	switch {
	case o.Players > 1 && !o.Expedition:
		return msg.New("Classic is for one player; only an Expedition takes more")
	case len(o.Questions) > mostCarried:
		return msg.New("a run carries at most %d questions, not %d", mostCarried, len(o.Questions))
	case o.Names != nil, o.Categories != nil, o.Length != 0, o.Seconds != 0, o.InOrder, slices.ContainsFunc(o.Questions, annotated):
		return msg.New("they need version 2 of the rules")
	}
	return nil
}

func (o Options) checkPlayers() error {
	switch {
	case o.Players < 0 || o.Players > MaxPlayers:
		return msg.New("there are 1 to %d players, not %d", MaxPlayers, o.Players)
	case len(o.Names) > o.seats():
		return msg.New("there are more names than players")
	}
	for seat, name := range o.Names {
		if name != "" && slices.Contains(o.Names[:seat], name) {
			return msg.New("two players are called %.20q", msg.Verbatim(name))
		}
	}
	return checkText("a name", MaxNameLength, o.Names...)
}

func (o Options) checkPace() error {
	switch {
	case o.Seconds != 0 && (o.Seconds < MinSeconds || o.Seconds > MaxSeconds):
		return msg.New("the timer is %d to %d seconds, not %d", MinSeconds, MaxSeconds, o.Seconds)
	case o.Length == 0:
	case o.Expedition && (o.Length < MinSpaces || o.Length > MaxSpaces):
		return msg.New("an Expedition has %d to %d spaces, not %d", MinSpaces, MaxSpaces, o.Length)
	case !o.Expedition && o.InOrder:
		return msg.New("Classic in order is as long as its questions, so it takes no length")
	case !o.Expedition && (o.Length < 1 || o.Length > MaxRounds):
		return msg.New("Classic has 1 to %d rounds, not %d", MaxRounds, o.Length)
	}
	return nil
}

func (o Options) checkQuestions() error {
	switch {
	case o.Questions != nil && len(o.Questions) == 0:
		return errNoQuestions
	case len(o.Questions) > MaxCarried:
		return msg.New("a run carries at most %d questions, not %d", MaxCarried, len(o.Questions))
	case o.InOrder && o.Questions == nil:
		return msg.New("only a pack can be asked in order")
	}
	for i, q := range o.Questions {
		if err := q.Validate(); err != nil {
			return msg.New("question %d cannot be played: %s", i+1, err)
		}
	}
	return nil
}
