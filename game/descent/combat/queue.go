package combat

import "emberdeep/game/descent/ability"

// event is something that has just happened to its subject.
type event struct {
	trigger        ability.Trigger
	subject, other UnitID
	amount         int32
}

// firing is a power's answer to an event, waiting in the queue or carried out.
type firing struct {
	event
	power  int16
	parent int16 // the firing that caused the event, or noFiring
}

const noFiring = -1

// MaxChain is the most firings that one turn, one second of statuses or the start can set off.
// The game's own content stays far below it. It bounds the cost of a mod's.
const MaxChain = 2000

// raise queues the answers to an event: the subject's own, and then the others' in the order of joining.
// Most events have none, and this much is small enough to be inlined.
func (e *Engine) raise(ev event) {
	if e.heard[ev.subject]>>ev.trigger&1 != 0 {
		e.queueAnswers(ev)
	}
}

func (e *Engine) queueAnswers(ev event) {
	e.raiseOwn(ev)
	for _, index := range e.watchers[ev.trigger] {
		if p := &e.powers[index]; p.uses != 0 && e.watches(p, ev.subject) {
			e.enqueue(index, ev)
		}
	}
}

func (e *Engine) raiseOwn(ev event) {
	for index := e.units[ev.subject].answers[ev.trigger]; index != noPower; index = e.powers[index].next {
		e.enqueue(index, ev)
	}
}

// watches reports whether a power answers the events of a unit other than its owner.
func (e *Engine) watches(p *power, id UnitID) bool {
	owner, subject := &e.units[p.owner], &e.units[id]
	if p.owner == id || id < firstDemon || !owner.alive && p.owner >= firstDemon {
		return false
	}
	if (owner.side != subject.side) != (p.Whose.Relation == ability.AnyEnemy) || !e.is(id, p.Whose.Only) {
		return false
	}
	switch p.Whose.Relation {
	case ability.AllyAhead:
		return e.nextInLane(owner, subject, -1)
	case ability.AllyBehind:
		return e.nextInLane(owner, subject, +1)
	case ability.AnyNeighbour:
		return owner.cell.Touches(subject.cell)
	}
	return true
}

// nextInLane reports whether subject, who may just have died, is the first met on going from owner
// towards the front (step -1) or the rear (+1).
func (e *Engine) nextInLane(owner, subject *unit, step Cell) bool {
	step *= CellAt(0, 1)
	for cell := owner.cell + step; cell.Valid(); cell += step {
		if cell == subject.cell {
			return true
		}
		if e.sides[owner.side].grid[cell] != Nobody {
			break
		}
	}
	return false
}

func (e *Engine) enqueue(index int16, ev event) {
	p := &e.powers[index]
	if p.uses == 0 {
		return
	}
	if p.If.State != 0 {
		party := p.owner
		if p.If.Party == ability.TheOther {
			party = ev.other
		}
		if party < firstDemon || !e.is(party, p.If.State) {
			return
		}
	}
	if !p.exempt {
		for cause := e.current; cause != noFiring; cause = e.queue[cause].parent {
			if e.queue[cause].power == index {
				return
			}
		}
	}
	for range p.repeats {
		if len(e.queue) < MaxChain {
			e.queue = append(e.queue, firing{event: ev, power: index, parent: e.current})
		}
	}
}

// drain carries out the queue, first in, first out, until it is empty.
func (e *Engine) drain() {
	for i := 0; i < len(e.queue); i++ { //nolint:intrange // firing lengthens the queue
		e.current = int16(i)
		e.fire(e.queue[i].power, e.queue[i].event)
	}
	e.longestChain = max(e.longestChain, len(e.queue))
	e.queue, e.current = e.queue[:0], noFiring
}

// fire carries out one firing, even if its owner has died since it was queued, unless it is a turn.
// A firing that finds no target spends no use.
func (e *Engine) fire(index int16, ev event) {
	p := &e.powers[index]
	if p.uses == 0 || p.When == ability.Turn && p.owner >= firstDemon && !e.units[p.owner].alive {
		return
	}
	var main, own targets
	if p.To.Shape != 0 {
		if e.aim(&main, p.To, p.owner, ev, p.Do[0].Action == ability.Revive); main.count == 0 {
			return
		}
	}
	if p.uses != unlimited {
		p.uses--
	}
	// A summon moves e.powers, so p is not used past here.
	a, owner := p.Ability, p.owner
	if e.log != nil {
		e.note(Entry{Kind: Fires, Target: Nobody})
	}
	for i := range a.Do {
		effect, chosen := &a.Do[i], &main
		if effect.Action == ability.Summon {
			e.summon(owner, ev, e.set.Summons[effect.Summon.Index])
			continue
		}
		if effect.To.Shape != 0 {
			chosen = &own
			e.aim(chosen, effect.To, owner, ev, effect.Action == ability.Revive)
		}
		for _, target := range chosen.ids[:chosen.count] {
			e.apply(effect, owner, target, ev)
		}
	}
}
