package combat

import (
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
)

// apply does one effect to one target.
func (e *Engine) apply(effect *ability.Effect, owner, target UnitID, ev event) {
	if e.units[target].alive == (effect.Action == ability.Revive) {
		return
	}
	switch effect.Action {
	case ability.Pull:
		e.swap(target, e.sides[e.units[target].side].foremost(e.units[target].cell.Lane()))
		return
	case ability.Push:
		e.swap(target, e.sides[e.units[target].side].rearmost(e.units[target].cell.Lane()))
		return
	case ability.Act:
		e.takeTurn(target)
		return
	}
	amount := e.measure(&effect.Amount, owner, target, ev)
	if amount == 0 {
		return
	}
	switch effect.Action {
	case ability.Hit:
		e.hit(owner, target, amount)
	case ability.Hurt:
		e.damage(owner, target, amount, HurtDamage)
	case ability.Heal:
		e.heal(owner, target, amount)
	case ability.Revive:
		e.revive(target, amount)
	case ability.RaiseAttack, ability.RaiseSpeed, ability.RaiseHealth:
		e.raiseStat(target, effect.Action, amount)
	default:
		status, _ := effect.Action.Status()
		e.give(owner, target, status, amount)
	}
}

func (e *Engine) measure(amount *ability.Amount, owner, target UnitID, ev event) int32 {
	value := int64(amount.ByRank[e.units[owner].rank-1])
	if amount.Per != 0 {
		value *= int64(e.countOf(amount.Per, owner))
	}
	if amount.Of.Stat != 0 {
		party := [...]UnitID{ability.TheOwner: owner, ability.TheSubject: ev.subject, ability.TheOther: ev.other, ability.TheTarget: target}[amount.Of.Party]
		value = ability.Share(int64(e.read(amount.Of.Stat, party, ev)), value)
	}
	if amount.UpTo && value > 0 {
		value = e.dice.Between(1, value)
	}
	return int32(min(value, maxNumber))
}

func (e *Engine) read(stat ability.Stat, id UnitID, ev event) int32 {
	if stat == ability.EventAmount {
		return ev.amount
	}
	if id == Nobody {
		return 0
	}
	switch u := &e.units[id]; stat {
	case ability.Attack:
		return u.attack
	case ability.FullHealth:
		return u.full
	case ability.ShieldHeld:
		return u.status[ability.Shield]
	case ability.BurnHeld:
		return u.status[ability.Burn]
	default:
		return u.status[ability.Poison]
	}
}

func (e *Engine) countOf(what ability.Count, owner UnitID) int {
	var picked targets
	switch what {
	case ability.PerAsh:
		return e.sides[e.units[owner].side].ash
	case ability.PerNeighbour:
		return e.neighbourCount(owner)
	case ability.PerBurningEnemy:
		e.aim(&picked, ability.Target{Shape: ability.Enemies, Only: ability.Burning}, owner, event{}, false)
	case ability.PerPoisonedEnemy:
		e.aim(&picked, ability.Target{Shape: ability.Enemies, Only: ability.Poisoned}, owner, event{}, false)
	}
	return picked.count
}

func (e *Engine) heal(healer, target UnitID, amount int32) {
	u := &e.units[target]
	rules := &e.sides[u.side].rules
	if rules.Has(ability.NoHealing) {
		return
	}
	healed := min(amount, u.full-u.health)
	if healed > 0 {
		u.health += healed
		if e.log != nil {
			e.note(Entry{Kind: Healed, Target: target, Amount: int(healed)})
		}
		e.raise(event{trigger: ability.Heals, subject: healer, other: target, amount: healed})
		e.raise(event{trigger: ability.IsHealed, subject: target, other: healer, amount: healed})
	}
	if amount > healed && rules.Has(ability.Overflow) {
		e.give(healer, target, ability.Shield, amount-healed)
	}
}

