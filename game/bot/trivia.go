package bot

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

var triviaBots = []Maker{
	// With four choices, simple is right 85%, 70% and 55% of the time before powers and curses.
	quizzerMaker("simple", knowledge{trivia.Easy: 80, trivia.Medium: 60, trivia.Hard: 40}),
	quizzerMaker("novice", knowledge{trivia.Easy: 50, trivia.Medium: 30, trivia.Hard: 15}),
	quizzerMaker("scholar", knowledge{trivia.Easy: 95, trivia.Medium: 85, trivia.Hard: 70}),
}

// knowledge is the percentage of questions whose answer a bot knows. It guesses at the rest.
type knowledge map[trivia.Difficulty]int64

// guardianReserve is the uses that a bot keeps for the guardian, if its question power helps there.
const guardianReserve = 3

// quizzer plays every seat of a Trivia run. It keeps no state, so a resumed run goes as it would have.
type quizzer struct {
	seed  dice.Seed
	knows knowledge
}

func quizzerMaker(name string, knows knowledge) Maker {
	return Maker{Name: name, New: func(seed dice.Seed) Bot { return quizzer{seed: seed, knows: knows} }}
}

func (b quizzer) Choose(run mode.Run, loadout mode.Loadout) mode.Choice {
	r := run.(*trivia.Run)
	choices := r.Choices(loadout)
	switch r.Phase {
	case trivia.Choosing:
		return b.class(r)
	case trivia.Steering:
		return trivia.Choice{Do: trivia.DoMove, Pick: slices.Index(r.Dice, slices.Max(r.Dice)) + 1}
	case trivia.Asking:
		known := dice.New(b.seed, "trivia bot knows", r.Draws).Pick(100) < b.knows[r.Question.Difficulty]
		if known && slices.Contains(r.Question.Open(), r.Solution()) {
			return trivia.Choice{Do: trivia.DoAnswer, Pick: r.Solution()}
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
