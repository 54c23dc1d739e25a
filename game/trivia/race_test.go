package trivia_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"emberdeep/game/trivia"
)

// race starts an Expedition of Wizards under the latest rules, on open road.
func race(t *testing.T, players int, options trivia.Options) *table {
	options.Expedition = true
	g := host(t, "TEST", options, slices.Repeat([]trivia.Class{trivia.Wizard}, players)...)
	copy(g.Board, slices.Repeat([]trivia.Space{trivia.RoadSpace}, g.Spaces()-1))
	return g
}

func (g *table) spaces() (all []int) {
	for _, p := range g.Players {
		all = append(all, p.Space)
	}
	return all
}

func TestOnlyARightAnswerMoves(t *testing.T) {
	g := race(t, 1, trivia.Options{}).roll()
	roll := g.Dice[0]
	shown, _ := json.Marshal([]any{g.View(), g.events})
	want(t, "the question shows before the wager", strings.Contains(string(shown), "Question "), false)
	for i, extra := range []int{0, 2, 4} {
		wantAll(t, "after a right answer", g.twin().wager(i+1).right().next().spaces(), roll+extra)
		missed := g.twin().wager(i + 1).wrong().next()
		wantAll(t, "after a wrong one", missed.spaces(), 0)
		want(t, "HP", missed.Player().HP, int64(90-5*extra))
		want(t, "phase", missed.Phase, trivia.Trapped)
	}
}

func TestAStreakAndTheSlipstreamLengthenAMove(t *testing.T) {
	g := race(t, 2, trivia.Options{})
	g.Players[0].Streak, g.Players[1].Space = 2, 7
	roll := g.roll().Dice[0]
	want(t, "pace", g.Offer.Pace, trivia.Pace{Roll: roll, Streak: 1, Slipstream: 3})
	wantAll(t, "spaces", g.wager(1).right().next().spaces(), roll+4, 7)
	want(t, "score", g.Players[0].Score, 150)
}

func TestTheGuardianWaitsForTheNextTurn(t *testing.T) {
	g := race(t, 2, trivia.Options{Length: 12})
	g.Players[0].Space = 11
	want(t, "wagers that go no further", len(g.roll().Offer.Wagers), 1)
	want(t, "whose turn", g.wager(1).right().next().Turn, 1)
	want(t, "phase", g.roll().wager(1).right().next().Phase, trivia.Facing)
	g.next().right().next().right().next()
	wantAll(t, "won", []bool{g.Won(0), g.Won(1)}, true, false)
}

func TestAMissIsOpenToTheOthersHindmostFirst(t *testing.T) {
	g := race(t, 4, trivia.Options{})
	g.Players[1].Space, g.Players[2].Space, g.Players[3].Space = 9, 5, 1
	g.roll().wager(3).wrong()
	wantAll(t, "thieves", g.Thieves, 3, 2, 1)
	shown, _ := json.Marshal([]any{g.View(), g.events})
	want(t, "the answer is given away", strings.Contains(string(shown), "solution"), false)
	want(t, "a power", g.can(trivia.DoPower), false)

	wantAll(t, "all pass", g.twin().pass().pass().pass().next().spaces(), 0, 9, 5, 1)
	wantAll(t, "one misses, and one takes the wager", g.twin().wrong().right().next().spaces(), 0, 9, 11, 0)
	want(t, "with one choice left", g.wrong().wrong().Phase, trivia.Answered)
	want(t, "the asked player's HP", g.Players[0].HP, 70)
}

func TestAMissBetweenTwoChoicesIsNoGift(t *testing.T) {
	g := race(t, 2, trivia.Options{Questions: pack(5, 2), Seconds: 10}).roll().wager(1)
	want(t, "after a wrong answer", g.twin().wrong().Phase, trivia.Answered)
	want(t, "after the time has run out", g.do(trivia.Choice{Do: trivia.DoTimeout}).Phase, trivia.Stealing)
	verdict := g.do(trivia.Choice{Do: trivia.DoTimeout}).Question.Verdict
	want(t, "late, and hurt", verdict.Late && !verdict.Skipped() && verdict.Damage == 10, true)
	want(t, "a timeout with no timer", race(t, 1, trivia.Options{}).roll().wager(1).can(trivia.DoTimeout), false)
}

func TestTheFallenStillAnswerAndRise(t *testing.T) {
	g := race(t, 3, trivia.Options{})
	g.Players[1] = trivia.Player{Class: trivia.Wizard, Space: 20, Bane: trivia.ByFire}
	g.roll().wager(1)
	want(t, "the first thief", g.twin().wrong().Seat(), 1)
	want(t, "HP after a steal", g.twin().wrong().right().Players[1].HP, trivia.RisenHP)

	want(t, "their own turn", g.right().next().Phase, trivia.Asking)
	missed := g.twin().wrong().pass().pass().next()
	want(t, "a miss leaves them fallen, and play goes on", missed.Players[1].Dead() && missed.Turn == 2, true)
	risen := g.right().next().Players[1]
	want(t, "risen where they lay", !risen.Dead() && risen.HP == trivia.RisenHP && risen.Space == 20, true)
}

func TestALoneExpeditionPaysAndRacesItsTorch(t *testing.T) {
	g := race(t, 1, trivia.Options{})
	rounds, _ := g.Torch()
	g.Player().Space, g.Round = trivia.Spaces-1, rounds-1
	g.roll().wager(1).right().next().next()

	late := g.twin().wrong().next().wrong().next()
	want(t, "bane", late.Player().Bane, trivia.ByDarkness)
	want(t, "pay", late.Result().Payout.XP, 5)

	g.Round -= 2
	result := g.right().next().right().next().Result()
	want(t, "variant", result.Variant, trivia.LoneExpedition)
	wantAll(t, "XP, Souls and score", []int64{result.Payout.XP, result.Payout.Souls, result.Score}, 15, 5, 200+225+250+500+2*400)
}

func TestOnlyThePlainLoneExpeditionRanks(t *testing.T) {
	for options, ranks := range map[string]bool{
		`{"expedition":true}`: true, `{"players":1, "expedition":true}`: true, `{}`: false,
		`{"expedition":true,"players":2}`: false, `{"expedition":true,"length":20}`: false, `{"expedition":true,"difficulty":"easy"}`: false,
	} {
		want(t, options, latest.Info().Ranks([]byte(options)), ranks)
		want(t, "under version 1", rules.Info().Ranks([]byte(options)), false)
	}
}
