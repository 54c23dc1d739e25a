package trivia

import (
	"slices"

	"emberdeep/game/dice"
)

// substitutes is the order in which questions stand in for a difficulty that has run out.
var substitutes = map[Difficulty][]Difficulty{
	Easy:   {Easy, "", Medium, Hard},
	Medium: {Medium, "", Easy, Hard},
	Hard:   {Hard, "", Medium, Easy},
}

func (r *Run) deck() []Question {
	if len(r.Options.Questions) > 0 {
		return r.Options.Questions
	}
	return r.edition.bank.Questions()
}

// draw takes a question that has not been asked. Only when all have been does
// the deck start again, and then not with the last one.
func (r *Run) draw(wanted Difficulty) Question {
	deck := r.deck()
	spent := r.Drawn
	if len(spent) >= len(deck) {
		spent, r.Drawn = spent[len(spent)-1:], nil
		if len(deck) == 1 {
			spent = nil
		}
	}
	r.Draws++
	r.Drawn = append(r.Drawn, dice.OneOf(r.stream("question", r.Draws), nearest(deck, wanted, spent)))
	return r.drawn()
}

// drawn returns the latest question.
func (r *Run) drawn() Question { return r.deck()[r.Drawn[len(r.Drawn)-1]] }

// nearest lists the unspent questions that best match a difficulty.
func nearest(deck []Question, wanted Difficulty, spent []int) []int {
	var found []int
	for _, difficulty := range substitutes[wanted] {
		for i := range deck {
			if deck[i].Difficulty == difficulty && !slices.Contains(spent, i) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}