func (e *Engine) give(giver, target UnitID, status ability.Status, amount int32) {
	u := &e.units[target]
	held := &u.status[status]
	switch {
	case status == ability.Haste && e.sides[u.side].rules.Has(ability.HasteLasts):
		*held = maxNumber
	case status.Timed():
		*held = min(max(*held, e.now)+amount, maxNumber)
	default:
		*held = min(*held+amount, maxNumber)
	}
	if e.log != nil {
		e.note(Entry{Kind: GainsStatus, Target: target, Status: status, Amount: int(amount)})
	}
	e.raise(event{trigger: status.Gained(), subject: target, other: giver, amount: amount})
}

func (e *Engine) raiseStat(target UnitID, action ability.Action, amount int32) {
	u := &e.units[target]
	kind := GainsHealth
	switch action {
	case ability.RaiseAttack:
		kind, u.attack = GainsAttack, min(u.attack+amount, maxNumber)
	case ability.RaiseSpeed:
		kind, u.speed = GainsSpeed, min(u.speed+amount, maxNumber)
	default:
		u.full, u.health = min(u.full+amount, maxNumber), min(u.health+amount, maxNumber)
	}
	if e.log != nil {
		e.note(Entry{Kind: kind, Target: target, Amount: int(amount)})
	}
}

func (e *Engine) swap(one, other UnitID) {
	if one == other {
		return
	}
	a, b := &e.units[one], &e.units[other]
	a.cell, b.cell = b.cell, a.cell
	e.sides[a.side].grid[a.cell], e.sides[a.side].grid[b.cell] = one, other
	if e.log != nil {
		e.note(Entry{Kind: Moves, Target: one})
		e.note(Entry{Kind: Moves, Target: other})
	}
}

// freeCell returns near if it is free, and otherwise the foremost free cell, in the lane nearest to near's.
func (s *side) freeCell(near Cell) (Cell, bool) {
	if s.grid[near] == Nobody {
		return near, true
	}
	for column := range content.LaneDepth {
		for _, lane := range lanesFrom[near.Lane()] {
			if cell := CellAt(lane, column); s.grid[cell] == Nobody {
				return cell, true
			}
		}
	}
	return 0, false
}

// summon brings a body in at its summoner's rank. It takes the cell of the ally whose death it answers, if any.
func (e *Engine) summon(summoner UnitID, ev event, body *content.Body) {
	by := &e.units[summoner]
	s := &e.sides[by.side]
	near := by.cell
	if subject := &e.units[ev.subject]; ev.trigger == ability.Dies && subject.side == by.side {
		near = subject.cell
	}
	cell, free := s.freeCell(near)
	if !free || s.summons == MaxSummons || e.now >= timeLimit {
		return
	}
	s.summons++
	var marks *[content.MaxMarks]Worn
	if !by.summoned && s.rules.Has(ability.SummonsInherit) {
		marks = by.marks
	}
	rank := int(by.rank)
	id := e.join(by.side, &Demon{Body: body, Rank: rank, Stats: StatsAt(body, rank, 100), Cell: cell}, marks, summoner)
	if e.log != nil {
		e.units[id].origin = e.credit()
		e.note(Entry{Kind: Joins, Target: id})
	}
	e.raise(event{trigger: ability.IsSummoned, subject: id, other: summoner})
}

// revive brings a dead demon back with no statuses and an empty meter. It keeps its stats and its spent uses.
func (e *Engine) revive(id UnitID, health int32) {
	u := &e.units[id]
	s := &e.sides[u.side]
	cell, free := s.freeCell(u.cell)
	if !free || e.now >= timeLimit {
		return
	}
	u.alive, u.cell, u.health, u.meter, u.status = true, cell, min(health, u.full), 0, noStatuses
	s.grid[cell] = id
	s.standing++
	if e.log != nil {
		e.note(Entry{Kind: Revives, Target: id, Amount: int(u.health)})
	}
}
