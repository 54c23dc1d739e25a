package wilds

import "emberdeep/game/wilds/land"

// Ground grows poor for a hero who keeps killing on it. Time does not mend it, since a lone
// hero can pass any amount of that; only hunting elsewhere does. No hero spoils another's.
const (
	huntMemory = 40 // the latest kills that count
	huntReach  = 7  // tiles
	huntFree   = 3  // kills within reach that cost nothing
	huntLoss   = 20 // percent for each further one
	huntFloor  = 10 // percent
)

// YieldAt returns the percentage of its XP and of its chance of loot that a kill on a tile gives the hero.
func (h *Hero) YieldAt(p land.Pos) int {
	near := 0
	for _, kill := range h.Hunted {
		if kill.To(p) <= huntReach {
			near++
		}
	}
	return max(huntFloor, 100-huntLoss*max(0, near-huntFree))
}

// yieldOf is YieldAt for a monster. A boss is always worth all of it.
func (h *Hero) yieldOf(p land.Pos, m Monster) int {
	if m.Habit == bossHabit {
		return 100
	}
	return h.YieldAt(p)
}

// XPAt returns what the hero would earn by killing a monster on a tile, alone.
func (h *Hero) XPAt(p land.Pos, m Monster) int64 { return h.XPFor(m, 1) * int64(h.yieldOf(p, m)) / 100 }

// latestOf returns a list with another tile, and without the oldest if it would be too long.
func latestOf(tiles []land.Pos, p land.Pos, most int) []land.Pos {
	return append(tiles[max(0, len(tiles)+1-most):], p)
}
