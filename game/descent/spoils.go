package descent

import (
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

const errNoPicks msg.Text = "you have taken all that you may"

// OnOffer returns the demons that could be recruited or eaten: the draft, the spoils, or a room's.
func (s *State) OnOffer() []Demon {
	if s.Phase != InRoom {
		return s.Spoils
	}
	var demons []Demon
	for _, ware := range s.Chosen().Wares {
		if ware.Gives == content.GiveDemon && !ware.Taken {
			demons = append(demons, ware.Demon)
		}
	}
	return demons
}

// offered returns a demon on offer, or why it cannot be had.
func (s *State) offered(id DemonID) (Demon, error) {
	demons := s.OnOffer()
	switch i := indexOf(demons, id); {
	case i < 0:
		return Demon{}, msg.Text("that demon is not on offer")
	case s.Phase == InRoom:
		return demons[i], s.checkAffordable(s.Chosen().Wares[s.wareOf(id)])
	case s.Picks == 0:
		return Demon{}, errNoPicks
	default:
		return demons[i], nil
	}
}

// claim takes a demon off offer, and pays for it.
func (s *State) claim(id DemonID) {
	if s.Phase == InRoom {
		s.pay(s.wareOf(id))
		return
	}
	s.Spoils = without(s.Spoils, indexOf(s.Spoils, id))
	s.Picks--
}

// AsRecruit returns a demon on offer as it would join. It keeps one mark before the others, if that is given.
func (s *State) AsRecruit(offer Demon, keep content.ID) Demon {
	recruit := Demon{ID: offer.ID, Type: offer.Type, Rank: 1, HalfMeals: offer.HalfMeals}
	if s.Phase != Drafting {
		recruit.Given = 2 * s.Rule(ability.RecruitMeals)
	}
	s.nourish(&recruit, recruit.Given)
	marks := slices.Clone(offer.Marks)
	if i := slices.IndexFunc(marks, func(m Mark) bool { return m.ID == keep }); i > 0 {
		marks[0], marks[i] = marks[i], marks[0]
	}
	recruit.Marks = marks[:min(len(marks), s.MarkSlots(recruit.Rank))]
	return recruit
}

func (r *Run) checkRecruit(c Choice, _ mode.Loadout) error {
	offer, err := r.offered(c.Demon)
	_, hasMark := offer.Mark(c.Mark)
	_, occupied := r.At(c.Cell)
	switch {
	case err != nil:
		return err
	case c.Mark != "" && !hasMark:
		return errNoSuchMark
	case !c.Cell.valid():
		return errNoSuchCell
	case len(r.Team) >= r.FieldSize()+r.BenchSize():
		return msg.Text("the field and the bench are full: feed or release a demon first")
	case c.Cell != Bench && !occupied && r.Fielded() >= r.FieldSize():
		return r.errFieldFull()
	}
	return nil
}

func (r *Run) recruit(c Choice, _ mode.Loadout) {
	offer, _ := r.offered(c.Demon)
	r.claim(c.Demon)
	r.enlist(r.AsRecruit(offer, c.Mark), c.Cell)
}

// enlist adds a demon to the team at a place, or with none wherever suits it. Whoever stood there moves likewise.
func (r *Run) enlist(d Demon, place Place) {
	displaced, occupied := r.At(place)
	if d.Place = place; place == Bench {
		d.Place = r.placeFor(d)
	}
	r.Team = with(r.Team, d)
	if occupied {
		displaced.Place = Bench
		r.update(displaced)
		displaced.Place = r.placeFor(displaced)
		r.update(displaced)
	}
	r.emit(Recruited{Demon: d})
}

func (r *Run) recruitChoices(mode.Loadout) (choices []Choice) {
	for _, offer := range r.OnOffer() {
		choices = append(choices, Choice{Do: DoRecruit, Demon: offer.ID})
		for _, mark := range offer.Marks[len(r.AsRecruit(offer, "").Marks):] {
			choices = append(choices, Choice{Do: DoRecruit, Demon: offer.ID, Mark: mark.ID})
		}
	}
	return choices
}

func (r *Run) checkRelease(c Choice, _ mode.Loadout) error {
	if _, found := r.Member(c.Demon); !found {
		return errNoMember
	}
	if len(r.Team) == 1 {
		return msg.Text("that is your last demon")
	}
	return nil
}

func (r *Run) release(c Choice, _ mode.Loadout) {
	r.Team = without(r.Team, indexOf(r.Team, c.Demon))
	r.Ash++
}

func (r *Run) releaseChoices(mode.Loadout) (choices []Choice) {
	for _, d := range r.Team {
		choices = append(choices, Choice{Do: DoRelease, Demon: d.ID})
	}
	return choices
}
