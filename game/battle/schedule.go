package battle

const (
	fullMeter = 100
	// horizon is more ticks than anything is ever booked ahead.
	horizon = 128
)

// schedule knows who is due at each tick, so that nothing counts meters or
// countdowns: a meter that fills evenly and drops to 0 is a fixed period.
type schedule struct {
	tick   int
	wheel  [horizon]agenda     // by tick, wrapping round
	byRank [2 * Slots]*fighter // from the fastest to the slowest
	alive  set                 // ranks
	passed int                 // how many ranks have had their turn in this tick
}

// agenda is what is due in one tick.
type agenda struct {
	turns  set // ranks
	poison set // places
}

// place numbers the player's demons in order, and then the enemies.
func (r Ref) place() int { return int(r.Side)*Slots + r.Index }

// initiative is higher for the demon whose turn comes earlier. No two are equal.
func initiative(ref Ref, speed int64) int64 { return speed*2*Slots - int64(ref.place()) }

// start ranks the fighters and books the first act of those not blocked.
func (s *schedule) start(team, enemies *army) {
	s.tick, s.passed, s.wheel = 0, 0, [horizon]agenda{}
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
	s.alive = only(count) - 1
	for i, f := range fighters[:count] {
		f.rank = countAbove(initiatives[:count], initiatives[i])
		f.period = (fullMeter-1)/int(min(f.speed, fullMeter)) + 1
		s.byRank[f.rank] = f
		if f.army.blocked&only(f.ref.Index) == 0 {
			s.at(f.period).turns |= only(f.rank)
		}
	}
}

// countAbove ranks without sorting: it has no branch to mispredict.
func countAbove(values []int64, value int64) int {
	count := 0
	for _, other := range values {
		if other > value {
			count++
		}
	}
	return count
}

func (s *schedule) at(tick int) *agenda { return &s.wheel[tick&(horizon-1)] }

// advance moves to the next tick, unless time is up.
func (s *schedule) advance() bool {
	if s.tick == MaxTicks {
		return false
	}
	s.tick++
	s.passed = 0
	return true
}

// nextActor returns the next living fighter to act in this tick, having booked
// its following act, or nil if there is none.
func (s *schedule) nextActor() *fighter {
	now := s.at(s.tick)
	due := now.turns & s.alive
	if due == 0 {
		return nil
	}
	now.turns = due.rest()
	f := s.byRank[due.first()]
	s.passed = f.rank + 1
	s.at(s.tick + f.period).turns |= only(f.rank)
	return f
}

// unblock books a fighter's first act. Its meter starts to fill in this very
// tick if its turn is still to come.
func (s *schedule) unblock(f *fighter) {
	due := s.tick + f.period
	if f.rank >= s.passed {
		due--
	}
	s.at(due).turns |= only(f.rank)
}
