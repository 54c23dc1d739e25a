package combat

import (
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
)

// The clock of a battle, in ticks.
const (
	FloorBurnsAt = 30 * ability.TicksPerSecond
	// timeLimit is when the floor consumes whoever still stands.
	timeLimit = 90 * ability.TicksPerSecond
)

// FloorDamage is what the burning floor deals in its first second, and adds in each later one.
const FloorDamage = 10

// MaxSummons is how many demons one side can summon in a battle.
const MaxSummons = 12

const (
	// fullMeter is a turn. Each tick adds speed times a percentage, so speed 10 fills it in a second.
	fullMeter = 10 * ability.TicksPerSecond * 100
	// maxNumber caps every stat and status, so that nothing overflows.
	maxNumber = 1_000_000
	maxUnits  = 2 * (1 + CellCount + MaxSummons)
)

// UnitID numbers those who take part in one battle, in the order in which they joined it.
// 0 and 1 stand for the two teams as wholes. The first side's demons follow in the order of
// [Team.Demons], then the second's, and then the summons.
type UnitID int8

// Nobody is the UnitID of no one.
const Nobody UnitID = -1

const firstDemon UnitID = 2

// unit is a demon, or a team as a whole, during a battle.
type unit struct {
	alive, summoned      bool
	side                 Side
	cell                 Cell
	rank                 int8
	health, full         int32
	attack, speed, meter int32
	status               [ability.StatusCount]int32  // an amount, or the tick on which it ends
	answers              [ability.TriggerCount]int16 // for each of its own events, the first power that answers it, or noPower
	body                 *content.Body
	marks                *[content.MaxMarks]Worn
	origin               credit // what summoned it; kept only for the log
}

// side is what one team has during a battle.
type side struct {
	grid             [CellCount]UnitID // the living
	rules            ability.Rules
	terms            []*ability.Terms // with the houses'
	standing         int
	summons, ash     int
	startingStrength int64
}

// Engine fights battles. It keeps its memory between them, so one that is reused allocates nothing.
// The zero Engine is ready. It is not safe for use by two goroutines at once.
type Engine struct {
	set      *content.Set
	dice     *dice.Stream
	log      *Log // nil unless the battle is being recorded
	now      int32
	floorAt  int32
	sides    [2]side
	units    [maxUnits]unit
	count    UnitID
	powers   []power
	watchers [ability.TriggerCount][]int16 // the powers that answer others' events, in the order of joining
	// heard has, for each unit, a bit for each trigger that someone may answer. watched has those that have watchers.
	heard   [maxUnits]uint32
	watched uint32
	queue   []firing
	current int16 // the firing being carried out, or noFiring

	longestChain int
}

// Outcome is how a battle ended.
type Outcome struct {
	Won   bool // by the first side; a draw counts
	Ticks int
	// Left is how much of each side's starting health still stands, summons apart, in thousandths.
	Left [2]int
	// Killed has bit i set if the second side's demon i was dead at the end.
	Killed uint16
	// FloorBurned says that the battle lasted until the floor burned.
	FloorBurned bool
	// LongestChain is the most firings that one cause set off.
	LongestChain int
}

// Fight plays a battle. Only what says "random" or "up to" draws from the dice.
func (e *Engine) Fight(set *content.Set, first, second *Team, d *dice.Stream) Outcome {
	e.log = nil
	return e.fight(set, first, second, d)
}

// Record plays the same battle as [Engine.Fight], and returns all that happened in it.
func Record(set *content.Set, first, second *Team, d *dice.Stream) *Log {
	e := Engine{log: &Log{}}
	e.log.Outcome = e.fight(set, first, second, d)
	return e.log
}

func (e *Engine) fight(set *content.Set, first, second *Team, d *dice.Stream) Outcome {
	e.dice = d
	e.setUp(set, [2]*Team{first, second})
	for id := range e.count {
		e.raiseOwn(event{trigger: ability.Start, subject: id, other: Nobody})
	}
	e.drain()
	for !e.over() {
		e.tick()
	}
	return e.outcome(len(first.Demons), len(second.Demons))
}

func (e *Engine) over() bool { return e.sides[First].standing == 0 || e.sides[Second].standing == 0 }

// tick advances a tenth of a second: on a whole second the statuses and the floor, and then the turns.
func (e *Engine) tick() {
	e.now++
	if e.now%ability.TicksPerSecond == 0 {
		if e.passSecond(); e.over() {
			return
		}
	}
	for id, count := firstDemon, e.count; id < count; id++ {
		u := &e.units[id]
		if !u.alive || u.status[ability.Stun] >= e.now {
			continue
		}
		percent := int32(100)
		if u.status[ability.Haste] >= e.now {
			percent += ability.HastePercent
		}
		if u.status[ability.Chill] >= e.now {
			percent -= ability.ChillPercent
		}
		if u.meter += min(u.speed*percent, fullMeter); u.meter < fullMeter {
			continue
		}
		u.meter -= fullMeter
		e.takeTurn(id)
		if e.drain(); e.over() {
			return
		}
	}
}

func (e *Engine) takeTurn(id UnitID) {
	if e.log != nil {
		e.note(Entry{Kind: TakesTurn, Target: id})
	}
	e.raise(event{trigger: ability.Turn, subject: id, other: Nobody})
}

// passSecond deals all of one second's burn, poison and floor before anything answers them.
func (e *Engine) passSecond() {
	for id, count := firstDemon, e.count; id < count; id++ {
		u := &e.units[id]
		enemyRules := &e.sides[u.side.Opponent()].rules
		if burn := u.status[ability.Burn]; burn > 0 && u.alive {
			e.damage(Nobody, id, burn, BurnDamage)
			if u.alive && !enemyRules.Has(ability.BurnLasts) {
				u.status[ability.Burn] -= (burn + ability.BurnFadesBy - 1) / ability.BurnFadesBy
				if e.log != nil {
					e.note(Entry{Kind: Fades, Target: id})
				}
			}
		}
		if poison := u.status[ability.Poison]; poison > 0 && u.alive {
			if enemyRules.Has(ability.PoisonTwice) {
				poison *= 2
			}
			e.damage(Nobody, id, poison, PoisonDamage)
		}
		if e.now >= e.floorAt && u.alive {
			e.damage(Nobody, id, e.floorDamage(u), FloorBurn)
		}
	}
	e.drain()
}

func (e *Engine) floorDamage(u *unit) int32 {
	if e.now >= timeLimit {
		return u.health
	}
	seconds := (e.now-e.floorAt)/ability.TicksPerSecond + 1
	return int32(ability.Share(int64(FloorDamage*seconds), int64(100-e.sides[u.side].rules.Get(ability.FloorMercy))))
}

func (e *Engine) outcome(firstCount, secondCount int) Outcome {
	outcome := Outcome{Won: e.sides[Second].standing == 0, Ticks: int(e.now), FloorBurned: e.now >= e.floorAt, LongestChain: e.longestChain}
	var left [2]int64
	for i := range firstCount + secondCount {
		u := &e.units[int(firstDemon)+i]
		if u.alive {
			left[u.side] += int64(u.health)
		} else if u.side == Second {
			outcome.Killed |= 1 << (i - firstCount)
		}
	}
	for s := range left {
		outcome.Left[s] = int(min(1000, 1000*left[s]/max(1, e.sides[s].startingStrength)))
	}
	return outcome
}
