// Package pact holds the run-long modifiers of the Dungeon: what each does, how
// they are offered, and what a set of them adds up to.
package pact

import (
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// ID names a pact in saves and on the wire.
type ID string

// Bonus is a change in whole percents: +12 is ×1.12, -10 is ×0.90, and 0 is none.
type Bonus int64

// Pact is one row of the table. Its effects work for the player's side only,
// and an effect left at zero does nothing.
type Pact struct {
	ID     ID
	Name   msg.Text
	Rarity demon.Rarity
	Text   msg.Text // one sentence for the player
	// Versions are those of the Dungeon's rules that offer it.
	Versions mode.Span

	HP, Speed          Bonus
	Poison, PoisonLife Bonus
	Thorns, Healing    Bonus
	Direct             Bonus
	DirectWhen         Conditions // all must hold for Direct to apply
	Feud               Bonus      // to the survivors' direct hits, at each ally's death
	SplashPercent      int64      // of a dead enemy's max HP, dealt to every other enemy
	Overheal           bool       // healing past max HP becomes shield
	Spare              bool       // the first ally to fall stays at 1 HP
	ExtraDemons        int        // more room in the team, for the next battle only
}

// All lists every pact of every version, in the order of the table.
func All() []ID {
	ids := make([]ID, len(table))
	for row := range table {
		ids[row] = table[row].ID
	}
	return ids
}

// Valid reports whether id names a pact.
func (id ID) Valid() bool {
	_, ok := id.row()
	return ok
}

// Pact returns the row that id names, or the zero Pact if there is none.
func (id ID) Pact() Pact {
	if row, ok := id.row(); ok {
		return table[row]
	}
	return Pact{}
}

func (id ID) row() (int, bool) {
	for row := range table {
		if table[row].ID == id {
			return row, true
		}
	}
	return 0, false
}
