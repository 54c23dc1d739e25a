package battle

import (
	"slices"

	"emberdeep/game/demon"
)

// Slot is a place in a side's 3×3 grid: 0-2 are the front, 3-5 the middle and 6-8 the rear.
type Slot int

// Slots is the number of slots on each side.
const Slots = 9

const frontSlots = 3

// Valid reports whether s is in the grid.
func (s Slot) Valid() bool { return s >= 0 && s < Slots }

// Front reports whether a valid slot is in the front.
func (s Slot) Front() bool { return s < frontSlots }

// The slots that automatic placement tries, in turn.
var (
	frontFirst = [Slots]Slot{0, 1, 2, 3, 4, 5, 6, 7, 8}
	rearFirst  = [Slots]Slot{6, 7, 8, 3, 4, 5, 0, 1, 2}
)

// Arrange places up to Slots demons automatically, one by one, and returns the slot of each.
func Arrange(types []demon.Type) []Slot {
	taken := make([]Slot, 0, len(types))
	for _, t := range types {
		wishes := rearFirst
		if t.Species().PrefersFront {
			wishes = frontFirst
		}
		for _, slot := range wishes {
			if !slices.Contains(taken, slot) {
				taken = append(taken, slot)
				break
			}
		}
	}
	return taken
}

// Blocked reports whether team[index] starts the battle waiting for the front to fall.
func Blocked(team []Unit, index int) bool {
	return team[index].needsOpenFront() && slices.ContainsFunc(team, func(u Unit) bool { return u.Slot.Front() })
}

// Harmless reports whether the team can never start any damage, having only
// healers and thorns. A blocked attacker is not harmless: it fights once the
// enemy has killed the front.
func Harmless(team []Unit) bool {
	return !slices.ContainsFunc(team, func(u Unit) bool {
		ability := abilities[u.Type]
		return ability != demon.HealWounded && ability != demon.Thorns
	})
}

func (u Unit) needsOpenFront() bool {
	return !u.Slot.Front() && abilities[u.Type].NeedsFront()
}
