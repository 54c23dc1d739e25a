package profile_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

var slot = demon.Kind{Type: demon.Gnasher, Rarity: demon.Common}

func gnasher(hp int64) *demon.Demon {
	return &demon.Demon{Kind: slot, Stats: demon.Stats{HP: hp, Attack: 11, Speed: 9}}
}

func run(id mode.RecordID, seed dice.Seed, payout mode.Payout) profile.Entry {
	return profile.Entry{
		ID: id, Run: profile.RunLabel{Mode: "dungeon", Kind: mode.Standard, Seed: seed},
		Result: mode.Result{Outcome: "extracted", Payout: payout},
	}
}

func saving(id mode.RecordID, hp int64, replaces ...mode.RecordID) profile.Entry {
	e := run(id, dice.Seed(id), mode.Payout{Demon: gnasher(hp)})
	e.Replaces = replaces
	return e
}

func training(origin mode.RecordID, steps int, hp, souls int64) profile.Entry {
	return profile.Entry{
		ID: mode.RecordID(fmt.Sprint(origin, "+", steps)), Origin: origin, Steps: steps,
		Result: mode.Result{Payout: mode.Payout{Demon: gnasher(hp)}, Spent: souls},
	}
}

func TestLevels(t *testing.T) {
	for xp, level := range map[int64]int{0: 1, 249: 1, 250: 2, 784: 2, 785: 3, 1531: 3, 1532: 4, 9385: 9, 9386: 10} {
		if got := profile.LevelAt(xp); got != level {
			t.Errorf("%d XP is level %d, want %d", xp, got, level)
		}
	}
	for level := 1; level <= 300; level++ {
		if got, want := profile.XPFor(level), int64(math.Ceil(250*math.Pow(float64(level-1), 1.65))); got != want {
			t.Errorf("level %d needs %d XP, want %d", level, got, want)
		}
	}
}

func TestASeedPaysOnceAtItsBestAndCostsOnceAtItsDearest(t *testing.T) {
	poor, rich := run("a", "S", mode.Payout{XP: 15, Souls: 9, Demon: gnasher(130)}), run("b", "S", mode.Payout{XP: 90, Souls: 40})
	poor.Spent, rich.Spent = 20, 10
	p := profile.New(poor, rich, rich, run("c", "T", mode.Payout{XP: 1, Souls: 1}))
	if p.XP() != 91 || p.Souls() != 21 || p.Runs() != 3 || len(p.Demons()) != 0 {
		t.Errorf("got %s", describe(p))
	}
}

func TestPracticeCountsOnlyAsARun(t *testing.T) {
	practice := run("a", "S", mode.Payout{})
	practice.Run.Kind, practice.MainScore, practice.Beaten = mode.Practice, 9, 1
	p := profile.New(practice)
	if _, paid := p.Paid("dungeon", "S"); paid || p.Runs() != 1 || p.BestFloor() != 0 || p.Beaten() != 0 {
		t.Errorf("got %s", describe(p))
	}
}

func TestAnOpenRunsSpendingAndFloorCountOnce(t *testing.T) {
	p := profile.New(run("a", "S", mode.Payout{Souls: 25}))
	open := run("", "T", mode.Payout{})
	open.Outcome, open.Spent, open.MainScore = "", 10, 3
	p.SetOpen(open)
	whileOpen := [2]int64{p.Souls(), int64(p.BestFloor())}

	open.ID, open.Outcome = "b", "defeated"
	p.Add(open)
	p.SetOpen(open)
	if ended := [2]int64{p.Souls(), int64(p.BestFloor())}; whileOpen != [2]int64{15, 3} || ended != whileOpen {
		t.Errorf("Souls and floor: %v while open, %v once lost", whileOpen, ended)
	}
}

func TestSoulsSpentOnTwoMachinesLeaveADebt(t *testing.T) {
	p := profile.New(run("a", "S", mode.Payout{Souls: 10}), training("x", 1, 105, 8), training("x", 1, 105, 8), training("y", 1, 105, 8))
	if p.Souls() != -6 {
		t.Errorf("got %d Souls", p.Souls())
	}
}

func TestWhatASlotShows(t *testing.T) {
	for name, c := range map[string]struct {
		entries []profile.Entry
		want    mode.RecordID
	}{
		"the strongest":                   {[]profile.Entry{saving("a", 110), saving("b", 120)}, "b"},
		"of equals, the lowest hash":      {[]profile.Entry{saving("b", 110), saving("a", 110)}, "a"},
		"a weaker one saved on purpose":   {[]profile.Entry{saving("a", 130), saving("b", 110, "a")}, "b"},
		"the end of a line of successors": {[]profile.Entry{saving("a", 130), saving("b", 120, "a"), saving("c", 110, "b")}, "c"},
		"the furthest step of training":   {[]profile.Entry{saving("a", 110), training("a", 2, 112, 3), training("a", 1, 111, 2)}, "a+2"},
		"no step of a replaced demon":     {[]profile.Entry{saving("a", 120), saving("b", 110, "a"), training("a", 1, 121, 2)}, "b"},
	} {
		if shown, _ := profile.New(c.entries...).Demon(slot); shown.Record != c.want {
			t.Errorf("%s: shows %q, want %q", name, shown.Record, c.want)
		}
	}
}

