package dungeon_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/internal/lineup"
	"emberdeep/game/mode"
	"emberdeep/game/postmortem"
)

func TestEveryDraftHasAllThreeTypes(t *testing.T) {
	seeds := []dice.Seed{"N03R-SPNP-ZNNT"}
	for n := range 500 {
		seeds = append(seeds, seed(n))
	}
	for _, seed := range seeds {
		types := map[demon.Type]bool{}
		for _, m := range dungeon.New(mode.Standard, seed).Roster {
			types[m.Type] = true
		}
		want(t, fmt.Sprint("types in the draft of ", seed), len(types), 3)
	}
}

// winsOpening plays on from a run through the rules' own choices, trying each
// pact, each team and the automatic formation, until it has won the fair floors.
func winsOpening(t *testing.T, run *dungeon.Run) bool {
	if run.Cleared() == dungeon.FairFloors {
		return true
	}
	snapshot, err := run.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	fork := func() *trialRun {
		twin, err := slices.MaxFunc(dungeon.Versions(), byVersion).Restore(snapshot)
		if err != nil {
			t.Fatal(err)
		}
		return &trialRun{Run: twin.(*dungeon.Run), t: t}
	}
	for _, id := range run.Offer {
		next := fork()
		if next.must(choice{Do: dungeon.DoSeal, Pact: id}); winsOpening(t, next.Run) {
			return true
		}
	}
	if run.Phase() == dungeon.Sealing {
		return false
	}
	pool := lineup.PoolOf(run, mode.Loadout{})
	simulator, ranked := lineup.NewSimulator(run, pool), pool.ByPower()
	_, most := run.TeamSize()
	for set := range 1 << len(ranked) {
		team := slices.DeleteFunc(slices.Clone(ranked), func(p lineup.Pick) bool { return set&(1<<slices.Index(ranked, p)) == 0 })
		if len(team) != most || !simulator.Fight(pool.Arrange(team)).Won {
			continue
		}
		next := fork()
		for step, more := pool.Toward(pool.Arrange(team), next.Run); more; step, more = pool.Toward(pool.Arrange(team), next.Run) {
			next.must(step)
		}
		if next.must(fight); winsOpening(t, next.Run) {
			return true
		}
	}
	return false
}

func byVersion(a, b mode.Rules) int { return a.Info().Version - b.Info().Version }

func TestEveryDailyHasAWayThroughItsOpening(t *testing.T) {
	var seeds []dice.Seed
	for day := 1; day <= 31; day++ {
		seeds = append(seeds, dice.Seed(fmt.Sprintf("2026-12-%02d", day)))
	}
	for n := range 200 {
		seeds = append(seeds, seed(n))
	}
	for _, seed := range seeds {
		want(t, fmt.Sprint("a way through ", seed), winsOpening(t, dungeon.New(mode.Daily, seed)), true)
	}
}

func TestAFloorIsEasedUntilEvenAFeebleTeamBeatsIt(t *testing.T) {
	feeble := demon.Demon{Kind: demon.Kind{Type: demon.NeedleEye}, Stats: demon.Stats{HP: 20, Attack: 4, Speed: 7}}
	team := slices.Repeat([]demon.Demon{feeble}, 5)
	foes := dungeon.BeatableBy(team, "TEST", 4)
	if won := (dungeon.Fight{Team: dungeon.Arranged(team), Enemies: foes}).Log().Result.Won; !won || len(foes) >= 5 {
		t.Errorf("against %v, a win is %t", foes, won)
	}
}

// meetsAWall reports whether a fresh run of the greedy bot falls on a fair floor that no team of its
// roster beats in any formation. With a blind draft it starts with the first two demons, whatever they are.
func meetsAWall(tb testing.TB, rules mode.Rules, seed dice.Seed, blindDraft bool) bool {
	started, err := rules.Start(mode.Setup{Kind: mode.Standard, Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	maker, err := dungeonbot.All().Find("greedy")
	if err != nil {
		tb.Fatal(err)
	}
	run, player := &trialRun{Run: started.(*dungeon.Run), t: tb}, maker.New(bot.Whims(seed))
	if blindDraft {
		run.must(place(1, 0), place(2, 1), choice{Do: dungeon.DoArrange}, fight)
	}
	for run.Phase() != dungeon.Over && run.Floor <= dungeon.FairFloors {
		run.must(player.Choose(run.View(), mode.Loadout{}).(choice))
	}
	return postmortem.Search(tb.Context(), run.Run).Exhausted
}

func TestFewFreshRunsMeetAFloorThatNothingBeats(t *testing.T) {
	const runs = 500
	walls := 0
	for n := range runs {
		if meetsAWall(t, slices.MaxFunc(dungeon.Versions(), byVersion), seed(n), false) {
			walls++
		}
	}
	if 100*walls >= 2*runs {
		t.Errorf("%d of %d runs met one", walls, runs)
	}
}

func BenchmarkUnbeatableFloors(b *testing.B) {
	for _, rules := range dungeon.Versions() {
		for _, blindDraft := range []bool{false, true} {
			b.Run(fmt.Sprintf("rules=%d/blind=%t", rules.Info().Version, blindDraft), func(b *testing.B) {
				walls := 0
				for n := 0; b.Loop(); n++ {
					if meetsAWall(b, rules, seed(n), blindDraft) {
						walls++
					}
				}
				b.ReportMetric(100*float64(walls)/float64(b.N), "%runs")
			})
		}
	}
}

func BenchmarkDealingAnOpening(b *testing.B) {
	for n := 0; b.Loop(); n++ {
		dungeon.Enemies(seed(n), dungeon.FairFloors)
	}
}

func TestAnOpeningDealtFloorByFloorIsTheOneDealtAfresh(t *testing.T) {
	for i := range 50 {
		seed := dice.Hashed(strconv.Itoa(i))
		for floor, foes := range dungeon.DealtInTurn(seed) {
			if want := dungeon.Enemies(seed, floor+1); !slices.Equal(foes, want) {
				t.Errorf("floor %d of %s has %v, want %v", floor+1, seed, foes, want)
			}
		}
	}
}
