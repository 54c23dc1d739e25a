package triviabot_test

import (
	"fmt"
	"sync"
	"testing"

	"emberdeep/game/balance"
	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
	"emberdeep/game/trivia/triviabot"
)

var (
	studied = trivia.Bank{Version: 2, Questions: sync.OnceValue(func() []trivia.Question {
		bank := make([]trivia.Question, 240)
		for i := range bank {
			bank[i] = trivia.Question{Text: "?", Correct: "a", Wrong: []string{"b", "c", "d"}, Difficulty: trivia.Difficulties()[i%3]}
		}
		return bank
	})}
	rules = trivia.Versions(studied)[0]
)

// playTrivia has the named bot play n runs on a bank of four-choice questions.
func playTrivia(tb testing.TB, name string, options trivia.Options, n int, each func(*trivia.Run, trivia.Choice)) []*trivia.Run {
	tb.Helper()
	maker, err := triviabot.All(studied).Find(name)
	if err != nil {
		tb.Fatal(err)
	}
	encoded, _ := options.Encode()
	runs := make([]*trivia.Run, n)
	for i := range runs {
		seed := dice.Seed(fmt.Sprint("B", i))
		run, err := rules.Start(mode.Setup{Kind: mode.Practice, Seed: seed, Options: encoded})
		if err != nil {
			tb.Fatal(err)
		}
		runs[i] = run.(*trivia.Run)
		if err := bot.Finish(maker.New(seed), run, mode.Loadout{}, func(c mode.Choice) { each(runs[i], c.(trivia.Choice)) }); err != nil {
			tb.Fatal(err)
		}
	}
	return runs
}

func TestTheTriviaBotHasItsStatedAccuracy(t *testing.T) {
	asked, right := map[trivia.Difficulty]int{}, map[trivia.Difficulty]int{}
	playTrivia(t, "", trivia.Options{}, 1500, func(r *trivia.Run, c trivia.Choice) {
		// A bot with a question power spends it on what it does not know, which would skew the count.
		if c.Do == trivia.DoAnswer && len(r.Question.Open()) == 4 && !r.Kit(r.Player().Class).Light {
			asked[r.Question.Difficulty]++
			if c.Pick == r.Solution() {
				right[r.Question.Difficulty]++
			}
		}
	})
	for difficulty, stated := range map[trivia.Difficulty]int{trivia.Easy: 85, trivia.Medium: 70, trivia.Hard: 55} {
		if got := 100 * right[difficulty] / asked[difficulty]; got < stated-3 || got > stated+3 {
			t.Errorf("%s: right %d%% of the time, want %d%%", difficulty, got, stated)
		}
	}
}

// The full-sized measurement is embertool balance --mode trivia.
func TestKnowingTheAnswerWinsAndNoClassRules(t *testing.T) {
	const games = 400
	within := func(what string, r balance.Rate, low, high int) {
		if r.Chances < games*9/10 || 100*r.Hits < low*r.Chances || 100*r.Hits > high*r.Chances {
			t.Errorf("%s wins %d of %d, want %d%% to %d%%", what, r.Hits, r.Chances, low, high)
		}
	}
	bots := triviabot.All(studied)
	measured, err := triviabot.NewStudy(bots).Measure(balance.Trial{Rules: rules, Bot: bots[0], Setups: func(yield func(mode.Setup) bool) {
		for i := range games {
			yield(mode.Setup{Kind: mode.Standard, Seed: dice.Seed(fmt.Sprint("B", i))})
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	report := measured.(*triviabot.Report)
	within("a scholar among novices", report.ScholarAmongNovices, 65, 85)
	within("the random bot among simple ones", report.RandomAmongSimple, 0, 3)
	within("one who wagers at random", report.RandomWagers, 0, 22)
	for _, class := range []trivia.Class{trivia.Paladin, trivia.Archer, trivia.Rogue, trivia.Wizard} {
		within(string(class), *report.Classes[class], 15, 35)
	}
}
