package dungeonbot_test

import (
	"fmt"
	"testing"

	"emberdeep/game/balance"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
)

func study(t *testing.T, name string, runs int, mythics bool) *dungeonbot.Report {
	t.Helper()
	maker, err := dungeonbot.All().Find(name)
	if err != nil {
		t.Fatal(err)
	}
	versions := dungeon.Versions()
	trial := balance.Trial{Rules: versions[len(versions)-1], Bot: maker, Setups: func(yield func(mode.Setup) bool) {
		for n := 0; n < runs && yield(mode.Setup{Kind: mode.Standard, Seed: seed(n)}); {
			n++
		}
	}}
	report, err := (&dungeonbot.Study{Mythics: mythics}).Measure(trial)
	if err != nil {
		t.Fatal(err)
	}
	return report.(*dungeonbot.Report)
}

func percent(r balance.Rate) int { return 100 * r.Hits / r.Chances }

func mustLieIn[N int | int64](t *testing.T, what string, got, low, high N) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s is %d, want %d to %d", what, got, low, high)
	}
}

// The bounds lie around the figures in docs/figures.md.
func TestDepthsAreNearTheDocumentedOnes(t *testing.T) {
	fresh := study(t, "greedy", 600, false)
	mustLieIn(t, "p10", fresh.Percentile(10), 2, 4)
	mustLieIn(t, "the median", fresh.Percentile(50), 4, 5)
	mustLieIn(t, "p90", fresh.Percentile(90), 6, 8)
	mustLieIn(t, "lost by floor 3", percent(fresh.Early), 5, 15)

	mythic := study(t, "greedy", 300, true)
	mustLieIn(t, "p10 with mythics", mythic.Percentile(10), 6, 8)
	mustLieIn(t, "the median with mythics", mythic.Percentile(50), 10, 14)
	mustLieIn(t, "p90 with mythics", mythic.Percentile(90), 15, 21)
	mustLieIn(t, "lost by floor 3 with mythics", percent(mythic.Early), 0, 3)

	searching := study(t, "searching", 40, false)
	mustLieIn(t, "the searching median", searching.Percentile(50), 4, 8)
	mustLieIn(t, "the searching bot's defeats", searching.Defeated.Hits, 0, 2) // it cannot foresee a Babbler
}

func TestThreatsTellTheOdds(t *testing.T) {
	s := study(t, "greedy", 600, false)
	for threat, bounds := range [][2]int{{98, 100}, {85, 98}, {60, 85}, {0, 50}} {
		mustLieIn(t, fmt.Sprint("the win rate at ", dungeon.Threat(threat)), percent(s.Threats[threat].Won), bounds[0], bounds[1])
	}
}

func TestCountsAddUp(t *testing.T) {
	const runs = 100
	s := study(t, "greedy", runs, true)
	var battles balance.Rate
	for _, r := range s.Threats {
		battles.Hits, battles.Chances = battles.Hits+r.Won.Hits, battles.Chances+r.Battles
	}
	mustLieIn(t, "battles lost", battles.Chances-battles.Hits, runs, runs)

	var sealed, offered int
	for id := range s.Pacts {
		sealed, offered = sealed+s.Pacts[id].Picked.Hits, offered+s.Pacts[id].Picked.Chances
	}
	mustLieIn(t, "pacts offered", offered, 3*sealed, 3*sealed)
	for kind := range s.Types {
		mustLieIn(t, s.Types[kind].Name+" battles", s.Types[kind].Won.Chances, max(1, s.Types[kind].Picked.Hits), s.Types[kind].Picked.Hits)
	}
}
