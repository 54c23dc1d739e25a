package wilds

import (
	"cmp"
	"math"
	"slices"

	"emberdeep/game/wilds/land"
)

// Ticks is game time: a length of it, or an instant counted from the world's start.
type Ticks int64

// TickMillis is the length of a tick.
const TickMillis = 250

// Lengths of time.
const (
	Second Ticks = 1000 / TickMillis
	Minute       = 60 * Second

	PulseEvery    = 10 * Second // bodies and minds mend, and the still are ambushed
	AutoDelay     = 2 * Second  // before an automatic attack or defence
	TurnLimit     = 30 * Second // in a shared world
	LootRollLimit = 30 * Second
	CorpseLasts   = 5 * Minute

	monsterLingers = 5 * Minute // once nobody fights it
	lairRefills    = 10 * Minute
	meditateEvery  = 10 * Minute // for each hero, at each place

	never Ticks = math.MaxInt64
)

// Now returns the time.
func (w *World) Now() Ticks { return w.now }

// UntilPulse returns the time until the next regeneration.
func (w *World) UntilPulse() Ticks { return PulseEvery - w.now%PulseEvery }

// Idle returns the time, at least a tick, before which waiting changes nothing but the clock.
func (w *World) Idle() Ticks { return max(1, min(w.UntilPulse(), w.nextDue-w.now)) }

// Tick moves the clock on by one tick.
func (w *World) Tick() []Event {
	w.pass(1)
	return w.takeEvents()
}

// pass moves the clock on, skipping the ticks in which nothing is due.
func (w *World) pass(ticks Ticks) {
	for end := w.now + ticks; w.now < end; {
		w.now = min(end, w.now+w.Idle())
		if w.now >= w.nextDue {
			w.attendSites()
		}
		if w.now%PulseEvery == 0 {
			for _, h := range w.heroes {
				w.pulse(h)
			}
		}
	}
}

// attendSites runs out the timers that are due, in reading order.
func (w *World) attendSites() {
	var due []*Site
	w.nextDue = never
	for _, s := range w.sites {
		if s.due <= w.now {
			s.due = w.dueAt(s)
		}
		if s.due <= w.now {
			due = append(due, s)
		} else {
			w.nextDue = min(w.nextDue, s.due)
		}
	}
	slices.SortFunc(due, func(a, b *Site) int { return readingOrder(a.At, b.At) })
	for _, s := range due {
		w.attendFight(s)
		w.attendCorpses(s)
		w.attendLair(s)
		w.settle(s)
	}
}

func readingOrder(a, b land.Pos) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }
