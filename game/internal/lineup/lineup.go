// Package lineup is the teams and formations that a Dungeon roster allows, and
// the search among them that the bots and the post-mortem share.
package lineup

import (
	"cmp"
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
)

// Candidate is a demon that could be fielded.
type Candidate struct {
	dungeon.Member
	// Call is set for a collection demon that is not on the roster yet.
	Call mode.RecordID
}

// Pool is the candidates for one fight.
type Pool []Candidate

// Pick names a candidate of a pool, from 1.
type Pick uint8

// Nobody is the pick in an empty slot.
const Nobody Pick = 0

// Grid is a team in formation.
type Grid [battle.Slots]Pick

// size returns the number of demons on the grid.
func (g Grid) size() int {
	size := 0
	for _, pick := range g {
		if pick != Nobody {
			size++
		}
	}
	return size
}

// SlotOf returns where a pick stands, or [dungeon.Benched].
func (g Grid) SlotOf(pick Pick) battle.Slot {
	if slot := slices.Index(g[:], pick); slot >= 0 {
		return battle.Slot(slot)
	}
	return dungeon.Benched
}

// PoolOf returns a run's roster, and as many of the strongest collection
// demons as may be called together.
func PoolOf(run *dungeon.Run, loadout mode.Loadout) Pool {
	var pool Pool
	for _, m := range run.Roster {
		pool = append(pool, Candidate{Member: m})
	}
	calls := 1
	if run.Phase() == dungeon.Drafting {
		calls = dungeon.StartingTeam
	}
	callable := run.Callable(loadout)
	slices.SortStableFunc(callable, func(a, b mode.Owned) int { return cmp.Compare(b.Power(), a.Power()) })
	for _, owned := range callable[:min(calls, len(callable))] {
		fighter := dungeon.Fighter{Demon: owned.Demon, Slot: dungeon.Benched}
		pool = append(pool, Candidate{Member: dungeon.Member{Fighter: fighter, Origin: owned.Origin}, Call: owned.Record})
	}
	return pool
}

// At returns the candidate that a pick names.
func (p Pool) At(pick Pick) Candidate { return p[pick-1] }

// Formation returns the formation in which the candidates stood when the pool was made.
func (p Pool) Formation() Grid {
	var grid Grid
	for i, c := range p {
		if c.Placed() {
			grid[c.Slot] = Pick(i + 1)
		}
	}
	return grid
}

// ByPower returns every pick, the strongest first, and equals in the pool's order.
func (p Pool) ByPower() []Pick {
	picks := make([]Pick, len(p))
	for i := range picks {
		picks[i] = Pick(i + 1)
	}
	slices.SortStableFunc(picks, func(a, b Pick) int { return cmp.Compare(p.At(b).Power(), p.At(a).Power()) })
	return picks
}

// Strongest returns the strongest candidates, up to most, arranged. Those that
// prefer the front but find it full come last, since they would only wait there.
func (p Pool) Strongest(most int) Grid {
	var picks, waiting []Pick
	var nextFront battle.Slot
	for _, pick := range p.ByPower() {
		switch {
		case !p.At(pick).Type.Species().PrefersFront:
			picks = append(picks, pick)
		case nextFront.Front():
			picks = append(picks, pick)
			nextFront++
		default:
			waiting = append(waiting, pick)
		}
	}
	return p.Arrange(append(picks, waiting...)[:min(most, len(p))])
}

// Arrange places picks automatically, one by one. The "arrange" button takes them in the pool's order.
func (p Pool) Arrange(picks []Pick) Grid {
	types := make([]demon.Type, len(picks))
	for i, pick := range picks {
		types[i] = p.At(pick).Type
	}
	var grid Grid
	for i, slot := range battle.Arrange(types) {
		grid[slot] = picks[i]
	}
	return grid
}

// Team returns a grid's demons, in slot order.
func (p Pool) Team(grid Grid) []dungeon.Fighter {
	var team []dungeon.Fighter
	for slot, pick := range grid {
		if pick != Nobody {
			team = append(team, dungeon.Fighter{Demon: p.At(pick).Demon, Slot: battle.Slot(slot)})
		}
	}
	return team
}

// Toward returns the next choice that brings a run's team to a grid, or false once it is there.
func (p Pool) Toward(grid Grid, run *dungeon.Run) (dungeon.Choice, bool) {
	var wanted [battle.Slots]dungeon.MemberID
	for slot, pick := range grid {
		if pick != Nobody {
			wanted[slot] = p.At(pick).idOn(run)
		}
	}
	// Leavers go first and newcomers last, so that the team is never over its
	// size and no called demon is pushed back to the collection.
	for _, m := range run.Roster {
		if m.Placed() && !slices.Contains(wanted[:], m.ID) {
			return dungeon.Choice{Do: dungeon.DoBench, Demon: m.ID}, true
		}
	}
	for _, placed := range []bool{true, false} {
		for slot, id := range wanted {
			if m, found := run.Member(id); found && m.Placed() == placed && m.Slot != battle.Slot(slot) {
				return dungeon.Choice{Do: dungeon.DoPlace, Demon: id, Slot: battle.Slot(slot)}, true
			}
		}
	}
	for slot, pick := range grid {
		if pick != Nobody && wanted[slot] == dungeon.NoMember {
			return dungeon.Choice{Do: dungeon.DoCall, Owned: p.At(pick).Call, Slot: battle.Slot(slot)}, true
		}
	}
	return dungeon.Choice{}, false
}

// idOn returns the candidate's ID, which a collection demon has only once it is called.
func (c Candidate) idOn(run *dungeon.Run) dungeon.MemberID {
	if c.Call != "" {
		for _, m := range run.Roster {
			if m.Origin == c.Origin {
				return m.ID
			}
		}
	}
	return c.ID
}
