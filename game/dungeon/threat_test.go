package dungeon_test

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

func TestThreatRisesAsTheTeamWeakens(t *testing.T) {
	d := begin(t, mode.Standard)
	want(t, "with nobody", d.Threat(), dungeon.ThreatDeadly)
	d.must(place(1, 0))
	d.Roster[0].Demon = d.Foes[0].Demon
	hp := d.Foes[0].HP
	for _, c := range []struct {
		percent int64
		threat  dungeon.Threat
		cause   dungeon.Cause
	}{
		{200, dungeon.ThreatLow, dungeon.TeamHP}, {120, dungeon.ThreatFair, dungeon.TeamHP},
		{100, dungeon.ThreatHigh, dungeon.EvenMatch}, {50, dungeon.ThreatDeadly, dungeon.EnemyHP},
	} {
		d.Roster[0].HP = hp * c.percent / 100
		want(t, fmt.Sprint("a twin with ", c.percent, "% of the HP"), d.Threat(), c.threat)
		want(t, fmt.Sprint("the cause at ", c.percent, "%"), d.Forecast().Cause(), c.cause)
	}
	d.Roster[0].Demon = d.Foes[0].Demon
	d.Roster[0].Attack *= 3
	want(t, "a twin that hits harder", d.Forecast().Cause(), dungeon.TeamDamage)
	d.Roster[0].Attack = 1
	want(t, "a twin that hardly hits", d.Forecast().Cause(), dungeon.EnemyDamage)
	d.Roster[0].Demon = owned("", demon.MarrowNun, demon.Mythic).Demon
	want(t, "with only a healer", d.Threat(), dungeon.ThreatDeadly)
	want(t, "its cause", d.Forecast().Cause(), dungeon.NoDamage)
}

// facing returns a run whose team, of mythics at their top, is about to fight a floor.
func facing(seed dice.Seed, floor int, pacts []pact.ID, types ...demon.Type) *dungeon.Run {
	run := &dungeon.Run{Seed: seed, Floor: floor, Foes: dungeon.Enemies(seed, floor), Pacts: pacts}
	var team []demon.Demon
	for _, t := range types {
		team = append(team, owned("", t, demon.Mythic).Demon)
	}
	for i, f := range dungeon.Arranged(team) {
		run.Roster = append(run.Roster, dungeon.Member{ID: dungeon.MemberID(i + 1), Fighter: f})
	}
	return run
}

func wins(run *dungeon.Run) bool {
	f := run.Matchup()
	return battle.NewEngine(f.Pacts).Fight(dungeon.Units(f.Team), dungeon.Units(f.Enemies), f.Rolls()).Won
}

func TestThornsRaiseTheThreatToSweepers(t *testing.T) {
	run := facing("1A6R-8WAV-D9DY", 32, slices.Repeat([]pact.ID{pact.UnblinkingEye}, 10), slices.Repeat([]demon.Type{demon.Cinderwail}, 6)...)
	for i := range run.Roster {
		run.Roster[i].Demon = owned("", demon.Cinderwail, demon.Rare).Demon
	}
	want(t, "won", wins(run), false)
	if run.Threat() < dungeon.ThreatHigh || run.Forecast().Cause() != dungeon.EnemyThorns {
		t.Errorf("the threat is %s, from %+v", run.Threat(), run.Forecast())
	}
}

func TestALowThreatIsWonHoweverManyThornsThereAre(t *testing.T) {
	var fought, won [3][dungeon.ThreatDeadly + 1]int // by Briarbacks: none, one, more
	for n := range 6000 {
		d := dice.New(seed(n), "team")
		types := make([]demon.Type, dungeon.MaxTeam)
		for i := range types {
			types[i] = dice.OneOf(d, []demon.Type{demon.Cinderwail, demon.Scythejaw, dice.OneOf(d, demon.Types())})
		}
		floor := int(d.Between(18, 34))
		pacts := make([]pact.ID, (floor-1)/dungeon.PactInterval)
		for i := range pacts {
			pacts[i] = dice.OneOf(d, []pact.ID{pact.UnblinkingEye, dice.OneOf(d, pact.All())})
		}
		run := facing(seed(n), floor, pacts, types...)
		thorns := min(2, len(slices.DeleteFunc(slices.Clone(run.Foes), func(f dungeon.Fighter) bool { return f.Type != demon.Briarback })))
		fought[thorns][run.Threat()]++
		if wins(run) {
			won[thorns][run.Threat()]++
		}
	}
	t.Logf("won %v of %v", won, fought)
	for thorns := range fought {
		if fought, won := fought[thorns][dungeon.ThreatLow], won[thorns][dungeon.ThreatLow]; fought < 100 || 100*won < 95*fought {
			t.Errorf("against %d Briarbacks, %d of %d low threats were won", thorns, won, fought)
		}
	}
}

func TestARecruitIsComparedWithTheWeakestOfTheTeam(t *testing.T) {
	d := begin(t, mode.Standard)
	for i, rarity := range []demon.Rarity{demon.Epic, demon.Uncommon, demon.Rare, demon.Uncommon, demon.Common} {
		d.Roster[i].Demon = owned("", demon.Gnasher, rarity).Demon
	}
	_, better := d.Outclasses(d.Roster[2])
	want(t, "better than nobody", better, false)
	d.must(place(1, 0), place(2, 1))
	for i, better := range []bool{false, false, true, false, false} {
		weakest, outclassed := d.Outclasses(d.Roster[i])
		want(t, "the weakest", weakest.ID, 2)
		want(t, fmt.Sprint("demon ", i+1, " is better"), outclassed, better)
	}
}
