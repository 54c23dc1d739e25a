package trivia_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

func TestAPerfectRunScoresAndPays(t *testing.T) {
	g := classic(t, trivia.Rogue)
	var difficulties []string
	asked := map[string]bool{}
	for range 10 {
		difficulties = append(difficulties, string(g.Question.Difficulty[:1]))
		asked[g.Question.Text] = true
		g.right().next()
	}
	want(t, "difficulties", strings.Join(difficulties, ""), "eeemmmmhhh")
	want(t, "different questions", len(asked), 10)
	want(t, "outcome", g.Outcome, trivia.Escaped)
	want(t, "score", g.Result().Score, 3*100+4*150+3*200+5*100)
	want(t, "payout", g.Result().Payout, mode.Payout{XP: 50, Souls: 5})
	want(t, "streak", g.Tallies["trivia.streak"], 10)
}

func TestAChosenDifficultyHoldsAndPaysNothing(t *testing.T) {
	g := sit(t, "TEST", trivia.Options{Difficulty: trivia.Hard}, trivia.Rogue)
	for range 10 {
		g.right().next()
	}
	want(t, "score", g.Result().Score, 10*200+5*100)
	want(t, "payout", g.Result().Payout, mode.Payout{})
}

func TestDeathPaysXPAndAbandoningPaysNothing(t *testing.T) {
	g := classic(t, trivia.Rogue).right().next()
	want(t, "abandoned", g.twin().do(trivia.Choice{Do: mode.Abandon}).Result().Payout, mode.Payout{})
	g.Player().HP = 1
	want(t, "died", g.wrong().Result().Payout, mode.Payout{XP: 5})
	want(t, "score", g.Result().Score, 100)
}

func TestAWrongAnswerHurtsAndLeadsToTheTraps(t *testing.T) {
	g := classic(t, trivia.Rogue).wrong()
	want(t, "HP", g.Player().HP, 90)
	want(t, "answer shown", g.Question.Choices[g.Question.Verdict.Solution-1].Text, "right")
	wantAll(t, "items", slices.Sorted(maps.Values(g.next().offered())), trivia.Cloak, trivia.Goblet, trivia.Rock, trivia.Tonic)
	wantAll(t, "face down", g.Room.Plinths, make([]trivia.Plinth, 4)...)
	want(t, "round", g.take(trivia.Rock).next().Round, 2)
	want(t, "curses", len(g.Player().Curses), 0)
}

func TestTheLastRoundHasNoTrapRoom(t *testing.T) {
	g := classic(t, trivia.Rogue)
	for range 9 {
		g.right().next()
	}
	want(t, "outcome", g.wrong().next().Outcome, trivia.Escaped)
	want(t, "rooms", g.Rooms, 0)
}

func TestTheGobletHurtsAtTheStartOfThreeRounds(t *testing.T) {
	g := classic(t, trivia.Rogue).suffer(trivia.Goblet)
	var hp []int64
	for range 4 {
		hp = append(hp, g.Player().HP)
		g.right().next()
	}
	wantAll(t, "HP", hp, 85, 80, 75, 75)
}

func TestACurseTakenAgainGoesBackToThree(t *testing.T) {
	g := classic(t, trivia.Rogue).suffer(trivia.Cloak).suffer(trivia.Goblet).suffer(trivia.Cloak)
	wantAll(t, "curses", g.Player().Curses, trivia.Curse{Item: trivia.Goblet, Left: 2}, trivia.Curse{Item: trivia.Cloak, Left: 3})
}

func TestTheCloakHoldsToTheEndOfItsThirdRound(t *testing.T) {
	g := classic(t, trivia.Wizard).suffer(trivia.Cloak)
	var allowed []bool
	for range 4 {
		allowed = append(allowed, g.wrong().next().canCast())
		g.take(trivia.Rock).next()
	}
	wantAll(t, "power allowed", allowed, false, false, false, true)
}

