package dungeon

import (
	"emberdeep/game/battle"
	"emberdeep/game/demon"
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

// String returns the threat's lower-case name.
func (t Threat) String() string { return [...]string{"low", "fair", "high", "deadly"}[t] }

// The least odds, in percent, for each threat. docs/figures.md has the win rates that they give.
const (
	lowOdds  = 140
	fairOdds = 105
	highOdds = 80
)

// Threat reads the next fight with the team as it stands. With nobody placed it is deadly.
func (r *Run) Threat() Threat {
	switch odds := r.odds(); {
	case odds >= lowOdds:
		return ThreatLow
	case odds >= fairOdds:
		return ThreatFair
	case odds >= highOdds:
		return ThreatHigh
	}
	return ThreatDeadly
}

// odds is how long the team would last, as a percentage of how long the enemies would.
func (r *Run) odds() int64 {
	team, enemies := shown(r.Team(), battle.NewEngine(r.Pacts)), shown(r.NextEnemies(), battle.NewEngine(nil))
	if battle.Harmless(team) {
		return 0
	}
	return 100 * endurance(team, enemies) / endurance(enemies, team)
}

func shown(side []Fighter, engine *battle.Engine) []battle.Unit {
	units := Units(side)
	for i, u := range units {
		units[i].Stats = engine.Shown(u)
	}
	return units
}

// endurance is a side's HP over the pressure on it, in hundredths of a tick.
func endurance(side, opponents []battle.Unit) int64 {
	var hp, pressure int64
	for _, u := range side {
		hp += u.HP
	}
	for i, u := range opponents {
		ticksPerTurn := int64(battle.Period(u.Speed))
		if u.Type.Species().Ability == demon.Thorns {
			ticksPerTurn = ticksPerThorn
		}
		perTick := u.Attack * reach(u, side) / ticksPerTurn
		if battle.Blocked(opponents, i) {
			perTick = perTick * blockedPercent / 100
		}
		pressure += perTick
	}
	return max(1, 100*100*hp/max(1, pressure))
}

const (
	ticksPerThorn  = 10
	blockedPercent = 50
)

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
	default:
		return 100
	}
}
