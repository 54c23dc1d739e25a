package descent

import (
	"slices"

	"emberdeep/game/demon"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// offerDraft offers five types, each wearing a mark that starts a different house.
// The house that is left over supplies the heirloom.
func (r *Run) offerDraft(d *dice.Stream) {
	houses := draw(d, r.Set.Houses, DraftSize+1)
	types := r.Set.Types
	for i := range DraftSize {
		kind := drawType(d, types)
		types = without(types, slices.Index(types, kind))
		starter := Demon{ID: r.newID(), Type: kind.ID, Rank: 1}
		starter.Marks = []Mark{{ID: r.drawStarterMark(d, houses[i].ID, &kind.Body)}}
		r.Spoils = append(r.Spoils, starter)
	}
	r.Picks = DraftPicks
	if heirloom := r.drawStarterMark(d, houses[DraftSize].ID, new(content.Body)); r.Kind == mode.Standard {
		r.Heirloom = heirloom
	}
}

func (s *State) drawStarterMark(d *dice.Stream, house content.ID, body *content.Body) content.ID {
	ofHouse := those(s.Set.Marks, func(m *content.Mark) bool { return m.House == house })
	return dice.OneOf(d, preferring(ofHouse, func(m *content.Mark) bool { return m.Role == content.Starter && body.CanUse(m) })).ID
}

// preferring returns the items that pass a test, or all of them if none does.
func preferring[T any](items []T, test func(T) bool) []T {
	if passed := those(items, test); len(passed) > 0 {
		return passed
	}
	return items
}

// What a starter from the collection adds to its health and attack, in percent.
const (
	bonusPerRarity = 3
	bonusForStats  = 5 // for the best stats that its kind can have
)

// StarterBonus returns the percentage that a demon's rarity and training add to it here.
func StarterBonus(owned demon.Demon) int {
	low, high := owned.Range()
	forStats := bonusForStats * (owned.Power() - low.Power()) / max(1, high.Power()-low.Power())
	return bonusPerRarity*int(owned.Rarity) + int(forStats)
}

// Starter returns the demon that calling one from the collection would give.
func (s *State) Starter(owned demon.Demon) Demon {
	return Demon{Type: s.Set.TypeOf(owned.Type).ID, Rank: 1, Bonus: StarterBonus(owned), Marks: []Mark{{ID: s.Heirloom}}}
}

func (r *Run) checkCall(c Choice, loadout mode.Loadout) error {
	switch _, found := loadout.Find(c.Record); {
	case r.Kind != mode.Standard:
		return msg.Text("only a standard run uses the collection")
	case r.Heirloom == "":
		return msg.Text("only one starter may come from the collection")
	case r.Picks == 0:
		return errNoPicks
	case !found:
		return msg.Text("that demon is not in the collection")
	}
	return nil
}

func (r *Run) call(c Choice, loadout mode.Loadout) {
	owned, _ := loadout.Find(c.Record)
	if !slices.Contains(r.Used, owned) {
		r.Used = with(r.Used, owned)
	}
	starter := r.Starter(owned.Demon)
	starter.ID = r.newID()
	r.Heirloom = ""
	r.Picks--
	r.enlist(starter, Bench)
}

func (r *Run) callChoices(loadout mode.Loadout) (choices []Choice) {
	for _, owned := range loadout.Demons {
		choices = append(choices, Choice{Do: DoCall, Record: owned.Record})
	}
	return choices
}