func TestAchievementsCountOneRecordOrALifetime(t *testing.T) {
	a, b := saving("a", 110), saving("b", 110)
	a.Tallies, b.Tallies = mode.Tallies{"wins": 3}, mode.Tallies{"wins": 4}
	p := profile.New(a, b)
	for achievement, want := range map[mode.Achievement]int64{
		{Tally: "wins", Goal: 5}:                 4,
		{Tally: "wins", Goal: 5, Lifetime: true}: 5,
		{Tally: profile.TallyDemons, Goal: 5}:    1,
		{Tally: profile.TallyMythics, Goal: 1}:   0,
	} {
		if got := p.Progress(achievement); got != want || p.Earned(achievement) != (want == achievement.Goal) {
			t.Errorf("%+v stands at %d, want %d", achievement, got, want)
		}
	}
}

func describe(p *profile.Profile) string {
	paid, _ := p.Paid("dungeon", "A")
	return fmt.Sprint(p.XP(), p.Souls(), p.Runs(), p.BestFloor(), p.Beaten(), paid.ID, p.Occupants(slot),
		p.Progress(mode.Achievement{Tally: "wins", Goal: 1000}), p.Progress(mode.Achievement{Tally: "wins", Goal: 1000, Lifetime: true}))
}

// drawEntry draws from few seeds, origins and numbers, so that twins, ties and replacements abound.
func drawEntry(t *rapid.T, id mode.RecordID) profile.Entry {
	small := func(label string) int64 { return rapid.Int64Range(0, 3).Draw(t, label) }
	origins := rapid.SampledFrom([]mode.RecordID{"0", "1", "2", "3"})
	e := training(origins.Draw(t, "origin"), 1+int(small("steps")), 110+small("hp"), small("spent"))
	if e.ID = id; rapid.IntRange(0, 3).Draw(t, "sort") > 0 {
		e.Origin, e.Steps = "", 0
		e.Run = profile.RunLabel{
			Mode: "dungeon", Seed: rapid.SampledFrom([]dice.Seed{"A", "B", "C"}).Draw(t, "seed"),
			Kind: rapid.SampledFrom([]mode.Kind{mode.Standard, mode.Daily, mode.Practice}).Draw(t, "kind"),
		}
		e.Payout.XP, e.Payout.Souls, e.Score = small("xp"), small("souls"), small("score")
		e.MainScore, e.Beaten, e.Tallies = int(small("floor")), demon.RaritySet(small("beaten")), mode.Tallies{"wins": small("wins")}
		e.Replaces = rapid.SliceOfN(origins, 0, 2).Draw(t, "replaces")
	}
	return e
}

func TestTheProfileIsTheSameForAnyOrderOfItsRecords(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entries := make([]profile.Entry, rapid.IntRange(2, 14).Draw(t, "records"))
		for i := range entries {
			entries[i] = drawEntry(t, mode.RecordID(fmt.Sprint(i)))
		}
		want := profile.New(entries...)

		got := profile.New()
		for _, e := range rapid.Permutation(slices.Concat(entries, entries[:2])).Draw(t, "order") {
			got.Add(e)
			got.Demons() // fills the caches that the next record must clear
		}
		if describe(got) != describe(want) || !slices.Equal(got.Demons(), want.Demons()) {
			t.Fatalf("got %s, want %s", describe(got), describe(want))
		}
	})
}

func TestAVictoryOpensTheNextDepthOfItsMode(t *testing.T) {
	run := func(id mode.RecordID, kind mode.Kind, depth int, outcome mode.Outcome) profile.Entry {
		label := profile.RunLabel{Mode: "deep", Kind: kind, Seed: dice.Seed(id), Depth: depth}
		return profile.Entry{ID: id, Run: label, Result: mode.Result{Outcome: outcome}}
	}
	p, totals := profile.New(), profile.Totals{}
	for _, step := range []struct {
		entry profile.Entry
		open  int
	}{
		{run("lost", mode.Standard, 0, "defeated"), 0},
		{run("practised", mode.Practice, 5, mode.Victory), 0},
		{run("first", mode.Standard, 0, mode.Victory), 1},
		{run("second", mode.Standard, 1, mode.Victory), 2},
		{run("again", mode.Standard, 0, mode.Victory), 2},
	} {
		p.Add(step.entry)
		totals, _ = totals.With(step.entry, profile.Settlement{})
		for depth := range 4 {
			needs := run("", mode.Standard, depth, "").Run.Needs()
			if open := depth <= step.open; p.Meets(needs) != open || totals.Meets(needs) != open {
				t.Errorf("after %s, depth %d is open to the profile: %v, and to its totals: %v", step.entry.ID, depth, p.Meets(needs), totals.Meets(needs))
			}
		}
	}
	if p.OpenDepth("other") != 0 || !profile.New().Meets(run("", mode.Practice, 9, "").Run.Needs()) {
		t.Error("another mode's depth is open, or practice is not")
	}
}

func TestAnAchievementCanCountDifferentTallies(t *testing.T) {
	p := profile.New(
		profile.Entry{ID: "a", Result: mode.Result{Tallies: mode.Tallies{"boss.ash": 3, "mark.ash": 1}}},
		profile.Entry{ID: "b", Result: mode.Result{Tallies: mode.Tallies{"boss.ash": 1, "boss.bone": 1}}},
	)
	if got := p.Progress(mode.Achievement{Tally: "boss.", Goal: 9, Different: true}); got != 2 {
		t.Errorf("%d different bosses are counted, want 2", got)
	}
}
