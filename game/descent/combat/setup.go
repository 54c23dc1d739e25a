package combat

import (
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
)

// power is an ability as one unit has it in one battle.
type power struct {
	*ability.Ability
	owner   UnitID
	repeats int8 // firings for each event
	exempt  bool // may fire on an event that descends from itself
	uses    int16
	next    int16 // its owner's next power with the same trigger, or noPower
}

const unlimited = -1

// noPower is the index of a placeholder, so that a new unit answers nothing.
const noPower = 0

// setUp clears the last battle away, and has both teams join.
func (e *Engine) setUp(set *content.Set, teams [2]*Team) {
	e.set, e.now, e.count, e.watched = set, 0, 0, 0
	e.powers, e.queue, e.current, e.longestChain = append(e.powers[:0], power{}), e.queue[:0], noFiring, 0
	for trigger := range e.watchers {
		e.watchers[trigger] = e.watchers[trigger][:0]
	}
	for s, team := range teams {
		e.setUpSide(&e.sides[s], team)
	}
	sooner := max(e.sides[First].rules.Get(ability.FloorSooner), e.sides[Second].rules.Get(ability.FloorSooner))
	e.floorAt = FloorBurnsAt - int32(sooner)*ability.TicksPerSecond

	for s, team := range teams {
		id := e.add(unit{side: Side(s), rank: int8(team.Act), cell: CellAt(MiddleLane, 0)})
		for _, terms := range e.sides[s].terms {
			e.grant(id, terms.Team, 1)
		}
		for _, terms := range e.sides[1-s].terms {
			e.grant(id, terms.EnemyTeam, 1)
		}
		if e.log != nil {
			e.log.Units = append(e.log.Units, Unit{Side: Side(s), Summoner: Nobody})
			e.log.Houses[s], e.log.FloorAt = team.Houses(), int(e.floorAt)
		}
	}
	for s, team := range teams {
		for i := range team.Demons {
			e.joinWithTerms(Side(s), &team.Demons[i])
		}
	}
}

func (e *Engine) setUpSide(s *side, team *Team) {
	*s = side{terms: append(s.terms[:0], team.Terms...), ash: min(team.Ash, ability.MaxCountedAsh)}
	for cell := range s.grid {
		s.grid[cell] = Nobody
	}
	for house, marks := range team.Houses() {
		for _, bonus := range e.set.Houses[house].Bonuses {
			if marks >= bonus.Marks {
				s.terms = append(s.terms, &bonus.Terms)
			}
		}
	}
	for _, terms := range s.terms {
		s.rules.Add(&terms.Sum)
	}
}

func (e *Engine) add(u unit) UnitID {
	u.status = noStatuses
	e.units[e.count], e.heard[e.count] = u, e.watched
	e.count++
	return e.count - 1
}

// noStatuses has each timed status ending before the battle starts.
var noStatuses = [ability.StatusCount]int32{ability.Haste: -1, ability.Chill: -1, ability.Stun: -1, ability.Exposed: -1}

func (e *Engine) joinWithTerms(s Side, demon *Demon) {
	id := e.join(s, demon, &demon.Marks, Nobody)
	e.sides[s].startingStrength += int64(demon.Stats.Health)
	for _, terms := range e.sides[s].terms {
		e.grant(id, terms.Each, 1)
	}
	for _, terms := range e.sides[s.Opponent()].terms {
		e.grant(id, terms.EachEnemy, 1)
	}
}

// join puts a demon on the grid, with the abilities of its body and then of marks, which may be nil.
func (e *Engine) join(s Side, demon *Demon, marks *[content.MaxMarks]Worn, summoner UnitID) UnitID {
	health := int32(min(demon.Stats.Health, maxNumber))
	id := e.add(unit{
		alive: true, summoned: summoner != Nobody, side: s, cell: demon.Cell, rank: int8(demon.Rank),
		health: health, full: health, attack: int32(min(demon.Stats.Attack, maxNumber)), speed: int32(demon.Stats.Speed),
		body: demon.Body, marks: marks,
	})
	e.sides[s].grid[demon.Cell] = id
	e.sides[s].standing++
	e.grant(id, demon.Body.Abilities, 1)
	for i := 0; marks != nil && i < len(marks) && marks[i].Mark != nil; i++ {
		times := int8(1)
		if marks[i].Gilded {
			times = 2
		}
		e.grant(id, marks[i].Mark.Abilities, times)
	}
	if e.log != nil {
		shown := *demon
		if marks != nil {
			shown.Marks = *marks
		}
		e.log.Units = append(e.log.Units, Unit{Demon: shown, Side: s, Summoner: summoner})
	}
	return id
}

// grant gives abilities to the unit that joined last.
func (e *Engine) grant(id UnitID, abilities []ability.Ability, times int8) {
	u := &e.units[id]
	for i := range abilities {
		a := &abilities[i]
		p := power{Ability: a, owner: id, repeats: times, uses: unlimited}
		if e.doubled(u.side, a) {
			p.repeats += times
		}
		if a.Uses > 0 {
			p.uses = int16(a.Uses) * int16(p.repeats)
		}
		// A turn that came from "act" must do what a turn does. One that itself gives turns could loop.
		p.exempt = a.When == ability.Turn && a.Whose.Relation == ability.Own && !a.Does(ability.Act)
		if a.Whose.Relation == ability.Own {
			last := &u.answers[a.When]
			for *last != noPower {
				last = &e.powers[*last].next
			}
			*last = int16(len(e.powers))
			e.heard[id] |= 1 << a.When
		} else {
			e.watched |= 1 << a.When
			for other := range e.count {
				e.heard[other] |= e.watched
			}
			e.watchers[a.When] = append(e.watchers[a.When], int16(len(e.powers)))
		}
		e.powers = append(e.powers, p)
	}
}

func (e *Engine) doubled(s Side, a *ability.Ability) bool {
	rules := &e.sides[s].rules
	return (a.When == ability.Dies && rules.Has(ability.DeathsTwice) || a.When == ability.Start && rules.Has(ability.StartsTwice)) &&
		(a.Source.Kind == ability.FromMark || a.Source.Kind == ability.FromBody)
}
