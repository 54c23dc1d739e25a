package combat

import (
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
)

// targets is the units that a shape picked.
type targets struct {
	ids   [CellCount]UnitID
	count int
}

func (t *targets) add(id UnitID) {
	if id != Nobody {
		t.ids[t.count] = id
		t.count++
	}
}

// aim picks an effect's targets, in the order of their cells. It picks the dead if dead is set,
// and otherwise the living.
func (e *Engine) aim(picked *targets, target ability.Target, id UnitID, ev event, dead bool) {
	picked.count = 0
	e.pick(picked, target.Shape, id, ev)
	kept := 0
	for _, one := range picked.ids[:picked.count] {
		if one >= firstDemon && e.units[one].alive != dead && e.is(one, target.Only) {
			picked.ids[kept] = one
			kept++
		}
	}
	picked.count = kept
}

func (e *Engine) pick(picked *targets, shape ability.Shape, id UnitID, ev event) {
	owner := &e.units[id]
	allies, enemies := &e.sides[owner.side], &e.sides[owner.side.Opponent()]
	switch shape {
	case ability.Self:
		picked.add(id)
	case ability.SubjectOnly:
		picked.add(ev.subject)
	case ability.OtherOnly:
		picked.add(ev.other)
	case ability.Neighbours:
		e.pickNeighbours(picked, id)
	case ability.SubjectNeighbours:
		e.pickNeighbours(picked, ev.subject)
	case ability.OtherNeighbours:
		e.pickNeighbours(picked, ev.other)
	case ability.Ahead:
		picked.add(allies.next(owner.cell, -1))
	case ability.Behind:
		picked.add(allies.next(owner.cell, +1))
	case ability.Allies:
		allies.pickAll(picked)
	case ability.Enemies:
		enemies.pickAll(picked)
	case ability.FrontAllies:
		allies.pickEnds(picked, (*side).foremost)
	case ability.Front:
		enemies.pickEnds(picked, (*side).foremost)
	case ability.Rear:
		enemies.pickEnds(picked, (*side).rearmost)
	case ability.Nearest:
		picked.add(enemies.foremost(enemies.nearestLane(owner.cell.Lane())))
	case ability.Rearmost:
		picked.add(enemies.rearmost(enemies.nearestLane(owner.cell.Lane())))
	case ability.Lane:
		enemies.pickLane(picked, enemies.nearestLane(owner.cell.Lane()))
	case ability.SubjectLane:
		enemies.pickLane(picked, enemies.nearestLane(e.units[ev.subject].cell.Lane()))
	case ability.FullestLane:
		enemies.pickLane(picked, enemies.fullestLane())
	case ability.Fallen:
		picked.add(e.firstFallen(owner.side))
	case ability.Random:
		if enemies.pickAll(picked); picked.count > 0 && e.dice != nil {
			picked.ids[0], picked.count = picked.ids[e.dice.Pick(int64(picked.count))], 1
		}
	case ability.MostWounded, ability.StrongestAlly, ability.FrailestAlly:
		picked.add(e.best(allies, shape))
	case ability.Lowest, ability.Highest, ability.Strongest:
		picked.add(e.best(enemies, shape))
	}
}

// best returns the living unit of a side that a shape ranks first. Of equals, it is the one that joined first.
func (e *Engine) best(s *side, shape ability.Shape) UnitID {
	best, bestScore := Nobody, int32(0)
	for _, id := range &s.grid {
		if id == Nobody {
			continue
		}
		var score int32
		switch u := &e.units[id]; shape {
		case ability.MostWounded:
			if score = u.full - u.health; score == 0 {
				continue
			}
		case ability.Lowest, ability.FrailestAlly:
			score = -u.health
		case ability.Highest:
			score = u.health
		default:
			score = u.attack
		}
		if best == Nobody || score > bestScore || score == bestScore && id < best {
			best, bestScore = id, score
		}
	}
	return best
}

// firstFallen returns the dead demon of a side that joined first. Summons do not count.
func (e *Engine) firstFallen(s Side) UnitID {
	for id := firstDemon; id < e.count; id++ {
		if u := &e.units[id]; u.side == s && !u.alive && !u.summoned {
			return id
		}
	}
	return Nobody
}

