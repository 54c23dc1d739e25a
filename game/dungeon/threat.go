package dungeon

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
)

// Threat is a rough reading of the next fight, from the numbers on the cards.
// It never simulates, so it can be wrong either way.
type Threat int

// The threats, from the least.
const (
	ThreatLow Threat = iota
	ThreatFair
	ThreatHigh
	ThreatDeadly
)

var threatNames = [...]msg.Text{"low", "fair", "high", "deadly"}

// String returns the threat's lower-case name in English.
func (t Threat) String() string { return string(threatNames[t]) }

// In implements [msg.Words].
func (t Threat) In(language msg.Language) string { return threatNames[t].In(language) }

// The least odds, in percent, for each threat. docs/figures.md has the win rates that they give.
const (
	lowOdds  = 140
	fairOdds = 105
	highOdds = 80
)

// Force is what one side brings to a fight.
type Force struct {
	HP int64
	// Damage is what the side is reckoned to deal in 100 ticks. Healing counts as damage.
	Damage int64
	// Thorns is the part of Damage that its thorns give back.
	Thorns int64
}

// Forecast is the two forces that a threat is read from.
type Forecast struct {
	Team, Enemies Force
	// Harmless means that nobody in the team starts any damage.
	Harmless bool
}

// Threat reads the next fight with the team as it stands. With nobody placed it is deadly.
func (r *Run) Threat() Threat { return r.Forecast().Threat() }

// Forecast weighs the next fight with the team as it stands.
func (r *Run) Forecast() Forecast {
	team, enemies := shown(r.Team(), battle.NewEngine(r.Pacts)), shown(r.NextEnemies(), battle.NewEngine(nil))
	return Forecast{Team: forceOf(team, enemies), Enemies: forceOf(enemies, team), Harmless: battle.Harmless(team)}
}

// Threat compares how long the team would last with how long the enemies would.
func (f Forecast) Threat() Threat {
	switch odds := f.hpPercent() * f.damagePercent() / 100; {
	case f.Harmless:
		return ThreatDeadly
	case odds >= lowOdds:
		return ThreatLow
	case odds >= fairOdds:
		return ThreatFair
	case odds >= highOdds:
		return ThreatHigh
	}
	return ThreatDeadly
}

func (f Forecast) hpPercent() int64     { return 100 * f.Team.HP / max(1, f.Enemies.HP) }
func (f Forecast) damagePercent() int64 { return 100 * f.Team.Damage / max(1, f.Enemies.Damage) }

// Cause is what does most to make a threat what it is.
type Cause int

// The causes.
const (
	EvenMatch Cause = iota
	NoDamage
	EnemyThorns
	EnemyHP
	EnemyDamage
	TeamHP
	TeamDamage
)

const (
	// notableThorns is the share of the enemies' damage, in percent, from which thorns are named as the cause.
	notableThorns = 25
	// evenMargin is how far apart, in percent, two sides can be and still be called even.
	evenMargin = 10
)

// Cause returns what drives the threat.
func (f Forecast) Cause() Cause {
	lead, lag := max(f.hpPercent(), f.damagePercent()), min(f.hpPercent(), f.damagePercent())
	switch threat := f.Threat(); {
	case f.Harmless:
		return NoDamage
	case threat > ThreatLow && 100*f.Enemies.Thorns >= notableThorns*f.Enemies.Damage:
		return EnemyThorns
	case lead <= 100+evenMargin && lag >= 100-evenMargin:
		return EvenMatch
	case threat >= ThreatHigh && lag == f.hpPercent():
		return EnemyHP
	case threat >= ThreatHigh:
		return EnemyDamage
	case lead == f.hpPercent():
		return TeamHP
	}
	return TeamDamage
}

func shown(side []Fighter, engine *battle.Engine) []battle.Unit {
	units := Units(side)
	for i, u := range units {
		units[i].Stats = engine.Shown(u)
	}
	return units
}

const (
	blockedPercent = 50
	// thornsPercent is under 100 because thorns do not answer a killing blow.
	thornsPercent = 75
)

func forceOf(side, opponents []battle.Unit) (force Force) {
	for i, u := range side {
		force.HP += u.HP
		force.Damage += turnDamage(u, opponents) * activePercent(side, i) / 100
	}
	for _, u := range side {
		if u.Type.Species().Ability == demon.Thorns {
			force.Thorns += u.Attack * hitsOn(u, side, force.HP, opponents) * thornsPercent / (100 * 100)
		}
	}
	force.Damage += force.Thorns
	return force
}

// hitsOn returns the direct hits that one demon of a side takes in 10,000 ticks.
// A sweep lands on it every time, and other blows in proportion to its share of the side's HP.
func hitsOn(target battle.Unit, side []battle.Unit, sideHP int64, attackers []battle.Unit) (hits int64) {
	swept := target.Slot.Front() || !slices.ContainsFunc(side, func(u battle.Unit) bool { return u.Slot.Front() })
	for i, u := range attackers {
		turns := 100 * activePercent(attackers, i) / int64(battle.Period(u.Speed))
		switch ability := u.Type.Species().Ability; {
		case ability == demon.HitAll, ability == demon.HitFront && swept:
			hits += turns
		case ability.HitsDirectly():
			hits += turns * target.HP / sideHP
		}
	}
	return hits
}

func activePercent(side []battle.Unit, index int) int64 {
	if battle.Blocked(side, index) {
		return blockedPercent
	}
	return 100
}

// turnDamage returns what a demon's own turns are worth in 100 ticks.
func turnDamage(u battle.Unit, targets []battle.Unit) int64 {
	return u.Attack * reach(u, targets) / int64(battle.Period(u.Speed))
}

// reach is what one turn is worth, as a percentage of the attack on the card.
func reach(u battle.Unit, targets []battle.Unit) int64 {
	switch u.Type.Species().Ability {
	case demon.HitAll:
		return 30 + 70*int64(len(targets))
	case demon.HitFront:
		return 50 + 35*int64(len(targets))
	case demon.PoisonStrong:
		return 250
	case demon.HitRandom:
		return 50
	case demon.Thorns:
		return 0
	default:
		return 100
	}
}
