// Package triviabot holds the Trivia Dungeon's bots, and its study of balance.
package triviabot

import (
	"cmp"
	"slices"
	"sync"

	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

// All returns the bots, the default first. They have studied these banks, and guess at any other question.
func All(banks ...trivia.Bank) bot.List {
	answers := sync.OnceValue(func() answerKey { return keyOf(banks) })
	return bot.List{
		// With four choices, simple is right 85%, 70% and 55% of the time before powers and curses.
		quizzerMaker("simple", answers, knowledge{trivia.Easy: 80, trivia.Medium: 60, trivia.Hard: 40}),
		quizzerMaker("novice", answers, knowledge{trivia.Easy: 50, trivia.Medium: 30, trivia.Hard: 15}),
		quizzerMaker("scholar", answers, knowledge{trivia.Easy: 95, trivia.Medium: 85, trivia.Hard: 70}),
		bot.Random(),
	}
}

// answerKey holds each question's text with its right answer.
type answerKey map[[2]string]bool

func keyOf(banks []trivia.Bank) answerKey {
	key := answerKey{}
	for _, bank := range banks {
		for _, q := range bank.Questions() {
			key[[2]string{q.Text, q.Correct}] = true
		}
	}
	return key
}

// knowledge is the percentage of questions whose answer a bot knows. It guesses at the rest.
type knowledge map[trivia.Difficulty]int64

// quizzer plays every seat of a Trivia run. It keeps no state, so a resumed run goes as it would have.
type quizzer struct {
	seed    dice.Seed
	answers func() answerKey
	knows   knowledge
}

func quizzerMaker(name string, answers func() answerKey, knows knowledge) bot.Maker {
	return bot.Maker{Name: name, New: func(seed dice.Seed) bot.Bot { return quizzer{seed: seed, answers: answers, knows: knows} }}
}

func (b quizzer) Choose(view mode.View, loadout mode.Loadout) mode.Choice {
	r := view.(trivia.View).Run
	switch r.Phase {
	case trivia.Choosing:
		return dealClass(b.seed, r)
	case trivia.Steering:
		return trivia.Choice{Do: trivia.DoMove, Pick: slices.Index(r.Dice, slices.Max(r.Dice)) + 1}
	case trivia.Wagering:
		return b.wager(r)
	case trivia.Asking, trivia.Stealing:
		if pick, known := b.recall(r); known {
			return trivia.Choice{Do: trivia.DoAnswer, Pick: pick}
		}
		if r.Phase == trivia.Stealing && !worthGuessing(r) {
			return trivia.Choice{Do: trivia.DoPass}
		}
	case trivia.Answered:
		if encore := (trivia.Choice{Do: trivia.DoEncore}); r.Check(encore) == nil {
			return encore
		}
	}
	if power := (trivia.Choice{Do: trivia.DoPower}); r.Check(power) == nil && spends(r) {
		return power
	}
	choices := r.Choices(loadout)
	onward := choices[0].Verb()
	choices = slices.DeleteFunc(choices, func(c mode.Choice) bool { return c.Verb() != onward })
	return dice.OneOf(dice.New(b.seed, "trivia bot guesses", r.Draws, r.Rooms, int64(len(choices))), choices)
}

// dealClass gives each seat a different class.
func dealClass(seed dice.Seed, r *trivia.Run) trivia.Choice {
	kits := r.Kits()
	dice.Shuffle(dice.New(seed, "trivia bot classes"), kits)
	return trivia.Choice{Do: trivia.DoClass, Class: kits[r.Turn].Class}
}

// recall returns the right choice, if this seat knows it and it is there to be picked.
func (b quizzer) recall(r *trivia.Run) (pick int, known bool) {
	q := r.Question
	if dice.New(b.seed, "trivia bot knows", r.Draws, int64(r.Seat())).Pick(100) < b.knows[q.Difficulty] {
		for _, pick := range q.Open() {
			if b.answers()[[2]string{q.Text, q.Choices[pick-1].Text}] {
				return pick, true
			}
		}
	}
	return 0, false
}

// worthGuessing reports whether a blind steal gains more than it loses, on average.
func worthGuessing(r *trivia.Run) bool {
	wrong := len(r.Question.Open()) - 1
	steps, points := r.Forfeit()
	if p := r.Players[r.Seat()]; r.Options.Expedition && !p.Dead() {
		return min(r.Loot(), r.Spaces()-p.Space) > wrong*steps
	}
	return r.Worth() > int64(wrong)*points
}

// What a bot thinks things are worth, in tenths of a space.
const (
	spaceWorth = 10
	hpWorth    = 1
	lifeWorth  = 60
)

var landingWorth = map[trivia.Space]int64{trivia.TrapSpace: -20, trivia.BoonSpace: 15, trivia.GuardianSpace: 40}

// wager picks the one that is best on average, for a question of four choices.
func (b quizzer) wager(r *trivia.Run) trivia.Choice {
	knows := b.knows[r.Offer.Difficulty]
	right := knows + (100-knows)/4
	worth := func(w trivia.Wager) int64 {
		gain, loss := w.Points, w.Points
		if r.Options.Expedition {
			gain, loss = spaceWorth*int64(w.Steps)+landingWorth[r.Board[r.Landing(w.Steps)-1]], hpWorth*r.Risk(w)
			if r.Risk(w) >= r.Player().HP {
				loss += lifeWorth
			}
		}
		return right*gain - (100-right)*loss
	}
	best := slices.MaxFunc(r.Offer.Wagers, func(x, y trivia.Wager) int { return cmp.Compare(worth(x), worth(y)) })
	return trivia.Choice{Do: trivia.DoWager, Pick: slices.Index(r.Offer.Wagers, best) + 1}
}

// guardianReserve is the uses that a bot keeps for the guardian, if its question power helps there.
const guardianReserve = 2

// spends reports whether a use is better spent now than kept.
func spends(r *trivia.Run) bool {
	p := r.Player()
	switch {
	case !r.Options.Expedition:
		return true
	case r.Kit(p.Class).QuestionPower == trivia.Reflexes:
		// A skipped question neither satisfies the guardian nor earns a move, so it is only for saving a life.
		return r.Phase == trivia.Trapped || r.Risk(r.Wager) >= p.HP
	}
	return r.Trial != nil || p.Uses > guardianReserve && r.Phase == trivia.Asking
}
