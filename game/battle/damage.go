package battle

import "emberdeep/game/demon"

// damage drains a living target's shield and then its HP, and runs the death triggers.
func (e *Engine) damage(kind EventKind, source, target *fighter, amount int64) {
	absorbed := min(amount, target.shield)
	target.shield -= absorbed
	target.hp = max(0, target.hp-(amount-absorbed))
	e.note(kind, source, target, amount, absorbed)
	if target.hp == 0 {
		e.fall(kind, source, target)
	}
}

// fall runs the death triggers of a fighter at 0 HP.
func (e *Engine) fall(cause EventKind, killer, f *fighter) {
	allies := f.army
	if allies.canSpare {
		allies.canSpare, f.hp = false, 1
		e.note(Spared, killer, f, 0, 0)
		return
	}
	allies.living &^= only(f.ref.Index)
	f.stacks = f.stacks[:0]
	e.note(Death, killer, f, 0, 0)

	if allies.living == 0 {
		e.schedule.finish()
		return
	}
	if allies.effects.Feuding() {
		e.feud(f)
	}
	if percent := allies.foes.effects.SplashPercent; percent > 0 && cause != Splash {
		e.splash(f, demon.Scale(f.maxHP, percent, 100))
	}
	if allies.living&allies.front == 0 {
		e.unblock(allies)
	}
}

// feud strengthens only the living: one who dies in mid-sweep ends it as it began.
func (e *Engine) feud(dead *fighter) {
	allies := dead.army
	allies.feuds++
	for i := range allies.living.each {
		allies.fighters[i].direct = &allies.direct[allies.feuds]
	}
	e.note(Feud, dead, dead, 0, 0)
}

func (e *Engine) splash(corpse *fighter, amount int64) {
	for i := range corpse.army.living.each {
		e.damage(Splash, corpse, &corpse.army.fighters[i], amount)
	}
}

func (e *Engine) unblock(a *army) {
	for i := range (a.blocked & a.living).each {
		f := &a.fighters[i]
		e.schedule.unblock(f)
		e.note(Unblocked, f, f, 0, 0)
	}
	a.blocked = 0
}
