package profile

import (
	"cmp"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Entry is what replaying one record shows. It is stored beside the record,
// so that a profile can be built without replaying anything.
type Entry struct {
	ID mode.RecordID `json:"id"`
	mode.Result

	// Run is empty for a purchase at camp.
	Run RunLabel `json:"run,omitzero"`
	// Replaces lists the origins of the demons that this record's demon pushed out of its slot.
	Replaces []mode.RecordID `json:"replaces,omitempty"`

	// Origin and Steps are set for a training step: the demon, and the steps it has now taken.
	Origin mode.RecordID `json:"origin,omitempty"`
	Steps  int           `json:"steps,omitempty"`
	// Needs is what the profile must have reached for the record to be made.
	Needs Requirement `json:"needs,omitzero"`
}

// RunLabel tells one run from another.
type RunLabel struct {
	Mode  mode.ID   `json:"mode"`
	Kind  mode.Kind `json:"kind"`
	Seed  dice.Seed `json:"seed"`
	Depth int       `json:"depth,omitempty"`
	Bot   string    `json:"bot,omitempty"`   // the bot's name, if one played
	Ended int64     `json:"ended,omitempty"` // Unix seconds by the player's clock; it decides nothing
}

// Needs returns what a profile must have reached to play the run. Practice is open at any depth.
func (l RunLabel) Needs() Requirement {
	if l.Kind == mode.Practice || l.Depth == 0 {
		return Requirement{}
	}
	return Requirement{Mode: l.Mode, Depth: l.Depth}
}

// Requirement is a level, rarities beaten, and a depth of a mode that is open.
type Requirement struct {
	Level  int             `json:"level,omitempty"`
	Beaten demon.RaritySet `json:"beaten,omitempty"`
	Mode   mode.ID         `json:"mode,omitempty"`
	Depth  int             `json:"depth,omitempty"`
}

// IsRun reports whether the entry is a run's.
func (e Entry) IsRun() bool { return e.Run.Mode != "" }

// Grant returns the demon that the record gave or trained.
func (e Entry) Grant() (mode.Owned, bool) {
	if e.Payout.Demon == nil {
		return mode.Owned{}, false
	}
	return mode.Owned{Demon: *e.Payout.Demon, Record: e.ID, Origin: cmp.Or(e.Origin, e.ID), Steps: e.Steps}, true
}

// outpays reports whether e is a better result of one seed than other: by XP,
// then Souls, then score, then ID.
func (e Entry) outpays(other Entry) bool {
	return cmp.Or(
		cmp.Compare(e.Payout.XP, other.Payout.XP),
		cmp.Compare(e.Payout.Souls, other.Payout.Souls),
		cmp.Compare(e.Score, other.Score),
		cmp.Compare(e.ID, other.ID),
	) > 0
}
