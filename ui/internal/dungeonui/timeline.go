package dungeonui

import (
	"sort"
	"time"

	"emberdeep/game/battle"
	"emberdeep/ui/internal/arena"
)

// The pace of a battle at 1×.
const (
	opening   = 500 * time.Millisecond
	tickTime  = 36 * time.Millisecond  // every tick
	turnTime  = 150 * time.Millisecond // more for each demon that acts in it
	slogAfter = 250                    // ticks, past which a battle is shown three times as fast
)

// timeline spreads a battle's events over time, so that those of one tick come one after another.
type timeline struct {
	log battle.Log
	// lands is when each event shows. A turn begins [arena.WindUp] before its Act lands.
	lands []time.Duration
	// tickEnds is when each tick is over, from tick 0.
	tickEnds []time.Duration
}

func newTimeline(log battle.Log) timeline {
	t := timeline{log: log, lands: make([]time.Duration, len(log.Events)), tickEnds: []time.Duration{opening}}
	now, next := opening, 0
	for tick := 1; tick <= log.Result.Ticks; tick++ {
		haste := time.Duration(1)
		if tick > slogAfter {
			haste = 3
		}
		now += tickTime / haste
		for ; next < len(log.Events) && log.Events[next].Tick <= tick; next++ {
			if log.Events[next].Kind == battle.Act {
				now += turnTime / haste
			}
			t.lands[next] = now + arena.WindUp
		}
		t.tickEnds = append(t.tickEnds, now)
	}
	return t
}

func (t timeline) end() time.Duration { return t.tickEnds[len(t.tickEnds)-1] + arena.WindUp }

// landed returns the number of events that have shown by a time.
func (t timeline) landed(at time.Duration) int {
	return sort.Search(len(t.lands), func(i int) bool { return t.lands[i] > at })
}

// moment is everyone's state at one time, by side and index.
type moment struct {
	standings [2][]battle.FighterState
	meters    [2][battle.Slots]float32
}

func (t timeline) at(now time.Duration) moment {
	tick := sort.Search(len(t.tickEnds), func(i int) bool { return t.tickEnds[i] > now }) - 1
	var m moment
	m.standings[battle.Player], m.standings[battle.Enemy] = t.log.At(tick)
	for side, standings := range m.standings {
		for i, standing := range standings {
			m.meters[side][i] = float32(standing.Meter) / 100
		}
	}

	// Blows land after their turn, so health follows the events rather than the tick.
	shown := t.landed(now)
	settled := 0
	if shown > 0 {
		settled = t.log.Events[shown-1].Tick - 1
	}
	var health [2][]battle.FighterState
	health[battle.Player], health[battle.Enemy] = t.log.At(settled)
	for i := sort.Search(shown, func(i int) bool { return t.log.Events[i].Tick > settled }); i < shown; i++ {
		e := t.log.Events[i]
		target := &health[e.Target.Side][e.Target.Index]
		target.HP, target.Shield, target.Stacks = e.HP, e.Shield, e.Stacks
		target.Blocked = target.Blocked && e.Kind != battle.Unblocked
	}
	m.standings = health
	return m
}
