// Package trivia is the Trivia Dungeon: monsters ask questions, and a wrong
// answer leads to a room of traps. Classic is ten rounds for one player; an
// Expedition is a race of up to four across a board.
//
// A run's state holds only what the players may see. Which choice is right and
// what lies under each cloth are drawn from the seed whenever they are needed.
package trivia

import (
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/mode"
)

// ID names the mode.
const ID mode.ID = "trivia"

// The outcomes, besides [mode.Abandoned].
const (
	Escaped mode.Outcome = "escaped"
	Died    mode.Outcome = "died"
)

// Bank is one version of the game's own questions. Once released, it keeps its
// content and its order for good.
type Bank struct {
	Version int
	// Questions is called at every draw and no sooner, so it may load lazily and should cache.
	Questions func() []Question
}

// editions says which bank each version of the mode asks from, oldest first. A
// new bank is a new edition, as a change of rules is.
var editions = []struct{ version, bank int }{
	{version: 1, bank: 1},
}

// Rules is one version of the Trivia Dungeon.
type Rules struct {
	version int
	bank    Bank
}

// Versions returns the versions of the mode that can be played with these banks, oldest first.
func Versions(banks ...Bank) []mode.Rules {
	var versions []mode.Rules
	for _, edition := range editions {
		for _, bank := range banks {
			if bank.Version == edition.bank {
				versions = append(versions, Rules{version: edition.version, bank: bank})
			}
		}
	}
	return versions
}

// Info implements [mode.Rules].
func (rules Rules) Info() mode.Info {
	return mode.Info{
		ID: ID, Version: rules.version, Title: "The Trivia Dungeon", ScoreName: "points",
		HasDaily: true, Achievements: achievements,
	}
}

// Start implements [mode.Rules]. The run's first choices are its players' classes.
func (rules Rules) Start(setup mode.Setup) (mode.Run, error) {
	r := &Run{Kind: setup.Kind, Seed: setup.Seed, Phase: Choosing, Tallies: mode.Tallies{}, bank: rules.bank}
	if len(setup.Options) > 0 {
		if setup.Kind != mode.Practice {
			return nil, errors.New("a run with options is practice")
		}
		var err error
		if r.Options, err = parseOptions(setup.Options); err != nil {
			return nil, fmt.Errorf("the Trivia Dungeon's options: %w", err)
		}
	}
	r.Players = make([]Player, max(r.Options.Players, 1))
	if r.Options.Expedition {
		r.Board = layBoard(r.Seed)
	}
	return r, nil
}

// Restore implements [mode.Rules].
func (rules Rules) Restore(snapshot []byte) (mode.Run, error) {
	r := &Run{Tallies: mode.Tallies{}, bank: rules.bank}
	err := json.Unmarshal(snapshot, r)
	if err == nil {
		err = r.checkWhole()
	}
	if err != nil {
		return nil, fmt.Errorf("reading a Trivia run: %w", err)
	}
	return r, nil
}

// ParseChoice implements [mode.Rules].
func (Rules) ParseChoice(text []byte) (mode.Choice, error) {
	return mode.DecodeStrict[Choice](text)
}
