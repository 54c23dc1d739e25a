package dungeonbot_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/bot"
	"emberdeep/game/camp"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

func seed(n int) dice.Seed { return dice.Hashed(fmt.Sprint(n)) }

func TestTheSimpleBotGrowsACollectionAndGoesDeeperWithIt(t *testing.T) {
	const runs = 100
	var camp mode.Loadout
	var extracted int
	var floors [2]int
	for n := range runs {
		run := dungeon.New(mode.Standard, seed(n))
		if err := bot.Finish(dungeonbot.All()[0].New(run.Seed), run, camp, nil); err != nil {
			t.Fatal(err)
		}
		floors[2*n/runs] += run.Cleared()
		if run.Outcome == dungeon.Extracted {
			extracted++
		}
		if saved := run.Haul.Demon; saved != nil {
			if dungeon.WorthOf(*saved, camp) < dungeon.Stronger {
				t.Fatalf("run %d saves a %s that is no better", n, saved.Kind)
			}
			camp.Demons = slices.DeleteFunc(camp.Demons, func(o mode.Owned) bool { return o.Kind == saved.Kind })
			camp.Demons = append(camp.Demons, mode.Owned{Demon: *saved, Record: mode.RecordID(run.Seed), Origin: mode.RecordID(run.Seed)})
		}
	}
	if extracted < 75 || len(camp.Demons) < 15 || floors[1] <= floors[0] {
		t.Errorf("%d extractions, %d demons, and floors by half %v", extracted, len(camp.Demons), floors)
	}
}

// playNaturally drafts the strongest demon and one other, then recruits the strongest that fit.
func playNaturally(t *testing.T, run *dungeon.Run, partner int) {
	apply := func(c dungeon.Choice) {
		if _, err := run.Apply(c, mode.Loadout{}); err != nil {
			t.Fatalf("seed %s, floor %d: %v", run.Seed, run.Floor, err)
		}
	}
	for range 3 {
		bench := slices.DeleteFunc(slices.Clone(run.Roster), dungeon.Member.Placed)
		slices.SortStableFunc(bench, func(a, b dungeon.Member) int { return cmp.Compare(b.Power(), a.Power()) })
		if run.Floor == 1 {
			bench[1] = bench[partner]
		}
		_, most := run.TeamSize()
		for _, m := range bench[:most-len(run.Team())] {
			apply(dungeon.Choice{Do: dungeon.DoPlace, Demon: m.ID, Slot: run.FreeSlot(m.Type)})
		}
		apply(dungeon.Choice{Do: dungeon.DoArrange})
		if run.Threat() >= dungeon.ThreatHigh {
			t.Fatalf("seed %s: floor %d is a %s threat", run.Seed, run.Floor, run.Threat())
		}
		apply(dungeon.Choice{Do: dungeon.DoFight})
	}
}

func TestLessonSeedsAreCommonAndCarryANewcomerThroughThreeFloors(t *testing.T) {
	const seeds = 1000
	kind := 0
	for n := range seeds {
		if !dungeonbot.SuitsLesson(seed(n)) {
			continue
		}
		kind++
		for partner := 1; partner < 6; partner++ {
			run := dungeon.New(mode.Standard, seed(n))
			if playNaturally(t, run, partner); run.Cleared() != 3 {
				t.Fatalf("seed %s is lost on floor %d with partner %d", run.Seed, run.Floor, partner)
			}
			for _, prize := range run.Savable() {
				pay := profile.New(profile.Entry{ID: "lesson", Run: profile.RunLabel{Mode: dungeon.ID}, Result: mode.Result{Payout: run.Stake(prize.ID)}})
				if _, err := camp.PlanTraining(pay, pay.Demons()[0], 1); err != nil {
					t.Fatalf("seed %s: the %s cannot be trained: %v", run.Seed, prize.Kind, err)
				}
			}
		}
	}
	t.Logf("%d of %d seeds suit the lesson", kind, seeds)
	if kind < seeds/25 {
		t.Errorf("only %d of %d seeds suit the lesson", kind, seeds)
	}
}

func BenchmarkSuitsLesson(b *testing.B) {
	for n := 0; b.Loop(); n++ {
		dungeonbot.SuitsLesson(seed(n))
	}
}
