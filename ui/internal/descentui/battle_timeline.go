package descentui

import (
	"slices"
	"sort"
	"time"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// The pace of a battle at 1×. Time stretches where much happens, so that one thing follows another.
const (
	openingTime = 700 * time.Millisecond
	tickTime    = 45 * time.Millisecond
	turnTime    = 140 * time.Millisecond // more for what a body does
	markTime    = 85 * time.Millisecond  // for what anything else does
	echoTime    = 20 * time.Millisecond  // for a further firing of one cause in one turn
	deathTime   = 140 * time.Millisecond
	// A battle that would take longer than patientTime is sped up as a whole, so that only a quarter of the excess is left.
	patientTime = 20 * time.Second

	fallTime  = 200 * time.Millisecond // from a death to the card going dark
	drainTime = 500 * time.Millisecond
	swellTime = 300 * time.Millisecond
	moveTime  = 320 * time.Millisecond
)

// timeline spreads a battle's log over the time in which it is shown.
type timeline struct {
	log *combat.Log
	// lands is when each entry shows, and ticks when each tick begins to.
	lands, ticks []time.Duration
	end          time.Duration
	// about lists, for each unit, the entries whose target it is.
	about [][]int
}

// newTimeline lays a log out from a time on.
func newTimeline(log *combat.Log, start time.Duration) timeline {
	t := timeline{log: log, lands: make([]time.Duration, len(log.Entries)), about: make([][]int, len(log.Units))}
	var now time.Duration
	for tick, next := 0, 0; tick <= log.Ticks; tick++ {
		t.ticks = append(t.ticks, now)
		for ; next < len(log.Entries) && log.Entries[next].Tick == tick; next++ {
			now += t.pauseBefore(next)
			t.lands[next] = now
			if target := log.Entries[next].Target; target != combat.Nobody {
				t.about[target] = append(t.about[target], next)
			}
		}
		now += tickTime
	}

	shown := min(now, patientTime+(now-patientTime)/4)
	for _, times := range [][]time.Duration{t.lands, t.ticks} {
		for i, at := range times {
			times[i] = start + time.Duration(float64(at)*float64(shown)/float64(now))
		}
	}
	t.end = start + shown
	return t
}

func (t timeline) pauseBefore(index int) time.Duration {
	entry := t.log.Entries[index]
	switch {
	case entry.Kind != combat.Fires || !t.tookEffect(index):
		return 0
	case t.echoes(index):
		return echoTime + t.mourning(index)
	case entry.Source.Kind == ability.FromBody:
		return turnTime + t.mourning(index)
	}
	return markTime + t.mourning(index)
}

// echoes reports whether a firing's cause has already fired since the last turn began, as a mark does that answers each of six hits.
func (t timeline) echoes(fires int) bool {
	firing := t.log.Entries[fires]
	for _, earlier := range slices.Backward(t.log.Entries[:fires]) {
		if earlier.Tick != firing.Tick || earlier.Kind == combat.TakesTurn {
			break
		}
		if earlier.Kind == combat.Fires && earlier.Actor == firing.Actor && earlier.Source == firing.Source {
			return true
		}
	}
	return false
}

// mourning gives a death time to be seen before what answers it.
func (t timeline) mourning(index int) time.Duration {
	if index > 0 && t.log.Entries[index-1].Kind == combat.Dies {
		return deathTime
	}
	return 0
}

// tookEffect reports whether a firing changed anything, as healing the unhurt does not.
func (t timeline) tookEffect(fires int) bool {
	entries := t.log.Entries
	return fires+1 < len(entries) && entries[fires+1].Kind != combat.Fires && entries[fires+1].Actor != combat.Nobody
}

func (t timeline) tickAt(now time.Duration) int {
	return max(0, sort.Search(len(t.ticks), func(i int) bool { return t.ticks[i] > now })-1)
}

// timeOf returns when a tick begins, or the end for one that the battle did not reach.
func (t timeline) timeOf(tick int) time.Duration {
	if tick >= len(t.ticks) {
		return t.end
	}
	return t.ticks[tick]
}

// figure is a demon on the field at one moment.
type figure struct {
	standing
	// arrived goes from 0 to 1 as it is summoned or revived.
	arrived float32
	// moved goes from 0 to 1 as it leaves the cell from.
	moved  float32
	from   combat.Cell
	diedAt time.Duration
}

// figureAt returns how a demon stands at a time, unless it has yet to be summoned.
func (t timeline) figureAt(id combat.UnitID, now time.Duration) (figure, bool) {
	unit := &t.log.Units[id]
	g := figure{standing: standing{Vitals: unit.Vitals(), tick: t.tickAt(now)}, arrived: 1, moved: 1}
	present := unit.Summoner == combat.Nobody
	for _, index := range t.about[id] {
		entry, age := &t.log.Entries[index], now-t.lands[index]
		if age < 0 {
			break
		}
		switch entry.Kind {
		case combat.Joins, combat.Revives:
			present, g.arrived = true, arena.Fraction(age, moveTime)
		case combat.Moves:
			g.from, g.moved = g.Cell, arena.Fraction(age, moveTime)
		case combat.Dies:
			g.diedAt = t.lands[index]
		case combat.Damaged:
			g.draining += int(float32(entry.Amount) * (1 - kit.Phase(arena.Fraction(age, drainTime), 0.4, 1)))
		case combat.GainsStatus:
			g.swelling[entry.Status] = 1 - arena.Fraction(age, swellTime)
		default:
		}
		g.Vitals = entry.After
	}
	g.fallen = !g.Alive && now-g.diedAt >= fallTime
	if g.Alive && g.Speed > 0 {
		g.meter = t.meterAt(id, now, g.Speed)
	}
	return g, present
}

// meterAt returns how near a demon is to its next turn. The log holds turns and not meters, so
// this is the part that has passed of the time between two turns, less what a stun took.
func (t timeline) meterAt(id combat.UnitID, now time.Duration, speed int) float32 {
	var since, awake, stunnedTill time.Duration
	var passed time.Duration // awake, as it was at now
	pass := func(to time.Duration) {
		from := max(since, stunnedTill)
		if since <= now {
			passed = awake + max(0, min(to, now)-from)
		}
		since, awake = to, awake+max(0, to-from)
	}
	since = t.ticks[0]
	for _, index := range t.about[id] {
		entry, at := &t.log.Entries[index], t.lands[index]
		pass(at)
		stunnedTill = t.timeOf(entry.After.Status[ability.Stun] + 1)
		turn := entry.Kind == combat.TakesTurn && entry.Actor == combat.Nobody
		switch {
		case turn && at > now:
			return arena.Fraction(passed, max(awake, 1))
		case at <= now && (turn || entry.Kind == combat.Joins || entry.Kind == combat.Revives):
			awake = 0
		}
	}
	pass(max(now, since))
	usualTurn := (t.end - t.ticks[0]) / time.Duration(len(t.ticks)) * 10 * ability.TicksPerSecond / time.Duration(speed)
	return min(arena.Fraction(passed, usualTurn), 0.95) // its next turn never came
}
