package trivia

import (
	"cmp"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// mostSampled is the most questions that a run takes from a pack, unless it asks them all in order.
const mostSampled = 200

// substitutes is the order in which questions stand in for a difficulty that has run out.
var substitutes = map[Difficulty][]Difficulty{
	Easy:   {Easy, "", Medium, Hard},
	Medium: {Medium, "", Easy, Hard},
	Hard:   {Hard, "", Medium, Easy},
}

// Categories lists those of some questions, in the order in which they first appear.
func Categories(questions []Question) (all []string) {
	seen := map[string]bool{}
	for _, q := range questions {
		if !seen[q.Category] {
			seen[q.Category], all = true, append(all, q.Category)
		}
	}
	return all
}

// Select returns the questions that are in the options' categories, each once.
func (o Options) Select(questions []Question) (selected []Question) {
	wanted, seen := setOf(o.Categories), map[identity]bool{}
	for _, q := range questions {
		if (len(wanted) == 0 || wanted[q.Category]) && !seen[q.identity()] {
			seen[q.identity()], selected = true, append(selected, q)
		}
	}
	return selected
}

func setOf(names []string) map[string]bool {
	set := map[string]bool{}
	for _, name := range names {
		set[name] = true
	}
	return set
}

// Carrying returns the options with a pack's questions in their categories: all of them, if they are asked
// in order, and otherwise as many as the run could use, spread evenly over the difficulties that it will ask for.
func (o Options) Carrying(pack []Question, seed dice.Seed) Options {
	pack = o.Select(pack)
	o.Categories, o.Questions = nil, []Question{}
	if o.InOrder {
		o.Questions = append(o.Questions, pack...)
		return o
	}
	limit := mostSampled
	if !o.Expedition {
		limit = min(limit, len(Difficulties())*cmp.Or(o.Length, Rounds)*o.seats())
	}
	wanted := Difficulties()
	if o.Difficulty != "" {
		wanted = []Difficulty{o.Difficulty}
	}
	dice.Shuffle(dice.New(seed, "trivia sample"), pack)
	var taken []int
	for n := range min(limit, len(pack)) {
		taken = append(taken, nearest(pack, wanted[n%len(wanted)], taken)[0])
		o.Questions = append(o.Questions, pack[taken[n]])
	}
	return o
}

// gather sets the questions that the run draws from, unless they are simply the bank's.
func (r *Run) gather() error {
	source := r.Options.Questions
	if source == nil && len(r.Options.Categories) > 0 {
		source = r.edition.bank.Questions()
	}
	if r.own = source; source == nil || !r.edition.hosted {
		return nil
	}
	known := setOf(Categories(source))
	for _, category := range r.Options.Categories {
		if !known[category] {
			return msg.New("no question is in the category %.40q", msg.Verbatim(category))
		}
	}
	r.own = r.Options.Select(source)
	if r.ownSize = len(r.own); r.ownSize == 1 && (r.Options.Expedition || r.Options.seats() > 1) {
		return msg.New("one question is not enough for an Expedition, or for several players")
	}
	return nil
}

func (r *Run) deck() []Question {
	if r.own != nil {
		return r.own
	}
	return r.edition.bank.Questions()
}

// draw takes the next question, which is then [Run.drawn].
func (r *Run) draw(wanted Difficulty) {
	deck := r.deck()
	r.Draws++
	next := len(r.Drawn) % len(deck)
	if !r.Options.InOrder {
		next = dice.OneOf(r.stream("question", r.Draws), nearest(deck, wanted, r.edition.spent(r, len(deck))))
	}
	r.Drawn = append(r.Drawn, next)
}

// drawn returns the latest question.
func (r *Run) drawn() Question { return r.deck()[r.Drawn[len(r.Drawn)-1]] }

// spentOrRecent rules out the questions of this pass through the deck, and also the last half
// of a deck's worth, so that one which ended a pass does not come early in the next.
func spentOrRecent(r *Run, deck int) []int {
	drawn := len(r.Drawn)
	return r.Drawn[drawn-max(drawn%deck, min(drawn, deck/2)):]
}

// spentOrLast rules out the questions of this pass through the deck. When a pass
// is over it empties [Run.Drawn], and rules out only the last.
func spentOrLast(r *Run, deck int) []int {
	spent := r.Drawn
	if len(spent) >= deck {
		spent, r.Drawn = spent[len(spent)-min(1, deck-1):], nil
	}
	return spent
}

// nearest lists the unspent questions that best match a difficulty.
func nearest(deck []Question, wanted Difficulty, spent []int) (found []int) {
	ruledOut := make([]bool, len(deck))
	for _, i := range spent {
		ruledOut[i] = true
	}
	for _, difficulty := range substitutes[wanted] {
		for i := range deck {
			if !ruledOut[i] && deck[i].Difficulty == difficulty {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}
