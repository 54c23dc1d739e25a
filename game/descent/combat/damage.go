package combat

import "emberdeep/game/descent/ability"

// DamageKind is how damage is dealt.
type DamageKind uint8

// The kinds of damage.
const (
	HitDamage DamageKind = iota + 1
	HurtDamage
	BurnDamage
	PoisonDamage // passes shields
	FloorBurn    // passes shields and wards, and is not raised by exposure
)

// hit announces a hit before it lands, so that conditions see the target as it was.
func (e *Engine) hit(attacker, target UnitID, amount int32) {
	u := &e.units[attacker]
	if rules := &e.sides[u.side].rules; rules.Has(ability.WoundedFury) && 2*u.health < u.full {
		amount = int32(ability.Share(int64(amount), int64(100+rules.Get(ability.WoundedFury))))
	}
	e.raise(event{trigger: ability.Hits, subject: attacker, other: target, amount: amount})
	e.raise(event{trigger: ability.IsHit, subject: target, other: attacker, amount: amount})
	e.damage(attacker, target, amount, HitDamage)
}

func (e *Engine) damage(dealer, target UnitID, amount int32, kind DamageKind) {
	u := &e.units[target]
	if kind != FloorBurn && u.body.Ward != "" && e.warded(u) {
		if e.log != nil {
			e.note(Entry{Kind: Warded, Target: target, Damage: kind})
		}
		return
	}
	if kind != FloorBurn && u.status[ability.Exposed] >= e.now {
		amount = int32(ability.Share(int64(amount), 100+ability.ExposedPercent))
	}
	var absorbed int32
	// What a side does to itself is a cost, which no shield pays.
	if shield := &u.status[ability.Shield]; *shield > 0 && kind < PoisonDamage && (dealer == Nobody || e.units[dealer].side != u.side) {
		absorbed = min(*shield, amount)
		*shield -= absorbed
		if amount -= absorbed; e.sides[u.side].rules.Has(ability.ShieldsHold) {
			amount = 0
		}
	}
	lost, wasWhole := min(amount, u.health), 2*u.health >= u.full
	u.health -= lost
	if e.log != nil {
		e.note(Entry{Kind: Damaged, Target: target, Damage: kind, Amount: int(lost), Absorbed: int(absorbed)})
	}

	ev := event{subject: target, other: dealer, amount: lost}
	if absorbed > 0 && u.status[ability.Shield] == 0 {
		ev.trigger = ability.ShieldBreaks
		e.raise(ev)
	}
	switch {
	case u.health == 0:
		e.kill(dealer, target)
	case lost > 0:
		ev.trigger = ability.IsHurt
		if e.raise(ev); wasWhole && 2*u.health < u.full {
			ev.trigger = ability.FallsUnderHalf
			e.raise(ev)
		}
	}
}

func (e *Engine) warded(u *unit) bool {
	for _, id := range e.sides[u.side].grid {
		if id != Nobody && e.units[id].body.ID == u.body.Ward {
			return true
		}
	}
	return false
}

// kill leaves the dead their statuses and their cell's number, for whatever answers the death.
func (e *Engine) kill(killer, id UnitID) {
	u := &e.units[id]
	u.alive = false
	e.sides[u.side].grid[u.cell] = Nobody
	e.sides[u.side].standing--
	if e.log != nil {
		e.note(Entry{Kind: Dies, Target: id})
	}
	e.raise(event{trigger: ability.Dies, subject: id, other: killer})
	if killer != Nobody {
		e.raise(event{trigger: ability.Kills, subject: killer, other: id})
	}
}
