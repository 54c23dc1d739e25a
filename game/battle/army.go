package battle

import (
	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

// army is one side during a battle. Its sets hold indexes of fighters.
type army struct {
	living   set
	front    set // the dead too
	blocked  set
	canSpare bool
	foes     *army
	fighters [Slots]fighter

	effects    pact.Effects
	poisonLife uint                   // in ticks
	direct     [Slots]pact.HitFactors // by the number of deaths that a feud has counted
	feuds      int
	stackRoom  [Slots][usualStacks]stack
}

// fighter is one demon during a battle.
type fighter struct {
	hp, maxHP, shield int64
	speed             int64
	power             int64 // a hit before its direct factor; a stack, a heal or thorns after theirs
	ability           demon.Ability
	conditions        pact.Conditions // those that hold for all of its hits
	direct            *pact.HitFactors

	army *army
	ref  Ref

	turnPhase uint
	period    uint // ticks from one turn to the next

	stacks    []stack // oldest first
	nextPulse uint    // the tick at which its stacks next deal damage
}

// abilities is by type. It saves copying a whole Species for each fighter.
var abilities = func() (byType [demon.TypeCount + 1]demon.Ability) {
	for _, t := range demon.Types() {
		byType[t] = t.Species().Ability
	}
	return byType
}()

// init sets what stays the same from one battle to the next.
func (a *army) init(side Side, effects pact.Effects, foes *army) {
	a.foes, a.effects = foes, effects
	a.poisonLife = uint(min(effects.PoisonLife.Scale(poisonLife), MaxTicks))
	a.direct[0] = effects.Direct
	for deaths := 1; deaths < Slots && effects.Feuding(); deaths++ {
		a.direct[deaths] = effects.AfterDeath(a.direct[deaths-1])
	}
	for i := range a.fighters {
		f := &a.fighters[i]
		f.army, f.ref, f.stacks = a, Ref{Side: side, Index: i}, a.stackRoom[i][:0]
	}
}

// reset readies the army for a new battle. In slot order, the front comes first.
func (a *army) reset(units []Unit) {
	a.living, a.front, a.blocked = only(len(units))-1, 0, 0
	a.canSpare, a.feuds = a.effects.Spare, 0
	for i := range units {
		u := &units[i]
		a.fighters[i].enter(u, a)
		if u.Slot.Front() {
			a.front |= only(i)
		} else if a.front != 0 && u.needsOpenFront() {
			a.blocked |= only(i)
		}
	}
}

// enter makes f the unit at the start of a battle, under the army's pacts.
func (f *fighter) enter(u *Unit, a *army) {
	f.maxHP, f.speed = a.effects.HP.Scale(u.HP), a.effects.Speed.Scale(u.Speed)
	f.hp, f.shield, f.stacks = f.maxHP, 0, f.stacks[:0]
	f.ability, f.power = abilities[u.Type], u.Attack
	f.direct, f.conditions = &a.direct[0], 0
	switch f.ability {
	case demon.PoisonStrong:
		f.power = a.effects.Poison.Scale(demon.Scale(u.Attack, poisonPercent, 100))
	case demon.HealWounded:
		f.power = a.effects.Healing.Scale(u.Attack)
	case demon.Thorns:
		f.power = a.effects.Thorns.Scale(u.Attack)
	case demon.HitAll, demon.HitFront:
		f.conditions = pact.Sweeping
	default:
	}
}