func TestClassicPowers(t *testing.T) {
	t.Run("the Blessing leaves the right choice and one other, once in a phase", func(t *testing.T) {
		g := classic(t, trivia.Paladin).power()
		want(t, "open", len(g.Question.Open()), 2)
		want(t, "again", g.canCast(), false)
		want(t, "uses", g.right().Player().Uses, 2)
	})
	t.Run("Reflexes spend the round and score nothing, twice", func(t *testing.T) {
		g := classic(t, trivia.Archer).power().next().power().next()
		want(t, "round", g.Round, 3)
		want(t, "score and damage", g.Player().Score+100-g.Player().HP, 0)
		want(t, "a third", g.canCast(), false)
	})
	t.Run("Trap Sense leaves one safe item and one cursed", func(t *testing.T) {
		for _, seed := range seeds(20) {
			g := sit(t, seed, trivia.Options{}, trivia.Rogue)
			want(t, "on a question", g.canCast(), false)
			left := slices.Collect(maps.Values(g.wrong().next().power().offered()))
			want(t, "items", len(left), 2)
			want(t, "a Rock", slices.Contains(left, trivia.Rock), true)
		}
	})
	t.Run("the Chronomancer skips the room", func(t *testing.T) {
		g := classic(t, trivia.Wizard).wrong().next().power().next()
		want(t, "round", g.Round, 2)
		want(t, "curses", len(g.Player().Curses), 0)
		want(t, "uses", g.Player().Uses, 1)
	})
}

func TestTheBlessingWorksAfterTheTonic(t *testing.T) {
	for choices, left := range map[int]int{2: 1, 3: 1, 4: 1, 5: 2, 6: 3} {
		for _, seed := range seeds(20) {
			g := sit(t, seed, trivia.Options{Questions: pack(10, choices)}, trivia.Paladin).suffer(trivia.Tonic)
			answerable := g.find(true) > 0
			if want(t, "worth a use", g.canCast(), choices > 2); g.canCast() {
				g.power()
			}
			want(t, "choices left", len(g.Question.Open()), left)
			want(t, "the right one kept", g.find(true) > 0, answerable)
		}
	}
}

func TestAnswersAreGradedByPlaceAndNotByText(t *testing.T) {
	g := classic(t, trivia.Rogue)
	wrong := g.find(false)
	g.Question.Choices[wrong-1].Text = "right"
	want(t, "right", g.do(trivia.Choice{Do: trivia.DoAnswer, Pick: wrong}).Question.Verdict.Right(), false)
}

func TestTheRightChoiceAndTheRockFallEverywhere(t *testing.T) {
	var rights, rocks [5]int
	for _, seed := range seeds(400) {
		g := sit(t, seed, trivia.Options{}, trivia.Rogue)
		rights[g.find(true)]++
		rocks[g.wrong().next().take(trivia.Rock).Room.Picked]++
	}
	for _, count := range slices.Concat(rights[1:], rocks[1:]) {
		if count < 70 || count > 130 {
			t.Fatalf("of 400, the right choice fell %v and the Rock %v", rights[1:], rocks[1:])
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	g := classic(t, trivia.Paladin).power()
	struck := 1 + slices.IndexFunc(g.Question.Choices, func(a trivia.Answer) bool { return a.Struck != "" })
	for choice, reason := range map[trivia.Choice]string{
		{Do: trivia.DoAnswer}:                               "the pick is 1 to 4, not 0",
		{Do: trivia.DoAnswer, Pick: 5}:                      "the pick is 1 to 4, not 5",
		{Do: trivia.DoAnswer, Pick: struck}:                 "has been removed",
		{Do: trivia.DoAnswer, Pick: 1, Class: trivia.Rogue}: "does not take",
		{Do: trivia.DoTake, Pick: 1}:                        `Answer the question, with "answer"`,
		{Do: trivia.DoPower}:                                "only once in a phase",
		{Do: mode.Abandon, Pick: 1}:                         "does not take",
	} {
		if _, err := g.Apply(choice, mode.Loadout{}); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%+v: got %v, want %q", choice, err, reason)
		}
	}
}
