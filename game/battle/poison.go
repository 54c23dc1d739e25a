package battle

import "slices"

const (
	poisonPercent = 115 // of the maker's attack, before pacts
	poisonLife    = 140 // ticks, before pacts

	// usualStacks is how many stacks a fighter can carry before its list has to grow.
	usualStacks = 32
)

// stack is one dose of poison. All of a fighter's stacks come from one side and
// last equally long, so they fade in the order in which they landed.
type stack struct {
	fadesAt uint16 // a tick
	maker   uint16 // an index among the foes
}

func (e *Engine) poison(maker, target *fighter) {
	tick := e.schedule.now.tick()
	target.stacks = append(target.stacks, stack{fadesAt: uint16(tick + maker.army.poisonLife), maker: uint16(maker.ref.Index)})
	if len(target.stacks) == 1 {
		target.nextPulse = tick + PoisonPulse
		e.bookPoison(target)
	}
	e.note(Poisoned, maker, target, maker.power, 0)
}

// bookPoison books a poisoned fighter's next pulse or fading, whichever comes first.
func (e *Engine) bookPoison(f *fighter) {
	e.schedule.book(min(f.nextPulse, uint(f.stacks[0].fadesAt)), f.ref.poisonPhase())
}

// pulsePoison lets a fighter's stacks deal their damage, if it is due, and then fade.
func (e *Engine) pulsePoison(f *fighter) {
	tick := e.schedule.now.tick()
	if f.nextPulse == tick {
		f.nextPulse += PoisonPulse
		for _, dose := range f.stacks {
			maker := &f.army.foes.fighters[dose.maker]
			e.damage(Poison, maker, f, maker.power)
			if f.hp == 0 {
				return
			}
		}
	}
	faded := 0
	for faded < len(f.stacks) && uint(f.stacks[faded].fadesAt) == tick {
		faded++
	}
	if faded > 0 {
		f.stacks = slices.Delete(f.stacks, 0, faded)
		e.note(PoisonFaded, f, f, int64(faded), 0)
	}
	if len(f.stacks) > 0 {
		e.bookPoison(f)
	}
}

// PoisonPulse is the ticks from one round of poison damage to the next.
const PoisonPulse = 20
