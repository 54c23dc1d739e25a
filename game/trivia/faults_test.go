package trivia_test

import (
	"testing"

	"emberdeep/game/trivia"
)

// These are the four faults to which a game of this shape is prone.

// Questions fetched as they are needed stop coming when a link expires. Ours
// travel with the run, so it goes on with no source at all, however few they are.
func TestQuestionsNeverStopComing(t *testing.T) {
	source := pack(3, 4)
	g := sit(t, "TEST", trivia.Options{}.Carrying(source, "SAMPLE"), trivia.Rogue)
	clear(source)
	noBank := trivia.Versions(trivia.Bank{Version: 1})[0]
	for range 10 {
		snapshot, _ := g.Snapshot()
		run, err := noBank.Restore(snapshot)
		if err != nil {
			t.Fatal(err)
		}
		g.Run = run.(*trivia.Run)
		g.right().next()
	}
	want(t, "outcome", g.Outcome, trivia.Escaped)
}

func TestTheTonicAlwaysRemovesAChoice(t *testing.T) {
	forgotten := 0
	for choices := 2; choices <= 6; choices++ {
		for _, seed := range seeds(40) {
			g := sit(t, seed, trivia.Options{Questions: pack(10, choices)}, trivia.Wizard).suffer(trivia.Tonic)
			for range 3 {
				want(t, "choices under the Tonic", len(g.Question.Open()), choices-1)
				answerable := g.find(true) > 0
				want(t, "the verdict blames the Tonic", g.answer(answerable).Question.Verdict.Forgotten, !answerable)
				if !answerable {
					forgotten++
					want(t, "answer shown", g.Question.Choices[g.Question.Verdict.Solution-1].Text, "right")
					g.next().take(trivia.Rock)
				}
				g.next()
			}
			want(t, "choices afterwards", len(g.Question.Open()), choices)
		}
	}
	want(t, "it sometimes takes the right one", forgotten > 0, true)
}

func TestAWrongAnswerDrawsNoUnseenQuestion(t *testing.T) {
	g := classic(t, trivia.Rogue)
	for _, step := range []func() *table{g.wrong, g.next, func() *table { return g.take(trivia.Rock) }} {
		want(t, "questions drawn", len(step().Drawn), 1)
	}
	wantAll(t, "events", g.next().eventNames(), "asked")
	want(t, "questions drawn", len(g.Drawn), 2)
	want(t, "the second question", g.Question.Text, classic(t, trivia.Rogue).right().next().Question.Text)
}

func TestDeathEndsTheRunAtOnce(t *testing.T) {
	t.Run("with no trap room after a wrong answer", func(t *testing.T) {
		g := classic(t, trivia.Rogue)
		g.Player().HP = 10
		wantAll(t, "events", g.wrong().eventNames(), "judged", "hurt", "fell", "ended")
		want(t, "outcome", g.Outcome, trivia.Died)
		want(t, "rooms", g.Rooms, 0)
	})
	t.Run("with no question after the Goblet", func(t *testing.T) {
		g := classic(t, trivia.Rogue)
		g.Player().HP = 15
		wantAll(t, "events", g.suffer(trivia.Goblet).eventNames(), "hurt", "fell", "ended")
		want(t, "bane", g.Player().Bane, trivia.ByPoison)
		want(t, "questions drawn", len(g.Drawn), 1)
	})
}
