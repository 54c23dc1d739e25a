package lesson_test

import (
	"fmt"
	"testing"

	assets "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/lesson"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

var rules = descent.Versions(assets.V1)[0]

func seed(n int) dice.Seed { return dice.Hashed(fmt.Sprint("lesson ", n)) }

// follow plays the lesson's floors by its advice, apart from the choices that stray returns. It counts the fights lost.
func follow(t *testing.T, seed dice.Seed, stray func(*descent.Run) (mode.Choice, bool)) (run *descent.Run, losses int) {
	t.Helper()
	started, err := rules.Start(mode.Setup{Kind: mode.Standard, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	run = started.(*descent.Run)
	for steps := 0; ; steps++ {
		if _, teaching := lesson.TopicOf(&run.State); !teaching {
			return run, losses
		}
		step := lesson.Next(&run.State)
		if err := run.Check(step.Choice, mode.Loadout{}); err != nil || step.Why.IsZero() || steps > 300 {
			t.Fatalf("seed %s, floor %d, step %d: the advice is %+v: %v", seed, run.Floor, steps, step, err)
		}
		choice, strays := stray(run)
		if !strays {
			choice = step.Choice
		}
		if _, err := run.Apply(choice, mode.Loadout{}); err != nil {
			t.Fatal(err)
		}
		if choice.Verb() == descent.DoFight && run.Lost {
			losses++
		}
	}
}

func never(*descent.Run) (mode.Choice, bool) { return nil, false }

func TestSeedsThatSuitAreFoundQuicklyAndFollowingTheLessonWinsTheirFights(t *testing.T) {
	const tried, fewest = 600, 2
	suited := 0
	for n := range tried {
		if !lesson.Suits(rules, seed(n)) {
			continue
		}
		suited++
		if run, losses := follow(t, seed(n), never); losses > 0 || run.Floor != lesson.LastFloor+1 {
			t.Errorf("seed %s: %d fights lost, and it ends on floor %d", seed(n), losses, run.Floor)
		}
	}
	if t.Logf("%d of %d seeds suit", suited, tried); suited < fewest {
		t.Error("that is too few: ask less of a seed in Suits")
	}
}

func TestTheAdviceIsGoodPlayOnAnySeed(t *testing.T) {
	const runs, leastPercent = 100, 85
	passed := 0
	for n := range runs {
		if run, _ := follow(t, seed(n), never); run.Floor > lesson.LastFloor {
			passed++
		}
	}
	if t.Logf("%d of %d beat the first boss", passed, runs); 100*passed < leastPercent*runs {
		t.Error("that is too few")
	}
}

func TestTheAdviceStaysOpenAndEndsWhateverThePlayerDoes(t *testing.T) {
	for n := range 40 {
		whims := dice.New(seed(n), "test")
		follow(t, seed(n), func(run *descent.Run) (mode.Choice, bool) {
			choice := dice.OneOf(whims, run.Choices(mode.Loadout{}))
			return choice, choice.Verb() != mode.Abandon && whims.Pick(3) == 0
		})
	}
}
