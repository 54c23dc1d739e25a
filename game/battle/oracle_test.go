package battle_test

import (
	"cmp"
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

// oracle is the rules as a plain tick loop. It is meant to be obvious, not fast.
type oracle struct {
	team, enemies []*oracleDemon
	rolls         battle.Roller
	spared        bool
}

type oracleDemon struct {
	battle.Unit  // HP and speed are after pacts
	side         battle.Side
	pacts        copies
	allies, foes *[]*oracleDemon

	hp, shield, meter int64
	stacks            []oracleStack
	countdown         int
	feuds             int
	tally             battle.Tally
}

type oracleStack struct {
	maker        *oracleDemon
	damage, life int64
}

func newOracle(setup battle.Setup, rolls battle.Roller) *oracle {
	o := &oracle{rolls: rolls}
	pacts := copies{}
	for _, id := range setup.Pacts {
		pacts[id]++
	}
	for _, u := range setup.Team {
		u.HP, u.Speed = pacts.scale(u.HP, hpTerms), pacts.scale(u.Speed, speedTerms)
		o.team = append(o.team, &oracleDemon{Unit: u, hp: u.HP, side: battle.Player, pacts: pacts, allies: &o.team, foes: &o.enemies})
	}
	for _, u := range setup.Enemies {
		o.enemies = append(o.enemies, &oracleDemon{Unit: u, hp: u.HP, side: battle.Enemy, allies: &o.enemies, foes: &o.team})
	}
	return o
}

// fight calls watch at the start, with 0, and at the end of every tick.
func (o *oracle) fight(watch func(tick int)) battle.Result {
	inOrder := slices.Concat(o.team, o.enemies)
	bySpeed := slices.Clone(inOrder)
	slices.SortStableFunc(bySpeed, func(a, b *oracleDemon) int { return cmp.Compare(b.Speed, a.Speed) })

	var result battle.Result
	watch(0)
	for result.Ticks < 1000 && anyAlive(o.team) && anyAlive(o.enemies) {
		result.Ticks++
		for _, d := range inOrder {
			o.poisonStep(d)
		}
		o.turns(bySpeed)
		watch(result.Ticks)
	}
	result.Won = anyAlive(o.team) && !anyAlive(o.enemies)
	for i, d := range o.team {
		result.TeamHP[i] = d.hp
	}
	for i, d := range o.enemies {
		result.EnemyHP[i] = d.hp
	}
	return result
}

func (o *oracle) poisonStep(d *oracleDemon) {
	if !d.alive() || len(d.stacks) == 0 {
		return
	}
	d.countdown--
	for i := range d.stacks {
		d.stacks[i].life--
	}
	if d.countdown == 0 {
		for _, s := range d.stacks {
			if d.alive() {
				s.maker.tally.Poison += o.damage(s.maker, d, s.damage, false)
			}
		}
		d.countdown = 20
	}
	d.stacks = slices.DeleteFunc(d.stacks, func(s oracleStack) bool { return s.life == 0 })
}

func (o *oracle) turns(bySpeed []*oracleDemon) {
	for _, d := range bySpeed {
		if !d.alive() || d.blocked() {
			continue
		}
		if !anyAlive(*d.foes) {
			return
		}
		if d.meter += d.Speed; d.meter >= 100 {
			d.meter = 0
			o.act(d)
		}
	}
}

func (o *oracle) act(d *oracleDemon) {
	foes := living(*d.foes)
	byHP := func(a, b *oracleDemon) int { return cmp.Compare(a.hp, b.hp) }
	switch d.Type {
	case demon.Gnasher, demon.Knucklehorn, demon.Tombcrusher:
		o.hit(d, d.Attack, foes[0])
	case demon.NeedleEye:
		o.hit(d, d.Attack, slices.MinFunc(foes, func(a, b *oracleDemon) int { return cmp.Or(cmp.Compare(a.HP, b.HP), byHP(a, b)) }))
	case demon.Gloomfang:
		o.hit(d, d.Attack, slices.MinFunc(foes, byHP))
	case demon.Cinderwail:
		o.hit(d, d.Attack, foes...)
	case demon.Scythejaw:
		if slices.ContainsFunc(foes, (*oracleDemon).holdsFront) {
			foes = slices.DeleteFunc(foes, func(foe *oracleDemon) bool { return !foe.holdsFront() })
		}
		o.hit(d, d.Attack, foes...)
	case demon.Babbler:
		target := foes[o.rolls.Pick(int64(len(foes)))]
		o.hit(d, o.rolls.Pick(d.Attack)+1, target)
	case demon.Blightmaw:
		d.poison(slices.MaxFunc(foes, byHP))
	case demon.MarrowNun:
		d.heal(slices.MaxFunc(living(*d.allies), func(a, b *oracleDemon) int { return cmp.Compare(a.HP-a.hp, b.HP-b.hp) }))
	case demon.Briarback:
	}
}

func (o *oracle) hit(attacker *oracleDemon, attack int64, targets ...*oracleDemon) {
	for _, target := range targets {
		if !target.alive() {
			continue
		}
		o.damage(attacker, target, attacker.pacts.scale(attack, directTerms(attacker, target)), false)
		if target.Type == demon.Briarback && target.alive() && attacker.alive() {
			o.damage(target, attacker, target.pacts.scale(target.Attack, thornsTerms), false)
		}
	}
}

// damage returns the HP and shield that the target really lost.
func (o *oracle) damage(source, target *oracleDemon, amount int64, isSplash bool) int64 {
	before := target.hp + target.shield
	absorbed := min(amount, target.shield)
	target.shield -= absorbed
	target.hp = max(0, target.hp-(amount-absorbed))

	switch {
	case target.alive():
	case target.pacts[pact.DeathsDebt] > 0 && !o.spared:
		o.spared, target.hp = true, 1
	case target.side == battle.Player:
		for _, ally := range living(o.team) {
			ally.feuds++
		}
	case source.pacts[pact.CorpseBloom] > 0 && !isSplash:
		for _, enemy := range living(o.enemies) {
			o.damage(source, enemy, percentOf(target.HP, 8*source.pacts[pact.CorpseBloom]), true)
		}
	}

	removed := before - target.hp - target.shield
	source.tally.Dealt += removed
	target.tally.Taken += removed
	return removed
}

func (d *oracleDemon) poison(target *oracleDemon) {
	if len(target.stacks) == 0 {
		target.countdown = 20
	}
	target.stacks = append(target.stacks, oracleStack{
		maker:  d,
		damage: d.pacts.scale(percentOf(d.Attack, 115), poisonTerms),
		life:   d.pacts.scale(140, poisonLifeTerms),
	})
}

func (d *oracleDemon) heal(target *oracleDemon) {
	if target.hp == target.HP {
		return
	}
	before := target.hp + target.shield
	target.hp += d.pacts.scale(d.Attack, healingTerms)
	if target.hp > target.HP && d.pacts[pact.BrimmingCup] > 0 {
		target.shield += target.hp - target.HP
	}
	target.hp = min(target.hp, target.HP)
	d.tally.Healed += target.hp + target.shield - before
}

func (d *oracleDemon) alive() bool { return d.hp > 0 }

func (d *oracleDemon) holdsFront() bool { return d.alive() && d.Slot <= 2 }

func (d *oracleDemon) blocked() bool {
	melee := d.Type == 1 || d.Type == 5 || d.Type == 7 || d.Type == 9
	return melee && d.Slot > 2 && slices.ContainsFunc(*d.allies, (*oracleDemon).holdsFront)
}

func anyAlive(side []*oracleDemon) bool { return slices.ContainsFunc(side, (*oracleDemon).alive) }

func living(side []*oracleDemon) []*oracleDemon {
	return slices.DeleteFunc(slices.Clone(side), func(d *oracleDemon) bool { return !d.alive() })
}

func states(side []*oracleDemon) []battle.FighterState {
	all := make([]battle.FighterState, len(side))
	for i, d := range side {
		if d.alive() {
			all[i] = battle.FighterState{HP: d.hp, Shield: d.shield, Stacks: len(d.stacks), Meter: d.meter, Blocked: d.blocked()}
		}
	}
	return all
}

func tallies(side []*oracleDemon) []battle.Tally {
	all := make([]battle.Tally, len(side))
	for i, d := range side {
		all[i] = d.tally
	}
	return all
}
