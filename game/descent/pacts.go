package descent

import (
	"slices"

	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

func (s *State) unsealedPacts() []*content.Pact {
	return those(s.Set.Pacts, func(p *content.Pact) bool { return !slices.Contains(s.Pacts, p.ID) })
}

func (r *Run) offerPacts() {
	r.Phase = Bargaining
	for _, pact := range draw(dice.New(r.Seed, "descent pacts", int64(r.Floor)), r.unsealedPacts(), PactsOffered) {
		r.Offer = append(r.Offer, pact.ID)
	}
}

func (r *Run) checkSeal(c Choice, _ mode.Loadout) error {
	if !slices.Contains(r.Offer, c.Pact) {
		return msg.Text("that pact is not on offer")
	}
	return nil
}

func (r *Run) seal(c Choice, _ mode.Loadout) {
	r.bind(c.Pact)
	r.finishFloor()
}

func (r *Run) refuse(Choice, mode.Loadout) { r.finishFloor() }

func (r *Run) bind(pact content.ID) {
	r.State = *r.With(pact)
	r.emit(Sealed{Pact: pact})
}

// With returns the state as it would be with one more pact.
func (s *State) With(pact content.ID) *State {
	bound := *s
	bound.Pacts = with(s.Pacts, pact)
	if bound.Fielded() > bound.FieldSize() {
		bound.Team = bound.Arranged()
	}
	return &bound
}

func (r *Run) sealChoices(mode.Loadout) (choices []Choice) {
	for _, pact := range r.Offer {
		choices = append(choices, Choice{Do: DoSeal, Pact: pact})
	}
	return choices
}
