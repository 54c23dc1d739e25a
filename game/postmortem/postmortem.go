// Package postmortem looks back at a Dungeon defeat for the win that was
// nearest. It never looks ahead: whoever can simulate the next battle risks nothing.
package postmortem

import (
	"context"

	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/internal/lineup"
	"emberdeep/game/mode"
)

// battlesPerLook spaces out the looks at the context. That many take about a millisecond.
const battlesPerLook = 128

// Finding is what a search turned up.
type Finding struct {
	Found bool
	// Fight is the winning battle closest to the player's.
	Fight dungeon.Fight
	// Changes turn the player's formation into that one: one for each drag, in order.
	Changes []Change
	// Tried is the number of battles fought.
	Tried int
	// Exhausted means that no team of the roster wins, in any formation.
	Exhausted bool
}

// Change is one drag of a demon.
type Change struct {
	// Mover has the slot in which it stood before, or [dungeon.Benched].
	Mover dungeon.Member
	To    battle.Slot
	// Displaced stood in that slot, unless its ID is [dungeon.NoMember].
	Displaced dungeon.Member
}

func changeOf(pool lineup.Pool, grid lineup.Grid, move lineup.Move) Change {
	change := Change{Mover: pool.At(move.Pick).Member, To: move.To}
	change.Mover.Slot = grid.SlotOf(move.Pick)
	if move.To != dungeon.Benched && grid[move.To] != lineup.Nobody {
		change.Displaced = pool.At(grid[move.To]).Member
	}
	return change
}

// Search tries the teams and formations of a lost run's roster, by increasing
// distance from the player's, until one wins, none is left, or ctx ends. For a
// run that was not defeated it tries nothing and returns the zero Finding.
// It only reads the run, so it may be called from another goroutine.
func Search(ctx context.Context, lost *dungeon.Run) Finding {
	if lost.Outcome != dungeon.Defeated {
		return Finding{}
	}
	pool := lineup.PoolOf(lost, mode.Loadout{})
	grid := pool.Formation()
	outcome := lineup.NewSimulator(lost, pool).Nearest(grid, func(tried int) bool {
		return tried%battlesPerLook != 0 || ctx.Err() == nil
	})

	finding := Finding{Found: outcome.Found, Tried: outcome.Tried, Exhausted: outcome.Exhausted}
	if outcome.Found {
		finding.Fight = lost.Matchup()
		finding.Fight.Team, finding.Fight.Won = pool.Team(outcome.Grid), true
	}
	for _, move := range outcome.Moves {
		finding.Changes = append(finding.Changes, changeOf(pool, grid, move))
		grid = grid.After(move)
	}
	return finding
}
