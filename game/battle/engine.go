// Package battle fights the Dungeon's battles.
//
//	engine := battle.NewEngine(setup.Pacts)
//	result := engine.Fight(setup.Team, setup.Enemies, rolls) // the outcome alone
//	log := engine.Record(setup.Team, setup.Enemies, rolls)   // with every event
//
// An Engine trusts its input: pass anything from outside through Setup.Validate.
package battle

import (
	"slices"
	"sync"

	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

// MaxTicks is the length of the longest battle. To reach its end without winning is to lose.
const MaxTicks = 1000

// usualEvents is room for the events of an ordinary battle.
const usualEvents = 400

// Result is how a battle ended. HP is by index in the team and in the enemies.
type Result struct {
	Won     bool         `json:"won"`
	Ticks   int          `json:"ticks"`
	TeamHP  [Slots]int64 `json:"team_hp"`
	EnemyHP [Slots]int64 `json:"enemy_hp"`
}

// Engine fights any number of battles under one set of pacts. It is scratch
// space for one goroutine, and must not be copied.
type Engine struct {
	team, enemies army
	schedule      schedule
	rolls         Roller
	recording     bool
	events        []Event
}

var noPacts = pact.Combine(nil)

// released holds engines for reuse. Each is kilobytes of scratch, and a replay needs dozens.
var released = sync.Pool{New: func() any { return new(Engine) }}

// NewEngine returns an engine in which the player has the given pacts.
func NewEngine(pacts []pact.ID) *Engine {
	e := released.Get().(*Engine)
	e.team.init(Player, pact.Combine(pacts), &e.enemies)
	e.enemies.init(Enemy, noPacts, &e.team)
	return e
}

// Release hands the engine's memory to a later [NewEngine]. It is optional, and the engine must not be used after it.
func (e *Engine) Release() {
	*e = Engine{}
	released.Put(e)
}

// Fight plays a battle between two valid sides, neither empty. It draws from
// rolls only for Babblers.
//
// It allocates nothing, except to grow its scratch the first time that a demon
// carries more than 32 poison stacks.
func (e *Engine) Fight(team, enemies []Unit, rolls Roller) Result {
	e.rolls = rolls
	e.team.reset(team)
	e.enemies.reset(enemies)
	e.schedule.start(&e.team, &e.enemies)
	e.play()

	result := Result{Won: e.team.living != 0 && e.enemies.living == 0, Ticks: int(e.schedule.end.tick())}
	for i := range team {
		result.TeamHP[i] = e.team.fighters[i].hp
	}
	for i := range enemies {
		result.EnemyHP[i] = e.enemies.fighters[i].hp
	}
	return result
}

// Record plays a battle as Fight does, and keeps its events.
func (e *Engine) Record(team, enemies []Unit, rolls Roller) Log {
	e.recording, e.events = true, make([]Event, 0, usualEvents)
	result := e.Fight(team, enemies, rolls)
	log := Log{Result: result, Team: slices.Clone(team), Enemies: slices.Clone(enemies), Events: e.events}
	e.recording, e.events = false, nil
	for i := range log.Team {
		log.Team[i].HP, log.Team[i].Speed = e.team.fighters[i].maxHP, e.team.fighters[i].speed
	}
	return log
}

// Shown returns the stats on the card of a player's demon: max HP and speed
// after pacts, and as Attack what one use of its ability does, at most for a
// Babbler, without the bonuses that depend on a target or a death. For an
// enemy's card, ask an engine with no pacts.
func (e *Engine) Shown(u Unit) demon.Stats {
	var f fighter
	f.enter(&u, &e.team)
	shown := demon.Stats{HP: f.maxHP, Attack: f.power, Speed: f.speed}
	if f.ability.HitsDirectly() {
		shown.Attack = f.direct[f.conditions].Scale(f.power)
	}
	return shown
}

// play runs every booked moment up to the end. The bookings of the dead lapse.
func (e *Engine) play() {
	s := &e.schedule
	for s.advance(); s.now <= s.end; s.advance() {
		switch f := s.owners[s.now.phase()]; {
		case f.hp == 0:
		case s.now.phase() < firstTurnPhase:
			e.pulsePoison(f)
		default:
			s.book(s.now.tick()+f.period, f.turnPhase)
			e.act(f)
		}
	}
}

// note records an event, if events are wanted. Call it once the target has changed.
func (e *Engine) note(kind EventKind, actor, target *fighter, amount, absorbed int64) {
	if e.recording {
		e.record(kind, actor, target, amount, absorbed)
	}
}

// record is apart from note so that note inlines to a single test.
//
//go:noinline
func (e *Engine) record(kind EventKind, actor, target *fighter, amount, absorbed int64) {
	e.events = append(e.events, Event{
		Tick: int(e.schedule.now.tick()), Kind: kind, Actor: actor.ref, Target: target.ref,
		Amount: amount, Absorbed: absorbed,
		HP: target.hp, Shield: target.shield, Stacks: len(target.stacks),
	})
}
