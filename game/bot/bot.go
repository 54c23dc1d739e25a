// Package bot is what a computer player is, and the one that can play any mode.
// Each mode keeps its own beside it, as in package dungeonbot.
package bot

import (
	"fmt"
	"strings"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Bot plays one run, from its start or from anywhere in it.
type Bot interface {
	// Choose returns a choice that the open run accepts. The caller applies it
	// before asking again, and the run comes to an end.
	Choose(mode.View, mode.Loadout) mode.Choice
}

// Maker is one way to play a mode.
type Maker struct {
	Name string
	// New returns the bot for a run. Its whims come from a seed of its own, such as [Whims] gives.
	New func(dice.Seed) Bot
}

// Whims returns a bot's seed for a run: always the same, and telling nothing of the run's own.
func Whims(run dice.Seed) dice.Seed { return dice.Hashed("bot " + string(run)) }

// List is a mode's bots, its default first.
type List []Maker

// Find returns a bot by name, or the default for an empty name.
func (l List) Find(name string) (Maker, error) {
	var names []string
	for _, maker := range l {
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
		choice := b.Choose(run.View(), lent)
		if before != nil {
			before(choice)
		}
		if _, err := run.Apply(choice, lent); err != nil {
			return fmt.Errorf("the bot's choice %+v was refused: %w", choice, err)
		}
	}
	return nil
}
