package balance_test

import (
	"fmt"
	"testing"

	"emberdeep/game/balance"
	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

func study(t *testing.T, name string, runs int, loadout func(dice.Seed) mode.Loadout) *balance.Study {
	t.Helper()
	maker, err := bot.Find(dungeon.ID, name)
	s := balance.NewStudy()
	for n := 0; err == nil && n < runs; n++ {
		seed := dice.Hashed(fmt.Sprint(n))
		_, err = s.Play(maker, seed, loadout(seed))
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func noCollection(dice.Seed) mode.Loadout { return mode.Loadout{} }

func percent(r balance.Rate) int { return 100 * r.Hits / r.Chances }

func mustLieIn(t *testing.T, what string, got, low, high int) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s is %d, want %d to %d", what, got, low, high)
	}
}

// The bounds lie around the reference figures in docs/figures.md.
func TestDepthsAreNearThoseOfTheOriginalRules(t *testing.T) {
	fresh := study(t, "greedy", 600, noCollection)
	mustLieIn(t, "p10", fresh.Depth(10), 1, 1)
	mustLieIn(t, "the median", fresh.Depth(50), 3, 3)
	mustLieIn(t, "p90", fresh.Depth(90), 6, 8)
	mustLieIn(t, "lost by floor 3", percent(fresh.Early), 30, 40)

	mythic := study(t, "greedy", 300, balance.TwoMythics)
	mustLieIn(t, "p10 with mythics", mythic.Depth(10), 6, 8)
	mustLieIn(t, "the median with mythics", mythic.Depth(50), 10, 14)
	mustLieIn(t, "p90 with mythics", mythic.Depth(90), 15, 21)
	mustLieIn(t, "lost by floor 3 with mythics", percent(mythic.Early), 0, 3)

	searching := study(t, "searching", 40, noCollection)
	mustLieIn(t, "the searching median", searching.Depth(50), 4, 8)
	mustLieIn(t, "the searching bot's defeats", searching.Defeated.Hits, 0, 0)
}

func TestThreatsTellTheOdds(t *testing.T) {
	s := study(t, "greedy", 600, noCollection)
	for threat, bounds := range [][2]int{{98, 100}, {85, 98}, {45, 70}, {0, 25}} {
		mustLieIn(t, fmt.Sprint("the win rate at ", dungeon.Threat(threat)), percent(s.Threats[threat]), bounds[0], bounds[1])
	}
}

func TestCountsAddUp(t *testing.T) {
	const runs = 100
	s := study(t, "greedy", runs, balance.TwoMythics)
	var battles balance.Rate
	for _, r := range s.Threats {
		battles.Hits, battles.Chances = battles.Hits+r.Hits, battles.Chances+r.Chances
	}
	mustLieIn(t, "battles lost", battles.Chances-battles.Hits, runs, runs)

	var sealed, offered int
	for _, id := range pact.All() {
		sealed, offered = sealed+s.Pacts[id].Picked.Hits, offered+s.Pacts[id].Picked.Chances
	}
	mustLieIn(t, "pacts offered", offered, 3*sealed, 3*sealed)
	for _, kind := range demon.Types() {
		mustLieIn(t, kind.String()+" battles", s.Types[kind].Won.Chances, max(1, s.Types[kind].Picked.Hits), s.Types[kind].Picked.Hits)
	}
}
