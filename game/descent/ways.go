package descent

import (
	"cmp"
	"slices"

	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
)

// A player's one gesture, such as putting a spoil on a demon, may stand for several choices. Each
// WaysTo method returns those that are worth telling apart, or else the reason that there is none.

// Ways returns those of the candidates that are open, or else why the first is not.
func (s *State) Ways(candidates ...Choice) (open []Choice, err error) {
	r := &Run{State: *s}
	for _, c := range candidates {
		if refusal := r.Check(c, mode.Loadout{}); refusal == nil {
			open = append(open, c)
		} else if err == nil {
			err = refusal
		}
	}
	if len(open) > 0 {
		return open, nil
	}
	return nil, err
}

// WaysToFeed returns the ways to feed one demon to another. One mark that there is room for, and
// that the eater can use, is simply taken.
func (s *State) WaysToFeed(food, eater Demon) ([]Choice, error) {
	ways := s.Feedings(food, eater)
	if len(ways) == 0 {
		return s.Ways(Choice{Do: DoFeed, Demon: eater.ID, From: food.ID})
	}
	marked := those(ways, func(c Choice) bool { return c.Mark != "" })
	if len(marked) == 1 && s.gainsMark(marked[0], eater) {
		return s.Ways(marked...)
	}
	return s.Ways(ways...)
}

func (s *State) gainsMark(c Choice, eater Demon) bool {
	return c.Mark != "" && c.Drop == "" && s.Body(eater).CanUse(s.Set.Mark(c.Mark))
}

// WaysToRecruit returns the ways to recruit a demon to a place: one for each mark to keep, if not all fit.
func (s *State) WaysToRecruit(offer Demon, place Place) ([]Choice, error) {
	base := Choice{Do: DoRecruit, Demon: offer.ID, Cell: place}
	if len(s.AsRecruit(offer, "").Marks) == len(offer.Marks) {
		return s.Ways(base)
	}
	var candidates []Choice
	for _, mark := range offer.Marks {
		base.Mark = mark.ID
		candidates = append(candidates, base)
	}
	return s.Ways(candidates...)
}

// WaysToTake returns the ways to take one of the room's wares, for one demon or, given 0, for any.
func (s *State) WaysToTake(ware int, receiver DemonID) ([]Choice, error) {
	candidates := (&Run{State: *s}).takeChoices(mode.Loadout{})
	candidates = those(candidates, func(c Choice) bool { return c.Ware == ware && (receiver == 0 || c.Demon == receiver) })
	if len(candidates) == 0 { // nobody wears a mark to gild or to move
		return nil, errNoSuchMark
	}
	return s.Ways(candidates...)
}

// WaysToUse returns the ways to put a demon on offer to its plainest use, which need not be its best.
// That is to fill the next floor's field, unless it would bring a rank; or else to feed a demon of its type,
// then one that gains a mark by it, then the one nearest to a rank; or else to sit on the bench.
func (s *State) WaysToUse(offer Demon) ([]Choice, error) {
	ranksUp := len(s.GainsOf(offer).RankUps) > 0
	recruit, refusal := s.WaysToRecruit(offer, Bench)
	if s.Phase == Drafting || refusal == nil && len(s.Team) < s.NextFieldSize() && !ranksUp {
		return recruit, refusal
	}
	var best []Choice
	var bestClaim []int
	for _, eater := range s.Team {
		ways, err := s.WaysToFeed(offer, eater)
		eaten, needed := s.Appetite(eater)
		claim := []int{
			count(eater.Type == offer.Type && needed > 0), count(eater.Fielded()),
			count(slices.ContainsFunc(ways, func(c Choice) bool { return s.gainsMark(c, eater) })), count(needed > 0), eaten - needed,
		}
		if err == nil && slices.Compare(claim, bestClaim) > 0 {
			best, bestClaim = ways, claim
		}
	}
	if best == nil {
		return recruit, refusal
	}
	return best, nil
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// FieldOrBench returns the choice that benches a demon, or brings a benched one to a cell that suits it.
// On a full field, that is the cell of the least grown demon.
func (s *State) FieldOrBench(d Demon) Choice {
	c := Choice{Do: DoPlace, Demon: d.ID}
	if d.Fielded() {
		return c
	}
	if c.Cell = s.placeFor(d); c.Cell == Bench {
		c.Cell = slices.MinFunc(InCellOrder(s.Team), func(a, b Demon) int {
			return cmp.Or(a.HalfMeals-b.HalfMeals, len(a.Marks)-len(b.Marks))
		}).Place
	}
	return c
}

// Woken returns the highest bonus that a count of a house's marks wakes, or nil.
func (s *State) Woken(house, marks int) (woken *content.Bonus) {
	for _, bonus := range s.Set.Houses[house].Bonuses {
		if bonus.Marks <= marks {
			woken = bonus
		}
	}
	return woken
}
