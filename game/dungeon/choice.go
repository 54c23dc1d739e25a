package dungeon

import (
	"errors"

	"emberdeep/game/battle"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

// The verbs, besides [mode.Abandon], with the fields of [Choice] that each takes.
const (
	DoPlace   mode.Verb = "place"   // Demon, Slot: swaps with whoever is there
	DoBench   mode.Verb = "bench"   // Demon
	DoCall    mode.Verb = "call"    // Owned, Slot: brings in a collection demon
	DoArrange mode.Verb = "arrange" // places the team automatically
	DoFight   mode.Verb = "fight"
	DoSeal    mode.Verb = "seal" // Pact
	DoRecast  mode.Verb = "recast"
	DoExtract mode.Verb = "extract" // Demon to save, if any; Replace
)

// Choice is one decision in the Dungeon.
type Choice struct {
	Do    mode.Verb     `json:"do"`
	Demon MemberID      `json:"demon,omitempty"`
	Owned mode.RecordID `json:"owned,omitempty"`
	Slot  battle.Slot   `json:"slot,omitempty"`
	Pact  pact.ID       `json:"pact,omitempty"`
	// Replace confirms that the saved demon may take a stronger one's slot.
	Replace bool `json:"replace,omitempty"`
}

// Verb implements [mode.Choice].
func (c Choice) Verb() mode.Verb { return c.Do }

// trimmed returns the choice without the fields that its verb does not take, or false for an unknown verb.
func (c Choice) trimmed() (Choice, bool) {
	t := Choice{Do: c.Do}
	switch c.Do {
	case DoPlace:
		t.Demon, t.Slot = c.Demon, c.Slot
	case DoBench:
		t.Demon = c.Demon
	case DoCall:
		t.Owned, t.Slot = c.Owned, c.Slot
	case DoSeal:
		t.Pact = c.Pact
	case DoExtract:
		t.Demon, t.Replace = c.Demon, c.Replace
	case DoArrange, DoFight, DoRecast, mode.Abandon:
	default:
		return t, false
	}
	return t, true
}

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, loadout mode.Loadout) ([]mode.Event, error) {
	c, err := modekit.Own[Choice](choice)
	if err == nil {
		err = r.Check(c, loadout)
	}
	if err != nil {
		return nil, err
	}
	switch c.Do {
	case DoPlace:
		r.place(c.Demon, c.Slot)
	case DoBench:
		r.place(c.Demon, Benched)
	case DoCall:
		r.call(c.Owned, c.Slot, loadout)
	case DoArrange:
		r.arrange()
	case DoFight:
		r.fight()
	case DoSeal:
		r.seal(c.Pact)
	case DoRecast:
		r.recast()
	case DoExtract:
		r.extract(c.Demon)
	case mode.Abandon:
		r.end(mode.Abandoned)
	}
	events := r.events
	r.events = nil
	return events, nil
}

// Check returns the reason for which Apply would refuse a choice, or nil.
func (r *Run) Check(c Choice, loadout mode.Loadout) error {
	switch trimmed, known := c.trimmed(); {
	case r.Phase() == Over:
		return mode.ErrOver
	case !known:
		return modekit.UnknownVerb(c.Do)
	case c != trimmed:
		return modekit.StrayField(c.Do)
	case r.Phase() == Sealing && c.Do != DoSeal && c.Do != DoRecast && c.Do != mode.Abandon:
		return errors.New("seal one of the offered pacts first")
	}
	switch c.Do {
	case DoPlace:
		return r.checkPlace(c.Demon, c.Slot)
	case DoBench:
		return r.checkBench(c.Demon)
	case DoCall:
		return r.checkCall(c.Owned, c.Slot, loadout)
	case DoArrange:
		return r.checkArrange()
	case DoFight:
		return r.checkFight()
	case DoSeal:
		return r.checkSeal(c.Pact)
	case DoRecast:
		return r.checkRecast(loadout)
	case DoExtract:
		return r.checkExtract(c, loadout)
	}
	return nil
}

// Choices implements [mode.Run]. Those that move the run on come first.
func (r *Run) Choices(loadout mode.Loadout) []mode.Choice {
	return modekit.Accepted(r.candidates(loadout), func(c Choice) error { return r.Check(c, loadout) })
}

func (r *Run) candidates(loadout mode.Loadout) []Choice {
	var all []Choice
	for _, id := range r.Offer {
		all = append(all, Choice{Do: DoSeal, Pact: id})
	}
	all = append(all, Choice{Do: DoFight}, Choice{Do: DoExtract})
	for _, m := range r.Roster {
		all = append(all, Choice{Do: DoExtract, Demon: m.ID, Replace: r.displacesStronger(m, loadout)})
	}
	for _, onBench := range []bool{true, false} {
		for slot := range battle.Slot(battle.Slots) {
			for _, m := range r.Roster {
				if m.Placed() != onBench {
					all = append(all, Choice{Do: DoPlace, Demon: m.ID, Slot: slot})
				}
			}
		}
	}
	for _, owned := range r.Callable(loadout) {
		for slot := range battle.Slot(battle.Slots) {
			all = append(all, Choice{Do: DoCall, Owned: owned.Record, Slot: slot})
		}
	}
	for _, m := range r.Roster {
		all = append(all, Choice{Do: DoBench, Demon: m.ID})
	}
	return append(all, Choice{Do: DoArrange}, Choice{Do: DoRecast}, Choice{Do: mode.Abandon})
}
