// Package triviabot holds the Trivia Dungeon's bots.
package triviabot

import (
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

// guardianReserve is the uses that a bot keeps for the guardian, if its question power helps there.
const guardianReserve = 3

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
	choices := r.Choices(loadout)
	switch r.Phase {
	case trivia.Choosing:
		return b.class(r)
	case trivia.Steering:
		return trivia.Choice{Do: trivia.DoMove, Pick: slices.Index(r.Dice, slices.Max(r.Dice)) + 1}
	case trivia.Asking:
		known := dice.New(b.seed, "trivia bot knows", r.Draws).Pick(100) < b.knows[r.Question.Difficulty]
		for _, pick := range r.Question.Open() {
			if known && b.answers()[[2]string{r.Question.Text, r.Question.Choices[pick-1].Text}] {
				return trivia.Choice{Do: trivia.DoAnswer, Pick: pick}
			}
		}
	}
	if power := (trivia.Choice{Do: trivia.DoPower}); r.Check(power) == nil && spends(r) {
		return power
	}
	onward := choices[0].Verb()
	choices = slices.DeleteFunc(choices, func(c mode.Choice) bool { return c.Verb() != onward })
	return dice.OneOf(dice.New(b.seed, "trivia bot guesses", r.Draws, r.Rooms, int64(len(choices))), choices)
}

// class gives each seat a different class.
func (b quizzer) class(r *trivia.Run) trivia.Choice {
	kits := r.Kits()
	dice.Shuffle(dice.New(b.seed, "trivia bot classes"), kits)
	return trivia.Choice{Do: trivia.DoClass, Class: kits[r.Turn].Class}
}

// spends reports whether a use is better spent now than kept.
func spends(r *trivia.Run) bool {
	p := r.Player()
	switch {
	case !r.Options.Expedition:
		return true
	case r.Kit(p.Class).QuestionPower == trivia.Reflexes:
		return r.Trial == nil // a skipped question does not satisfy the guardian
	}
	return r.Trial != nil || p.Uses > guardianReserve
}
