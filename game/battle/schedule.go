package battle

import (
	"math/bits"

	"emberdeep/game/demon"
)

// A tick has one phase for each demon's poison, in order, and then one for each
// demon's turn, from the fastest to the slowest.
const (
	firstTurnPhase = 2 * Slots
	phases         = 64 // the bits of one word
)

const (
	fullMeter = 100
	// horizon is more ticks than anything is ever booked ahead.
	horizon = 128
	// pageTicks is how many ticks one word of schedule.busy covers.
	pageTicks = 64
)

// moment is one phase of one tick. Later moments are greater.
type moment uint

func momentAt(tick, phase uint) moment { return moment(tick*phases + phase) }

func (m moment) tick() uint  { return uint(m) / phases }
func (m moment) phase() uint { return uint(m) % phases }

// schedule jumps from one booked moment to the next, so that nothing counts
// meters or countdowns: a meter that fills evenly and drops to 0 is a fixed period.
type schedule struct {
	now, end moment
	busy     [(MaxTicks+horizon)/pageTicks + 1]uint64 // a bit for each tick with a booking
	booked   [horizon]uint64                          // by tick, wrapping round: a bit for each phase
	owners   [phases]*fighter
}

// poisonPhase numbers the player's demons in order, and then the enemies.
func (r Ref) poisonPhase() uint { return uint(int(r.Side)*Slots + r.Index) }

// initiative is higher for the demon whose turn comes earlier. No two are equal.
func initiative(ref Ref, speed int64) int64 { return speed*2*Slots - int64(ref.poisonPhase()) }

// start gives the fighters their phases and books the first turn of those not blocked.
func (s *schedule) start(team, enemies *army) {
	s.now, s.end = 0, momentAt(MaxTicks, phases-1)
	clear(s.busy[:])
	clear(s.booked[:])

	var fighters [2 * Slots]*fighter
	var initiatives [2 * Slots]int64
	count := 0
	for _, a := range [...]*army{team, enemies} {
		for i := range a.living.each {
			f := &a.fighters[i]
			fighters[count], initiatives[count] = f, initiative(f.ref, f.speed)
			count++
		}
	}
	for i, f := range fighters[:count] {
		f.turnPhase = firstTurnPhase + countAbove(initiatives[:count], initiatives[i])
		f.period = uint(Period(f.speed))
		s.owners[f.ref.poisonPhase()], s.owners[f.turnPhase] = f, f
		if f.army.blocked&only(f.ref.Index) == 0 {
			s.book(f.period, f.turnPhase)
		}
	}
}

// countAbove ranks without sorting: it has no branch to mispredict.
func countAbove(values []int64, value int64) uint {
	var count uint
	for _, other := range values {
		count += oneIf[uint](other > value)
	}
	return count
}

// book adds a moment that is later than now and within the horizon.
func (s *schedule) book(tick, phase uint) {
	s.busy[tick/pageTicks] |= 1 << (tick % pageTicks)
	s.booked[tick%horizon] |= 1 << (phase % phases)
}

// advance moves to the earliest booking and strikes it off. There always is
// one, because a turn books the next before it is played.
func (s *schedule) advance() {
	page := s.now.tick() / pageTicks
	for s.busy[page] == 0 {
		page++
	}
	tick := page*pageTicks + uint(bits.TrailingZeros64(s.busy[page]))
	booked := &s.booked[tick%horizon]
	s.now = momentAt(tick, uint(bits.TrailingZeros64(*booked)))
	*booked &= *booked - 1
	s.busy[page] &= s.busy[page] - oneIf[uint64](*booked == 0)
}

// unblock books a fighter's first turn. Its meter starts to fill in this very
// tick if its phase is still to come.
func (s *schedule) unblock(f *fighter) {
	due := s.now.tick() + f.period
	if f.turnPhase > s.now.phase() {
		due--
	}
	s.book(due, f.turnPhase)
}

// finish ends the battle in this tick: no more turns, but the poison step runs to its end.
func (s *schedule) finish() { s.end = momentAt(s.now.tick(), firstTurnPhase-1) }

// Period returns the ticks from one turn to the next at a speed. A meter drops
// to 0 when it fills, so speed counts only in whole ticks.
func Period(speed int64) int {
	return int((fullMeter-1)/uint8(min(speed, fullMeter))) + 1
}

// ActsSooner reports whether a change of speed shortens the time between a type's turns.
func ActsSooner(t demon.Type, from, to int64) bool {
	return abilities[t].TakesTurns() && Period(to) < Period(from)
}
