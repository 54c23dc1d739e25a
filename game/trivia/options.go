package trivia

import (
	"encoding/json"
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

const (
	// MaxPlayers is the most that an Expedition takes.
	MaxPlayers = 4
	// MaxCarried is the most questions that a run carries.
	MaxCarried = 120
	// classicCarried lets every round of Classic find its difficulty.
	classicCarried = 3 * Rounds
)

// Options are a run's settings. The zero value is the ranked game.
type Options struct {
	Expedition bool `json:"expedition,omitempty"`
	Players    int  `json:"players,omitempty"` // one if absent
	// Difficulty, if set, holds throughout. Otherwise the questions get harder.
	Difficulty Difficulty `json:"difficulty,omitempty"`
	// Questions, if any, are asked in place of the bank's.
	Questions []Question `json:"questions,omitempty"`
}

// Encode returns the options for [mode.Setup]: nothing at all for the ranked game.
func (o Options) Encode() (json.RawMessage, error) {
	if !o.Expedition && o.Players <= 1 && o.Difficulty == "" && len(o.Questions) == 0 {
		return nil, nil
	}
	return json.Marshal(o)
}

// Carrying returns the options with a sample of a pack: as many questions as
// the run could use, spread evenly over the difficulties that it will ask for.
func (o Options) Carrying(pack []Question, seed dice.Seed) Options {
	limit := classicCarried
	if o.Expedition {
		limit = MaxCarried
	}
	pack = slices.Clone(pack)
	dice.Shuffle(dice.New(seed, "trivia sample"), pack)

	o.Questions = nil
	wanted := Difficulties()
	if o.Difficulty != "" {
		wanted = []Difficulty{o.Difficulty}
	}
	for len(o.Questions) < limit && len(pack) > 0 {
		want := wanted[len(o.Questions)%len(wanted)]
		i := nearest(pack, want, nil)[0]
		o.Questions = append(o.Questions, pack[i])
		pack = slices.Delete(pack, i, i+1)
	}
	return o
}

func (o Options) validate() error {
	switch {
	case o.Players < 0 || o.Players > MaxPlayers:
		return msg.New("there are 1 to %d players, not %d", MaxPlayers, o.Players)
	case o.Players > 1 && !o.Expedition:
		return msg.New("Classic is for one player; only an Expedition takes more")
	case o.Questions != nil && len(o.Questions) == 0:
		return msg.New("the list of questions is empty")
	case len(o.Questions) > MaxCarried:
		return msg.New("a run carries at most %d questions, not %d", MaxCarried, len(o.Questions))
	}
	for i, q := range o.Questions {
		if err := q.Validate(); err != nil {
			return msg.New("question %d cannot be played: %s", i+1, err)
		}
	}
	return o.Difficulty.validate()
}