// touching lists the cells that share an edge with each cell.
var touching = func() (cells [CellCount][]Cell) {
	for cell := range Cell(CellCount) {
		for other := range Cell(CellCount) {
			if cell.Touches(other) {
				cells[cell] = append(cells[cell], other)
			}
		}
	}
	return cells
}()

func (e *Engine) pickNeighbours(picked *targets, id UnitID) {
	if id < firstDemon {
		return
	}
	u := &e.units[id]
	for _, cell := range touching[u.cell] {
		picked.add(e.sides[u.side].grid[cell])
	}
}

func (e *Engine) neighbourCount(id UnitID) int {
	var neighbours targets
	e.pickNeighbours(&neighbours, id)
	return neighbours.count
}

// next returns the first unit met on going from a cell towards the front (step -1) or the rear (+1).
func (s *side) next(from, step Cell) UnitID {
	step *= content.Lanes
	for cell := from + step; cell.Valid(); cell += step {
		if s.grid[cell] != Nobody {
			return s.grid[cell]
		}
	}
	return Nobody
}

func (s *side) foremost(lane int) UnitID { return s.next(CellAt(lane, -1), +1) }

func (s *side) rearmost(lane int) UnitID { return s.next(CellAt(lane, content.LaneDepth), -1) }

// lanesFrom lists the lanes by how near they are to each lane.
var lanesFrom = [content.Lanes][content.Lanes]int{{0, 1, 2}, {1, 0, 2}, {2, 1, 0}}

// nearestLane returns the lane nearest to from that holds anyone, or from if none does.
func (s *side) nearestLane(from int) int {
	for _, lane := range lanesFrom[from] {
		if s.foremost(lane) != Nobody {
			return lane
		}
	}
	return from
}

// fullestLane prefers the middle lane among equals, and then the top one.
func (s *side) fullestLane() int {
	fullest, most := MiddleLane, 0
	for _, lane := range lanesFrom[MiddleLane] {
		var inLane targets
		if s.pickLane(&inLane, lane); inLane.count > most {
			fullest, most = lane, inLane.count
		}
	}
	return fullest
}

func (s *side) pickAll(picked *targets) {
	for _, id := range &s.grid {
		picked.add(id)
	}
}

func (s *side) pickLane(picked *targets, lane int) {
	for column := range content.LaneDepth {
		picked.add(s.grid[CellAt(lane, column)])
	}
}

func (s *side) pickEnds(picked *targets, end func(*side, int) UnitID) {
	for lane := range content.Lanes {
		picked.add(end(s, lane))
	}
}

// is reports whether a demon is in a state, or was when it died. Everyone is in state 0.
func (e *Engine) is(id UnitID, state ability.State) bool {
	return state == 0 || e.isIn(id, state)
}

func (e *Engine) isIn(id UnitID, state ability.State) bool {
	u := &e.units[id]
	s := &e.sides[u.side]
	switch state {
	case ability.Burning:
		return u.status[ability.Burn] > 0
	case ability.Poisoned:
		return u.status[ability.Poison] > 0
	case ability.Shielded:
		return u.status[ability.Shield] > 0
	case ability.Hasted:
		return u.status[ability.Haste] >= e.now
	case ability.Slowed:
		return u.status[ability.Chill] >= e.now || u.status[ability.Stun] >= e.now
	case ability.Wounded:
		return 2*u.health < u.full
	case ability.Summoned:
		return u.summoned
	case ability.Unblocked:
		return s.rules.Has(ability.LongArms) || !e.blocked(u)
	case ability.Alone:
		return s.next(u.cell, -1) == Nobody && s.next(u.cell, +1) == Nobody
	case ability.Lonely:
		return e.neighbourCount(id) == 0
	case ability.Flanked:
		return e.neighbourCount(id) > 0
	case ability.Middle:
		return u.cell.Lane() == MiddleLane
	}
	return u.cell.Lane() != MiddleLane
}

func (e *Engine) blocked(u *unit) bool {
	for cell := u.cell - content.Lanes; cell >= 0; cell -= content.Lanes {
		if id := e.sides[u.side].grid[cell]; id != Nobody && !e.units[id].summoned {
			return true
		}
	}
	return false
}
