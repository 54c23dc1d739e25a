package trivia_test

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/trivia"
)

func (g *table) encore() *table { g.t.Helper(); return g.do(trivia.Choice{Do: trivia.DoEncore}) }

func TestAnEncoreScoresUntilItsFirstMiss(t *testing.T) {
	g := host(t, "TEST", trivia.Options{}, trivia.Paladin)
	for range 9 {
		want(t, "an early encore", g.right().can(trivia.DoEncore), false)
		g.next()
	}
	const perfect = 1500 + 25 + 50 + 75 + 6*100 + 500
	want(t, "with no encore", g.right().twin().next().Result().Score, perfect)

	g.encore().right().encore().right().encore()
	want(t, "hard, with no power", g.Question.Difficulty == trivia.Hard && !g.canCast(), true)
	want(t, "another after a miss", g.wrong().can(trivia.DoEncore), false)
	result := g.next().Result()
	want(t, "outcome", result.Outcome, trivia.Escaped)
	wantAll(t, "score and XP", []int64{result.Score, result.Payout.XP}, perfect+2*300, 50)
}

func TestNoPowerLeavesOnlyWrongChoices(t *testing.T) {
	for choices := 2; choices <= 6; choices++ {
		for _, seed := range seeds(20) {
			for _, class := range []trivia.Class{trivia.Paladin, trivia.Wizard} {
				g := host(t, seed, trivia.Options{Expedition: true, Questions: pack(5, choices)}, class)
				g.Player().Curses = []trivia.Curse{{Item: trivia.Tonic, Left: 3}}
				want(t, "the Tonic bites", g.roll().wager(1).Question.Addled(), choices > 2)
				want(t, "the right choice is open", g.power().find(true) > 0, true)
			}
		}
	}
}

func TestThievesSeeWhatTheTonicTook(t *testing.T) {
	for _, seed := range seeds(20) {
		g := host(t, seed, trivia.Options{Expedition: true}, trivia.Rogue, trivia.Rogue)
		g.Player().Curses = []trivia.Curse{{Item: trivia.Tonic, Left: 3}}
		forgotten := g.roll().wager(1).find(true) == 0
		want(t, "the verdict blames the Tonic", g.wrong().right().Question.Verdict.Forgotten, forgotten)
	}
}

func TestSeveralPlayClassicAndWagerOnTheLastQuestion(t *testing.T) {
	g := host(t, "TEST", trivia.Options{Length: 2, Difficulty: trivia.Easy}, trivia.Wizard, trivia.Wizard)
	g.right().next().wrong().right().next().power().next()
	want(t, "a steal scores", g.Players[0].Score, 225)
	wantAll(t, "wagers", g.Offer.Wagers, trivia.Wager{}, trivia.Wager{Points: 112}, trivia.Wager{Points: 225})
	want(t, "won", g.twin().wager(3).right().Players[0].Score, 225+225+150)
	want(t, "lost", g.wager(3).wrong().pass().Players[0].Score, 0)
	g.next().power().next().right().next()
	wantAll(t, "standings", g.Standings(), 1, 0)
	want(t, "score", g.Result().Score, 100+450)
}

func TestAWholePackIsAskedInOrderEvenOfTheFallen(t *testing.T) {
	questions := pack(25, 2, trivia.Hard, trivia.Easy)
	g := host(t, "TEST", trivia.Options{InOrder: true}.Carrying(questions, "SAMPLE"), trivia.Paladin)
	for _, q := range questions {
		want(t, "question", g.Question.Text, q.Text)
		if g.wrong().next().Phase == trivia.Trapped {
			g.take(trivia.Rock).next()
		}
	}
	want(t, "outcome", g.Outcome, trivia.Died)
	want(t, "misses", len(g.Misses()), len(questions))
}

func TestASmallPackNeverRepeatsBackToBack(t *testing.T) {
	for size := 1; size <= 7; size++ {
		for _, seed := range seeds(10) {
			twice := slices.Repeat(pack(size, 2, trivia.Hard, trivia.Easy, ""), 2)
			g := host(t, seed, trivia.Options{Questions: twice, Length: 30}, trivia.Rogue)
			var asked []string
			for g.Phase != trivia.Over {
				want(t, "it was asked just now", slices.Contains(asked[max(len(asked)-max(size/2, 1), 0):], g.Question.Text), false)
				asked = append(asked, g.Question.Text)
				g.right().next()
			}
			for lap := range slices.Chunk(asked, size) {
				want(t, "different questions in a lap", len(slices.Compact(slices.Sorted(slices.Values(lap)))), len(lap))
			}
		}
	}
}

func TestOnlyTheChosenCategoriesAreAsked(t *testing.T) {
	questions := pack(30, 2)
	for i := range questions {
		questions[i].Category = fmt.Sprint(i % 3)
	}
	g := host(t, "TEST", trivia.Options{Questions: questions, Categories: []string{"0", "2"}}, trivia.Rogue)
	for ; g.Phase != trivia.Over; g = g.right().next().twin() {
		want(t, "another category", g.Question.Category == "1", false)
	}
}

func TestAnswersInOrderStayAndTheExplanationWaits(t *testing.T) {
	q := trivia.Question{Text: "?", Correct: "right", Wrong: []string{"a", "b"}, InOrder: []string{"b", "a", "right"}, Explanation: "Because."}
	for _, seed := range seeds(10) {
		g := host(t, seed, trivia.Options{Questions: []trivia.Question{q}}, trivia.Rogue)
		wantAll(t, "choices", g.Question.Choices, trivia.Answer{Text: "b"}, trivia.Answer{Text: "a"}, trivia.Answer{Text: "right"})
		want(t, "before the answer", g.Question.Explanation, "")
		want(t, "after it", g.right().Question.Explanation, "Because.")
		want(t, "right", g.Question.Verdict.Right(), true)
	}
}

func TestAMissIsOwedUntilItIsAnsweredRightly(t *testing.T) {
	play := func(rights ...bool) *trivia.Run {
		g := host(t, "TEST", trivia.Options{InOrder: true, Questions: pack(len(rights), 2)}, trivia.Rogue)
		for _, right := range rights {
			if g.answer(right).next().Phase == trivia.Trapped {
				g.take(trivia.Rock).next()
			}
		}
		return g.Run
	}
	var owed []string
	for _, q := range trivia.StillMissed([]*trivia.Run{play(true, false), play(false, true, false)}) {
		owed = append(owed, q.Text)
	}
	wantAll(t, "missed", owed, "Question 1?", "Question 2?")
}
