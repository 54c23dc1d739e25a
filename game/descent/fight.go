package descent

import (
	"slices"
	"sync"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// engines spares each battle the allocation of an engine. What one held before never matters.
var engines = sync.Pool{New: func() any { return new(combat.Engine) }}

func (r *Run) checkFight(Choice, mode.Loadout) error {
	switch fielded := r.Fielded(); {
	case fielded == 0:
		return msg.Text("put a demon on the field first")
	case len(r.Team)-fielded > r.BenchSize():
		return msg.New("the bench holds only %d now: field, feed or release a demon first", r.BenchSize())
	case slices.ContainsFunc(r.Team, Demon.NeedsForm):
		return errNeedsForm
	}
	return nil
}

// BattleDice returns the dice of the battle that begins in a state. They are the same behind
// each door of a floor, and differ for each try at a boss.
func (r *Run) BattleDice(s *State) *dice.Stream {
	return dice.New(r.Seed, "descent battle", int64(s.Floor), int64(s.Lives))
}

// Lineups returns both sides of the battle behind the chosen door.
func (s *State) Lineups() (team, foes combat.Team) {
	return s.Lineup(), s.EnemyLineup(s.FoesAt(s.Chosen()))
}

// LastBattle returns all that happened in the battle that began in [Run].BeforeFight, or nil before the first.
func (r *Run) LastBattle() *combat.Log {
	if r.BeforeFight == nil {
		return nil
	}
	return r.Battle(r.BeforeFight)
}

// Battle returns all that would happen in the battle that begins in a state. It is for looking back.
func (r *Run) Battle(s *State) *combat.Log {
	team, foes := s.Lineups()
	return combat.Record(r.Set, &team, &foes, r.BattleDice(s))
}

func (r *Run) fight(Choice, mode.Loadout) {
	before := r.State
	r.BeforeFight, r.BeforeSpoils = &before, r.LatestSpoils
	team, foes := r.Lineups()
	engine := engines.Get().(*combat.Engine)
	outcome := engine.Fight(r.Set, &team, &foes, r.BattleDice(&before))
	engines.Put(engine)

	r.State = *before.After(outcome)
	r.tallyFight(&before, &team, outcome)
	fought := Fought{Floor: r.Floor, Won: outcome.Won, Ticks: outcome.Ticks, Lives: r.Lives}
	if r.BossFloor() {
		fought.Boss = r.Act.Boss
	}
	r.emit(fought)
	if r.Phase == Looting {
		offered := r.State
		r.LatestSpoils = &offered
	}
	if r.Lives == 0 {
		r.defeat()
	}
}

// After returns the state that follows if the battle behind the chosen door ends that way.
func (s *State) After(outcome combat.Outcome) *State {
	next, kind := *s, s.Chosen().Kind
	if next.Lost = !outcome.Won; next.Lost {
		next.Lives--
	}
	switch {
	case next.Lives == 0:
	case next.Lost && kind == BossDoor:
		next.Act.Wounds = min(next.Act.Wounds+1, mostWounds)
	case next.Lost:
		next.offerSpoils(outcome, 1)
	case s.Floor == content.FloorCount:
		next.Cleared, next.Phase = s.Floor, Victorious
	default:
		next.offerSpoils(outcome, s.SpoilsAt(kind))
		if kind == EliteDoor {
			next.Elites++
		}
		if kind == BossDoor {
			next.Lives = min(next.Lives+1-s.Rule(ability.NoBossLife), MaxLives)
		}
	}
	return &next
}

// SpoilsAt is how many of the beaten may be taken after a win behind a kind of door.
func (s *State) SpoilsAt(kind DoorKind) int {
	picks := usualSpoils + s.Rule(ability.ExtraSpoils)
	if kind != FightDoor {
		picks += s.Rule(ability.EliteSpoils)
	}
	return picks
}

// offerSpoils offers the enemies that were killed, apart from bosses and summons.
func (s *State) offerSpoils(outcome combat.Outcome, picks int) {
	s.Phase, s.Spoils, s.Cleared = Looting, nil, s.Floor
	for i, foe := range InCellOrder(s.FoesAt(s.Chosen())) {
		if outcome.Killed&(1<<i) != 0 && s.Set.Type(foe.Type) != nil {
			foe.Bonus = 0
			s.Spoils = append(s.Spoils, foe)
		}
	}
	s.Picks = min(picks, len(s.Spoils))
}
