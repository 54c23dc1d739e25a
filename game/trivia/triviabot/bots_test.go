package triviabot_test

import (
	"fmt"
	"testing"

	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
	"emberdeep/game/trivia/triviabot"
)

// playTrivia has the named bot play n runs on a bank of four-choice questions.
func playTrivia(tb testing.TB, name string, options trivia.Options, n int, each func(*trivia.Run, trivia.Choice)) []*trivia.Run {
	tb.Helper()
	bank := make([]trivia.Question, 240)
	for i := range bank {
		bank[i] = trivia.Question{Text: "?", Correct: "a", Wrong: []string{"b", "c", "d"}, Difficulty: trivia.Difficulties()[i%3]}
	}
	studied := trivia.Bank{Version: 1, Questions: func() []trivia.Question { return bank }}
	rules := trivia.Versions(studied)[0]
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

// classShares returns each class's percentage of the four-player Expeditions that someone won.
func classShares(tb testing.TB, name string, games int) map[trivia.Class]float64 {
	tb.Helper()
	shares := map[trivia.Class]float64{trivia.Paladin: 0, trivia.Archer: 0, trivia.Rogue: 0, trivia.Wizard: 0}
	var won float64
	for _, r := range playTrivia(tb, name, trivia.Options{Expedition: true, Players: 4}, games, func(*trivia.Run, trivia.Choice) {}) {
		if r.Outcome == trivia.Escaped {
			shares[r.Player().Class]++
			won++
		}
	}
	for class := range shares {
		shares[class] *= 100 / won
	}
	return shares
}

var triviaBots = []string{"novice", "simple", "scholar"}

func TestNoClassRulesTheExpedition(t *testing.T) {
	for _, name := range triviaBots {
		for class, share := range classShares(t, name, 1000) {
			if share < 15 || share > 35 {
				t.Errorf("between %s bots the %s wins %.1f%%, want 15%% to 35%%", name, class, share)
			}
		}
	}
}

// BenchmarkTriviaBalance reports the classes' shares of b.N games.
func BenchmarkTriviaBalance(b *testing.B) {
	for _, name := range triviaBots {
		b.Run(name, func(b *testing.B) {
			for class, share := range classShares(b, name, b.N) {
				b.ReportMetric(share, "%"+string(class))
			}
		})
	}
}
