package battle

import (
	"errors"
	"fmt"

	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

// The limits of a valid Setup. Within them no sum or product overflows.
const (
	MaxStat  = 100_000_000
	MaxPacts = 1000
)

// Unit is a demon in a formation.
type Unit struct {
	Type demon.Type `json:"type"`
	Slot Slot       `json:"slot"`
	demon.Stats
}

// Setup is all that decides a battle, apart from the Babblers' rolls. Each side
// is in slot order. The team's stats are before pacts, the enemies' after Terror.
type Setup struct {
	Pacts   []pact.ID `json:"pacts"`
	Team    []Unit    `json:"team"`
	Enemies []Unit    `json:"enemies"`
}

// Validate returns the first reason why an Engine must not be given the setup, if there is one.
func (s Setup) Validate() error {
	if len(s.Pacts) > MaxPacts {
		return fmt.Errorf("a battle has at most %d pacts, not %d", MaxPacts, len(s.Pacts))
	}
	for _, id := range s.Pacts {
		if !id.Valid() {
			return fmt.Errorf("there is no pact called %.40q", id)
		}
	}
	if err := validateSide(s.Team); err != nil {
		return fmt.Errorf("team: %w", err)
	}
	if err := validateSide(s.Enemies); err != nil {
		return fmt.Errorf("enemies: %w", err)
	}
	return nil
}

func validateSide(units []Unit) error {
	if len(units) == 0 {
		return errors.New("a side needs at least one demon")
	}
	if len(units) > Slots {
		return fmt.Errorf("a side has at most %d demons, not %d", Slots, len(units))
	}
	var taken [Slots]bool
	for i, u := range units {
		if err := u.validate(); err != nil {
			return fmt.Errorf("demon %d: %w", i+1, err)
		}
		if taken[u.Slot] {
			return fmt.Errorf("slot %d is used twice", u.Slot)
		}
		if i > 0 && u.Slot < units[i-1].Slot {
			return fmt.Errorf("demons must be in slot order, but slot %d follows slot %d", u.Slot, units[i-1].Slot)
		}
		taken[u.Slot] = true
	}
	return nil
}

func (u Unit) validate() error {
	if !u.Type.Valid() {
		return fmt.Errorf("there is no type %d", int(u.Type))
	}
	if !u.Slot.Valid() {
		return fmt.Errorf("slot must be from 0 to %d, not %d", Slots-1, u.Slot)
	}
	for _, stat := range []struct {
		name  string
		value int64
	}{{"hp", u.HP}, {"atk", u.Attack}, {"speed", u.Speed}} {
		if stat.value < 1 || stat.value > MaxStat {
			return fmt.Errorf("%s must be from 1 to %d, not %d", stat.name, MaxStat, stat.value)
		}
	}
	return nil
}
