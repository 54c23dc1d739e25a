package battle

import (
	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

// act plays the turn of a living fighter whose meter has filled.
func (e *Engine) act(f *fighter) {
	e.note(Act, f, f, 0, 0)
	foes := f.army.foes
	switch f.ability {
	case demon.HitFirst:
		e.hit(f, foes.first(), f.power)
	case demon.HitFrailest:
		e.hit(f, foes.frailest(), f.power)
	case demon.HitWeakest:
		e.hit(f, foes.weakest(), f.power)
	case demon.HitAll:
		e.sweep(f, foes.living)
	case demon.HitFront:
		e.sweep(f, foes.frontOrAll())
	case demon.HitRandom:
		target := foes.nth(e.rolls.Pick(int64(foes.living.count())))
		e.hit(f, target, 1+e.rolls.Pick(f.power))
	case demon.PoisonStrong:
		e.poison(f, foes.strongest())
	case demon.HealWounded:
		e.heal(f, f.army.mostHurt())
	case demon.Thorns:
	}
}

// sweep hits each of the targets that still lives, even if the attacker dies on the way.
func (e *Engine) sweep(attacker *fighter, targets set) {
	foes := attacker.army.foes
	for ; targets != 0; targets = targets.rest() & foes.living {
		e.hit(attacker, &foes.fighters[targets.first()], attacker.power)
	}
}

// hit is one direct hit, and the thorns that answer it.
func (e *Engine) hit(attacker, target *fighter, attack int64) {
	conditions := attacker.conditions |
		pact.TargetWounded*oneIf[pact.Conditions](2*target.hp < target.maxHP) |
		pact.TargetTaller*oneIf[pact.Conditions](target.maxHP > attacker.maxHP) |
		pact.TargetPoisoned*oneIf[pact.Conditions](len(target.stacks) > 0)
	e.damage(Hit, attacker, target, attacker.direct[conditions].Scale(attack))
	if target.ability == demon.Thorns && target.hp > 0 && attacker.hp > 0 {
		e.damage(Thorns, target, attacker, target.power)
	}
}

func (e *Engine) heal(healer, target *fighter) {
	restored := min(healer.power, target.maxHP-target.hp)
	if restored == 0 {
		return
	}
	var shielded int64
	if healer.army.effects.Overheal {
		shielded = healer.power - restored
	}
	target.hp += restored
	target.shield += shielded
	e.note(Heal, healer, target, restored+shielded, shielded)
}
