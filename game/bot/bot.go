// Package bot holds the computer's players. They make their choices through
// the same [mode.Run] as a person does.
package bot

import (
	"fmt"
	"slices"
	"strings"

	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
	"emberdeep/game/wilds"
)

// Bot plays one run, from its start or from anywhere in it.
type Bot interface {
	// Choose returns a choice that the open run accepts. The caller applies it
	// before asking again, and the run comes to an end.
	Choose(mode.Run, mode.Loadout) mode.Choice
}

// Maker is one way to play a mode.
type Maker struct {
	Name string
	// New returns the bot for a run. Any whim that it has comes from the seed.
	New func(dice.Seed) Bot
}

// makers has each mode's bots, its default first.
var makers = map[mode.ID][]Maker{dungeon.ID: dungeonBots, trivia.ID: triviaBots, wilds.ID: wildsBots}

// For returns the bots that can play a mode, its default first. Every mode has the random one.
func For(id mode.ID) []Maker {
	return append(slices.Clone(makers[id]), Maker{Name: "random", New: newRandom})
}

// Find returns a mode's bot by name, or its default for an empty name.
func Find(id mode.ID, name string) (Maker, error) {
	var names []string
	for _, maker := range For(id) {
		if name == "" || name == maker.Name {
			return maker, nil
		}
		names = append(names, maker.Name)
	}
	return Maker{}, fmt.Errorf("there is no bot called %.20q for this mode, only %s", name, strings.Join(names, ", "))
}

// Finish has a bot play a run to its end, without a save. It shows each choice
// to before, if there is one, while the run has yet to take it.
func Finish(b Bot, run mode.Run, loadout mode.Loadout, before func(mode.Choice)) error {
	for !run.Result().Over() {
		lent := mode.Loadout{Demons: loadout.Demons, Souls: loadout.Souls - run.Result().Spent}
		choice := b.Choose(run, lent)
		if before != nil {
			before(choice)
		}
		if _, err := run.Apply(choice, lent); err != nil {
			return fmt.Errorf("the bot's choice %+v was refused: %w", choice, err)
		}
	}
	return nil
}
