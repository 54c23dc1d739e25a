// Package dungeon is the main game: draft two demons, then fight down endless
// floors, recruiting the beaten and sealing pacts, and extract before the
// warband falls.
package dungeon

import (
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// ID names the mode.
const ID mode.ID = "dungeon"

// The outcomes, besides [mode.Abandoned].
const (
	Extracted mode.Outcome = "extracted"
	Defeated  mode.Outcome = "defeated"
)

// Rules is the first version of the Dungeon.
type Rules struct{}

// Info implements [mode.Rules].
func (Rules) Info() mode.Info {
	return mode.Info{ID: ID, Version: 1, Title: "The Dungeon", ScoreName: "floors", HasDaily: true, Achievements: achievements}
}

// Start implements [mode.Rules].
func (Rules) Start(setup mode.Setup) (mode.Run, error) {
	if len(setup.Options) > 0 {
		return nil, errors.New("the Dungeon has no options")
	}
	return New(setup.Kind, setup.Seed), nil
}

// New begins a run at its draft.
func New(kind mode.Kind, seed dice.Seed) *Run {
	r := &Run{Kind: kind, Seed: seed, Floor: 1, Foes: Enemies(seed, 1), Tallies: mode.Tallies{}}
	d := dice.New(seed, "dungeon draft")
	for range draftSize {
		r.enlist(Member{Fighter: Fighter{Demon: draftPool.spawn(d, plainWeights), Slot: Benched}, Source: FromDraft})
	}
	return r
}

// Restore implements [mode.Rules].
func (Rules) Restore(snapshot []byte) (mode.Run, error) {
	r := &Run{Tallies: mode.Tallies{}}
	if err := json.Unmarshal(snapshot, r); err != nil {
		return nil, fmt.Errorf("reading a Dungeon run: %w", err)
	}
	return r, nil
}

// ParseChoice implements [mode.Rules].
func (Rules) ParseChoice(text []byte) (mode.Choice, error) {
	return mode.DecodeStrict[Choice](text)
}
