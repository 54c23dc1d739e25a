package wilds

import (
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// ID names the mode.
const ID mode.ID = "wilds"

// Options are the JSON of [mode.Setup].Options. A run that has any is practice.
type Options struct {
	Danger Danger `json:"danger"`
}

// Rules is the first version of the Wilds, played alone.
type Rules struct{}

// Info implements [mode.Rules].
func (Rules) Info() mode.Info {
	return mode.Info{ID: ID, Version: 1, Title: "The Wilds", ScoreName: "points", Achievements: achievements}
}

// Start implements [mode.Rules].
func (Rules) Start(setup mode.Setup) (mode.Run, error) {
	var options Options
	if len(setup.Options) > 0 {
		var err error
		if options, err = mode.DecodeStrict[Options](setup.Options); err != nil {
			return nil, fmt.Errorf("the Wilds' options cannot be read: %w", err)
		}
	}
	w, err := NewWorld(setup.Seed, Settings{Danger: options.Danger})
	if err == nil {
		err = w.Join(Wanderer)
	}
	if err != nil {
		return nil, err
	}
	return &Run{kind: setup.Kind, world: w}, nil
}

type snapshot struct {
	Kind   mode.Kind `json:"kind"`
	Seed   dice.Seed `json:"seed"`
	Danger Danger    `json:"danger,omitempty"`
	Now    Ticks     `json:"now"`
	Hero   *Hero     `json:"hero"`
	Sites  []*Site   `json:"sites,omitempty"`
}

// Snapshot implements [mode.Run].
func (r *Run) Snapshot() ([]byte, error) {
	w := r.world
	return json.Marshal(snapshot{Kind: r.kind, Seed: w.seed, Danger: w.settings.Danger, Now: w.now, Hero: r.Hero(), Sites: w.Sites()})
}

// Restore implements [mode.Rules].
func (Rules) Restore(text []byte) (mode.Run, error) {
	r, err := restore(text)
	if err != nil {
		return nil, fmt.Errorf("reading a life in the Wilds: %w", err)
	}
	return r, nil
}

func restore(text []byte) (*Run, error) {
	var s snapshot
	if err := json.Unmarshal(text, &s); err != nil {
		return nil, err
	}
	if s.Hero == nil || s.Hero.Name != Wanderer {
		return nil, errors.New("it has no hero")
	}
	w, err := RestoreWorld(s.Seed, Settings{Danger: s.Danger}, s.Now, s.Sites)
	if err != nil {
		return nil, err
	}
	// The hero never left, so it does not arrive as it would by Resume.
	w.heroes = []*Hero{s.Hero}
	return &Run{kind: s.Kind, world: w}, s.Hero.validate()
}

// ParseChoice implements [mode.Rules].
func (Rules) ParseChoice(text []byte) (mode.Choice, error) {
	return mode.DecodeStrict[Choice](text)
}
