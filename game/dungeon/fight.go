package dungeon

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/dice"
	"emberdeep/game/msg"
	"emberdeep/game/pact"
)

// Fight is all that decides one battle.
type Fight struct {
	Seed    dice.Seed `json:"seed"`
	Floor   int       `json:"floor"`
	Pacts   []pact.ID `json:"pacts,omitempty"`
	Team    []Fighter `json:"team"`    // in slot order, before pacts
	Enemies []Fighter `json:"enemies"` // in slot order, after Terror
	Won     bool      `json:"won"`
}

// Terror returns the fight's Terror.
func (f Fight) Terror() Terror { return TerrorAt(f.Floor, len(f.Pacts)) }

// Rolls returns the fight's random draws, from their start.
func (f Fight) Rolls() *dice.Stream { return dice.New(f.Seed, "dungeon battle", int64(f.Floor)) }

// Log fights the battle again, blow by blow.
func (f Fight) Log() battle.Log {
	return battle.NewEngine(f.Pacts).Record(Units(f.Team), Units(f.Enemies), f.Rolls())
}

// Matchup returns the next fight with the team as it stands, not yet fought.
func (r *Run) Matchup() Fight {
	return Fight{Seed: r.Seed, Floor: r.Floor, Pacts: slices.Clone(r.Pacts), Team: r.Team(), Enemies: r.NextEnemies()}
}

// FloorXP returns the XP that a win on a floor stakes.
func FloorXP(floor int) int64 { return 10 + 5*int64(floor) }

func (r *Run) checkFight() error {
	size := r.count(Member.Placed)
	switch least, most := r.TeamSize(); {
	case size < least && least == most:
		return msg.Count(least, "a run starts with exactly %d demon", "a run starts with exactly %d demons")
	case size < least:
		return msg.Count(least, "the warband needs at least %d demon", "the warband needs at least %d demons")
	case size > most:
		return msg.Count(most, "the warband holds only %d demon now: send one to the bench", "the warband holds only %d demons now: send one to the bench")
	}
	return nil
}

func (r *Run) fight() {
	f := r.Matchup()
	engine := battle.NewEngine(f.Pacts)
	result := engine.Fight(Units(f.Team), Units(f.Enemies), f.Rolls())
	engine.Release()
	f.Won = result.Won
	r.LastFight = f
	r.emit(Fought{f})
	if !f.Won {
		// The roster stays as it was, for the post-mortem.
		r.Haul = r.DefeatPay()
		r.end(Defeated)
		return
	}

	r.tallyWin(f, result)
	r.nextFloor()
	if r.Cleared()%PactInterval == 0 {
		r.offerPacts()
	}
}

// nextFloor settles the roster that fought, and puts the beaten on offer.
func (r *Run) nextFloor() {
	r.StakedXP += FloorXP(r.Floor)
	r.StakedSouls += int64(r.count(func(m Member) bool { return m.Source == FromOffer && !m.Placed() }))
	r.Reinforced = r.Reinforced || r.Floor > 1 && r.hasCalled()
	r.ExtraRoom = 0

	r.Roster = slices.DeleteFunc(r.Roster, func(m Member) bool { return !m.Placed() })
	for i := range r.Roster {
		r.Roster[i].Source = FromTeam
	}
	for _, foe := range r.Foes {
		r.Beaten = r.Beaten.With(foe.Rarity)
		r.enlist(Member{Fighter: Fighter{Demon: foe.Demon, Slot: Benched}, Source: FromOffer})
	}
	r.Floor++
	r.Foes = r.edition.dealFloor(r.Seed, r.Floor, &r.opening)
}
