// Package rehearsal fights trial battles of the Descent, and searches for a formation that wins.
// The searching bot rehearses what is on show with dice of its own. The post-mortem rehearses a
// battle that is over, with that battle's dice.
package rehearsal

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
)

// Margin is how clearly a battle is won: the thousandths of its health that the winner has left,
// and at least 1. It is negative for a loss.
type Margin int

// MarginOf returns the margin of an outcome.
func MarginOf(outcome combat.Outcome) Margin {
	if outcome.Won {
		return Margin(max(1, outcome.Left[combat.First]))
	}
	return -Margin(max(1, outcome.Left[combat.Second]))
}

// Hall is where trial battles are fought. It is not safe for use by two goroutines at once.
type Hall struct {
	// Dice has one stream for each time that a battle with chance in it is fought. It needs at least one.
	Dice []dice.Stream
	// Battles counts those fought.
	Battles int

	engine combat.Engine
}

// Fight returns the outcome of one battle, with the first dice.
func (h *Hall) Fight(set *content.Set, team, foes *combat.Team) combat.Outcome {
	h.Battles++
	d := h.Dice[0]
	return h.engine.Fight(set, team, foes, &d)
}

// Margin returns the mean margin of a battle over the dice. One with no chance in it is fought once.
func (h *Hall) Margin(set *content.Set, team, foes *combat.Team) Margin {
	var sum Margin
	for _, start := range h.Dice {
		h.Battles++
		d := start
		margin := MarginOf(h.engine.Fight(set, team, foes, &d))
		if d == start {
			return margin
		}
		sum += margin
	}
	return sum / Margin(len(h.Dice))
}

// Search is how hard to look for a formation.
type Search struct {
	Formations int    // the most to try
	Enough     Margin // at which to stop
	Whims      *dice.Stream
}

// Formation is a team's demons in their places, with the margin that they reach.
type Formation struct {
	Team   []descent.Demon
	Margin Margin
}

// staleAfter is how many tries in a row may fail to improve before the search leaps elsewhere.
const staleAfter, leap = 40, 3

// Improve climbs from the state's formation towards a better one against some enemies, a move at a time.
func (h *Hall) Improve(s *descent.State, foes []descent.Demon, search Search) Formation {
	enemy, lineup := s.EnemyLineup(foes), s.Lineup()
	fighters := make([]combat.Demon, len(s.Team))
	for i, d := range s.Team {
		fighters[i] = s.Fighter(d)
	}
	measure := func(team []descent.Demon) Margin {
		lineup.Demons = lineup.Demons[:0]
		for i, d := range team {
			if fighters[i].Cell = d.Place.Cell(); d.Fielded() {
				lineup.Demons = append(lineup.Demons, fighters[i])
			}
		}
		slices.SortFunc(lineup.Demons, func(a, b combat.Demon) int { return int(a.Cell - b.Cell) })
		return h.Margin(s.Set, &lineup, &enemy)
	}

	here := Formation{Team: s.Team, Margin: measure(s.Team)}
	best, stale := here, 0
	for tried := 1; tried < search.Formations && best.Margin < search.Enough; tried++ {
		next := Formation{Team: slices.Clone(here.Team)}
		shuffle(next.Team, s, search.Whims)
		if stale++; stale > staleAfter {
			for range leap {
				shuffle(next.Team, s, search.Whims)
			}
		}
		switch next.Margin = measure(next.Team); {
		case next.Margin > here.Margin || stale > staleAfter:
			here, stale = next, 0
		case next.Margin == here.Margin:
			here = next
		}
		if here.Margin > best.Margin {
			best = here
		}
	}
	return best
}

// shuffle makes one random change: it swaps two lanes, or moves a demon to a cell, swapping with whoever is there.
func shuffle(team []descent.Demon, s *descent.State, whims *dice.Stream) {
	const laneSwapsInEight = 2
	if whims.Pick(8) < laneSwapsInEight {
		one := int(whims.Pick(content.Lanes))
		other := (one + 1 + int(whims.Pick(content.Lanes-1))) % content.Lanes
		for i, d := range team {
			if cell := d.Place.Cell(); d.Fielded() && (cell.Lane() == one || cell.Lane() == other) {
				team[i].Place = descent.PlaceOf(combat.CellAt(one+other-cell.Lane(), cell.Column()))
			}
		}
		return
	}
	for {
		mover, place := &team[whims.Pick(int64(len(team)))], descent.PlaceOf(combat.Cell(whims.Pick(combat.CellCount)))
		switch there := slices.IndexFunc(team, func(d descent.Demon) bool { return d.Place == place }); {
		case place == mover.Place:
		case there >= 0:
			team[there].Place, mover.Place = mover.Place, place
			return
		case mover.Fielded() || len(descent.InCellOrder(team)) < s.FieldSize():
			mover.Place = place
			return
		}
	}
}
