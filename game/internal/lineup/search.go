package lineup

import (
	"iter"
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
)

// Move is one drag: a demon to a slot, swapping with whoever is there, or to [dungeon.Benched].
type Move struct {
	Pick Pick
	To   battle.Slot
}

// After returns the grid that a move leads to.
func (g Grid) After(m Move) Grid {
	displaced := Nobody
	from := g.SlotOf(m.Pick)
	if m.To != dungeon.Benched {
		displaced, g[m.To] = g[m.To], m.Pick
	}
	if from != dungeon.Benched {
		g[from] = displaced
	}
	return g
}

// packed closes the gaps in the front and in the back. Grids that pack alike
// fight alike, since a battle knows only the order and who is in front.
func (g Grid) packed() (packed Grid) {
	next := 0
	for slot, pick := range g {
		if slot > 0 && battle.Slot(slot-1).Front() != battle.Slot(slot).Front() {
			next = slot
		}
		if pick != Nobody {
			packed[next] = pick
			next++
		}
	}
	return packed
}

// Simulator fights a run's next battle with any grid of a pool, and leaves the run as it is.
type Simulator struct {
	pool        Pool
	least, most int
	engine      *battle.Engine
	enemies     []battle.Unit
	firstRolls  dice.Stream

	team  []battle.Unit
	rolls dice.Stream
}

// NewSimulator returns the simulator of a run's next fight, or of the one that it lost.
func NewSimulator(run *dungeon.Run, pool Pool) *Simulator {
	fight := run.Matchup()
	a := &Simulator{pool: pool, engine: battle.NewEngine(fight.Pacts), enemies: dungeon.Units(fight.Enemies), firstRolls: *fight.Rolls()}
	a.least, a.most = run.TeamSize()
	return a
}

// Fight returns what the battle would come to with a grid.
func (a *Simulator) Fight(grid Grid) battle.Result {
	a.team, a.rolls = a.team[:0], a.firstRolls
	for slot, pick := range grid {
		if pick != Nobody {
			c := &a.pool[pick-1]
			a.team = append(a.team, battle.Unit{Type: c.Type, Slot: battle.Slot(slot), Stats: c.Stats})
		}
	}
	return a.engine.Fight(a.team, a.enemies, &a.rolls)
}

// Outcome is what a search came to.
type Outcome struct {
	Found bool
	Grid  Grid   // the winning one
	Moves []Move // from the start to Grid
	Tried int    // battles fought
	// Exhausted means that every team was fought in every formation, and lost.
	Exhausted bool
}

// searchNode is a grid with the move that led to it from an earlier one.
type searchNode struct {
	grid   Grid
	pick   Pick
	to     int8
	parent int32
}

// Nearest fights grids by increasing number of moves from start, a legal team,
// until one wins. It asks proceed before every battle, with the number fought.
//
// A win within two moves is always found by the fewest. Further out, only one
// of the grids that fight alike is followed, which still reaches them all.
func (a *Simulator) Nearest(start Grid, proceed func(tried int) bool) Outcome {
	queue := []searchNode{{grid: start}}
	fought := map[Grid]struct{}{start.packed(): {}}
	if !proceed(0) {
		return Outcome{}
	}
	if a.Fight(start).Won {
		return Outcome{Found: true, Grid: start, Tried: 1}
	}
	for parent := 0; parent < len(queue); parent++ {
		for move, grid := range a.neighbours(queue[parent].grid) {
			packed := grid.packed()
			_, known := fought[packed]
			if !known || parent == 0 {
				queue = append(queue, searchNode{grid: grid, pick: move.Pick, to: int8(move.To), parent: int32(parent)})
			}
			if known {
				continue
			}
			if !proceed(len(fought)) {
				return Outcome{Tried: len(fought)}
			}
			fought[packed] = struct{}{}
			if a.Fight(grid).Won {
				return Outcome{Found: true, Grid: grid, Moves: movesTo(queue), Tried: len(fought)}
			}
		}
	}
	return Outcome{Tried: len(fought), Exhausted: true}
}

// Climb makes the one move that most improves the battle, again and again, until none does.
func (a *Simulator) Climb(start Grid) Grid {
	best, bestMargin := start, a.margin(start)
	for {
		from := best
		for _, grid := range a.neighbours(from) {
			// A demon that is dropped is gone for the floors to come, whatever this one gains.
			if grid.size() < from.size() || grid.packed() == from.packed() {
				continue
			}
			if margin := a.margin(grid); margin > bestMargin {
				best, bestMargin = grid, margin
			}
		}
		if best == from {
			return best
		}
	}
}

// margin is, after a win, how whole the survivors are in all, in thousandths of
// a demon; and otherwise the enemies' HP, below zero.
func (a *Simulator) margin(grid Grid) (margin int64) {
	result := a.Fight(grid)
	if !result.Won {
		for _, hp := range result.EnemyHP {
			margin -= hp
		}
		return margin
	}
	for i, u := range a.team {
		margin += 1000 * result.TeamHP[i] / u.HP
	}
	return margin
}

// neighbours yields each move that leaves a legal team: first those that keep
// its demons, then those that bring one in, then those that drop one.
func (a *Simulator) neighbours(grid Grid) iter.Seq2[Move, Grid] {
	return func(yield func(Move, Grid) bool) {
		size := grid.size()
		for _, placed := range []bool{true, false} {
			for pick := Pick(1); int(pick) <= len(a.pool); pick++ {
				from := grid.SlotOf(pick)
				if (from != dungeon.Benched) != placed {
					continue
				}
				for to := range battle.Slot(battle.Slots) {
					empty := grid[to] == Nobody
					mirrorsASwap := placed && !empty && to <= from
					overfills := !placed && empty && size >= a.most
					if move := (Move{pick, to}); !mirrorsASwap && !overfills && !yield(move, grid.After(move)) {
						return
					}
				}
			}
		}
		for _, pick := range grid {
			if move := (Move{pick, dungeon.Benched}); pick != Nobody && size > a.least && !yield(move, grid.After(move)) {
				return
			}
		}
	}
}

// movesTo returns the moves that led to the last grid of the queue.
func movesTo(queue []searchNode) []Move {
	var moves []Move
	for i := len(queue) - 1; i > 0; i = int(queue[i].parent) {
		moves = append(moves, Move{Pick: queue[i].pick, To: battle.Slot(queue[i].to)})
	}
	slices.Reverse(moves)
	return moves
}
