package dungeon

import (
	"emberdeep/game/battle"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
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

// verbs has those that move the run on first.
var verbs = modekit.Verbs[*Run, Choice]{
	Bare: func(verb mode.Verb) Choice { return Choice{Do: verb} },
	Open: (*Run).checkOpen,
	Rows: []modekit.Verb[*Run, Choice]{{
		Name:       DoSeal,
		Takes:      func(c Choice) Choice { return Choice{Do: c.Do, Pact: c.Pact} },
		Check:      func(r *Run, c Choice, _ mode.Loadout) error { return r.checkSeal(c.Pact) },
		Do:         func(r *Run, c Choice, _ mode.Loadout) { r.seal(c.Pact) },
		Candidates: (*Run).seals,
	}, {
		Name:  DoFight,
		Check: func(r *Run, _ Choice, _ mode.Loadout) error { return r.checkFight() },
		Do:    func(r *Run, _ Choice, _ mode.Loadout) { r.fight() },
	}, {
		Name:       DoExtract,
		Takes:      func(c Choice) Choice { return Choice{Do: c.Do, Demon: c.Demon, Replace: c.Replace} },
		Check:      (*Run).checkExtract,
		Do:         func(r *Run, c Choice, _ mode.Loadout) { r.extract(c.Demon) },
		Candidates: (*Run).extractions,
	}, {
		Name:       DoPlace,
		Takes:      func(c Choice) Choice { return Choice{Do: c.Do, Demon: c.Demon, Slot: c.Slot} },
		Check:      func(r *Run, c Choice, _ mode.Loadout) error { return r.checkPlace(c.Demon, c.Slot) },
		Do:         func(r *Run, c Choice, _ mode.Loadout) { r.place(c.Demon, c.Slot) },
		Candidates: (*Run).placings,
	}, {
		Name:       DoCall,
		Takes:      func(c Choice) Choice { return Choice{Do: c.Do, Owned: c.Owned, Slot: c.Slot} },
		Check:      func(r *Run, c Choice, l mode.Loadout) error { return r.checkCall(c.Owned, c.Slot, l) },
		Do:         func(r *Run, c Choice, l mode.Loadout) { r.call(c.Owned, c.Slot, l) },
		Candidates: (*Run).calls,
	}, {
		Name:       DoBench,
		Takes:      func(c Choice) Choice { return Choice{Do: c.Do, Demon: c.Demon} },
		Check:      func(r *Run, c Choice, _ mode.Loadout) error { return r.checkBench(c.Demon) },
		Do:         func(r *Run, c Choice, _ mode.Loadout) { r.place(c.Demon, Benched) },
		Candidates: (*Run).benchings,
	}, {
		Name:  DoArrange,
		Check: func(r *Run, _ Choice, _ mode.Loadout) error { return r.checkArrange() },
		Do:    func(r *Run, _ Choice, _ mode.Loadout) { r.arrange() },
	}, {
		Name:  DoRecast,
		Check: func(r *Run, _ Choice, l mode.Loadout) error { return r.checkRecast(l) },
		Do:    func(r *Run, _ Choice, _ mode.Loadout) { r.recast() },
	}, {
		Name: mode.Abandon,
		Do:   func(r *Run, _ Choice, _ mode.Loadout) { r.end(mode.Abandoned) },
	}},
}

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, loadout mode.Loadout) ([]mode.Event, error) {
	err := verbs.Apply(r, choice, loadout)
	events := r.events
	r.events = nil
	return events, err
}

// Check returns the reason for which Apply would refuse a choice, or nil.
func (r *Run) Check(c Choice, loadout mode.Loadout) error { return verbs.Check(r, c, loadout) }

// Choices implements [mode.Run].
func (r *Run) Choices(loadout mode.Loadout) []mode.Choice { return verbs.Choices(r, loadout) }

func (r *Run) checkOpen(verb mode.Verb) error {
	switch {
	case r.Phase() == Over:
		return mode.ErrOver
	case r.Phase() == Sealing && verb != DoSeal && verb != DoRecast && verb != mode.Abandon:
		return msg.New("seal one of the offered pacts first")
	}
	return nil
}

func (r *Run) seals(mode.Loadout) (all []Choice) {
	for _, id := range r.Offer {
		all = append(all, Choice{Do: DoSeal, Pact: id})
	}
	return all
}

func (r *Run) extractions(loadout mode.Loadout) []Choice {
	all := []Choice{{Do: DoExtract}}
	for _, m := range r.Roster {
		all = append(all, Choice{Do: DoExtract, Demon: m.ID, Replace: r.displacesStronger(m, loadout)})
	}
	return all
}

// placings has the moves from the bench first.
func (r *Run) placings(mode.Loadout) (all []Choice) {
	for _, onBench := range []bool{true, false} {
		for slot := range battle.Slot(battle.Slots) {
			for _, m := range r.Roster {
				if m.Placed() != onBench {
					all = append(all, Choice{Do: DoPlace, Demon: m.ID, Slot: slot})
				}
			}
		}
	}
	return all
}

func (r *Run) calls(loadout mode.Loadout) (all []Choice) {
	for _, owned := range r.Callable(loadout) {
		for slot := range battle.Slot(battle.Slots) {
			all = append(all, Choice{Do: DoCall, Owned: owned.Record, Slot: slot})
		}
	}
	return all
}

func (r *Run) benchings(mode.Loadout) (all []Choice) {
	for _, m := range r.Roster {
		all = append(all, Choice{Do: DoBench, Demon: m.ID})
	}
	return all
}
