package descent

import (
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// The meals that make rank II, and those that then make rank III.
const (
	mealsForRankII  = 2
	mealsForRankIII = 3
)

// HalfMealsFor is all that a demon must have eaten to have a rank, in halves.
func (s *State) HalfMealsFor(rank int) int {
	switch rank {
	case 1:
		return 0
	case 2:
		return 2 * mealsForRankII
	}
	return 2 * (mealsForRankII + mealsForRankIII + s.Rule(ability.ExtraMeals))
}

// Appetite returns the half meals that a demon has eaten towards its next rank, and those that
// the rank needs. Both are 0 at rank III.
func (s *State) Appetite(d Demon) (eaten, needed int) {
	if d.Rank == MaxRank {
		return 0, 0
	}
	reached := s.HalfMealsFor(d.Rank)
	return max(0, d.HalfMeals-reached), s.HalfMealsFor(d.Rank+1) - reached
}

func (s *State) nourish(d *Demon, halfMeals int) {
	d.HalfMeals = min(d.HalfMeals+halfMeals, s.HalfMealsFor(MaxRank))
	for d.Rank < MaxRank && d.HalfMeals >= s.HalfMealsFor(d.Rank+1) {
		d.Rank++
	}
}

// HalfMealsIn is what one demon is worth to another that eats it.
func (s *State) HalfMealsIn(food, eater Demon) int {
	if food.Type == eater.Type || s.Rule(ability.WholeMeals) > 0 {
		return food.HalfMeals - food.Given + 2
	}
	return food.HalfMeals - food.Given + 1
}

const errNoSuchMark msg.Text = "the demon does not wear that mark"

// wear puts a mark on a demon, in place of drop if that is given. A gilded mark also replaces its plain self.
func (s *State) wear(d *Demon, mark Mark, drop content.ID) error {
	same, worn := d.Mark(mark.ID)
	_, canDrop := d.Mark(drop)
	switch {
	case worn && (same.Gilded || !mark.Gilded || drop != ""):
		return msg.Text("a demon cannot wear the same mark twice")
	case worn:
		drop = mark.ID
	case drop != "" && !canDrop:
		return errNoSuchMark
	case drop != "" && len(d.Marks) < s.MarkSlots(d.Rank):
		return msg.Text("the demon has room for the mark without dropping one")
	case drop == "" && len(d.Marks) >= s.MarkSlots(d.Rank):
		return ErrMarksFull
	}
	if i := slices.IndexFunc(d.Marks, func(m Mark) bool { return m.ID == drop }); i >= 0 {
		d.Marks = slices.Clone(d.Marks)
		d.Marks[i] = mark
	} else {
		d.Marks = with(d.Marks, mark)
	}
	return nil
}

// ErrMarksFull refuses a mark until the choice says which one to drop.
const ErrMarksFull msg.Text = "the demon wears all the marks that its rank allows: say which to drop"

// afterMeal returns the eater as a choice to feed it would leave it.
func (s *State) afterMeal(c Choice) (eater Demon, err error) {
	eater, found := s.Member(c.Demon)
	food, teammate := s.Member(c.From)
	if !teammate {
		food, err = s.offered(c.From)
	}
	mark, hasMark := food.Mark(c.Mark)
	tempering := s.Rule(ability.Tempering)
	switch {
	case !found:
		return eater, errNoMember
	case err != nil:
		return eater, err
	case c.From == c.Demon:
		return eater, msg.Text("a demon cannot eat itself")
	case c.Mark == "" && c.Drop != "":
		return eater, msg.Text("a mark is dropped only to make room for another")
	case c.Mark == "" && eater.Rank == MaxRank && tempering == 0:
		return eater, msg.Text("a demon of rank III has no use for a meal, unless it takes a mark")
	case c.Mark != "" && !hasMark:
		return eater, errNoSuchMark
	}
	eater.Bonus += tempering
	if s.nourish(&eater, s.HalfMealsIn(food, eater)); c.Mark != "" {
		err = s.wear(&eater, mark, c.Drop)
	}
	return eater, err
}

func (r *Run) checkFeed(c Choice, _ mode.Loadout) error {
	_, err := r.afterMeal(c)
	return err
}

func (r *Run) feed(c Choice, _ mode.Loadout) {
	before, _ := r.Member(c.Demon)
	eater, _ := r.afterMeal(c)
	if i := indexOf(r.Team, c.From); i < 0 {
		r.claim(c.From)
	} else {
		if !eater.Fielded() {
			eater.Place = r.Team[i].Place
		}
		r.Team = without(r.Team, i)
	}
	r.update(eater)
	r.emit(Fed{Demon: eater, RankedUp: eater.Rank > before.Rank})
}

// Feedings returns every open way to feed one demon to another: with no mark first, and then with each.
func (s *State) Feedings(food, eater Demon) []Choice {
	base := Choice{Do: DoFeed, Demon: eater.ID, From: food.ID}
	return those(withMarks([]Choice{base}, base, food.Marks, eater), func(c Choice) bool {
		_, err := s.afterMeal(c)
		return err == nil
	})
}

// withMarks appends the variants of a choice in which a demon takes each of some marks, dropping none or one.
func withMarks(choices []Choice, base Choice, marks []Mark, wearer Demon) []Choice {
	for _, mark := range marks {
		base.Mark, base.Drop = mark.ID, ""
		choices = append(choices, base)
		for _, worn := range wearer.Marks {
			base.Drop = worn.ID
			choices = append(choices, base)
		}
	}
	return choices
}

func (r *Run) feedChoices(mode.Loadout) (choices []Choice) {
	foods := those(r.Team, func(d Demon) bool { return !d.Fielded() })
	if r.Picks > 0 || r.Phase == InRoom {
		foods = slices.Concat(r.OnOffer(), foods)
	}
	for _, food := range foods {
		for _, eater := range r.Team {
			base := Choice{Do: DoFeed, Demon: eater.ID, From: food.ID}
			choices = withMarks(append(choices, base), base, food.Marks, eater)
		}
	}
	return choices
}

func (r *Run) checkForm(c Choice, _ mode.Loadout) error {
	switch d, found := r.Member(c.Demon); {
	case !found:
		return errNoMember
	case !d.NeedsForm():
		return msg.Text("a demon takes a form once, on reaching rank III")
	case !slices.ContainsFunc(r.Set.Type(d.Type).Forms, func(form *content.Body) bool { return form.ID == c.Form }):
		return msg.Text("that is not one of the demon's two forms")
	}
	return nil
}

func (r *Run) takeForm(c Choice, _ mode.Loadout) {
	d, _ := r.Member(c.Demon)
	d.Form = c.Form
	r.update(d)
	r.emit(Formed{Demon: d})
}

func (r *Run) formChoices(mode.Loadout) (choices []Choice) {
	for _, d := range those(r.Team, Demon.NeedsForm) {
		for _, form := range r.Set.Type(d.Type).Forms {
			choices = append(choices, Choice{Do: DoForm, Demon: d.ID, Form: form.ID})
		}
	}
	return choices
}
