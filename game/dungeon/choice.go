package dungeon

import (
	"errors"
	"fmt"

	"emberdeep/game/battle"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

// The verbs, besides [mode.Abandon], with the fields of [Choice] that each reads.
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

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, loadout mode.Loadout) ([]mode.Event, error) {
	c, ok := choice.(Choice)
	if !ok {
		return nil, errors.New("that is not a choice of the Dungeon")
	}
	if err := r.Check(c, loadout); err != nil {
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
		return r.fight(), nil
	case DoSeal:
		return r.seal(c.Pact), nil
	case DoRecast:
		return r.recast(), nil
	case DoExtract:
		return r.extract(c.Demon), nil
	case mode.Abandon:
		return r.end(mode.Abandoned), nil
	}
	return []mode.Event{Formed{Team: r.Team()}}, nil
}

// Check returns the reason for which Apply would refuse a choice, or nil.
func (r *Run) Check(c Choice, loadout mode.Loadout) error {
	switch {
	case r.Phase() == Over:
		return mode.ErrOver
	case c.Do == mode.Abandon:
		return nil
	case c.Do == DoSeal:
		return r.checkSeal(c.Pact)
	case c.Do == DoRecast:
		return r.checkRecast(loadout)
	case r.Phase() == Sealing:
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
	case DoExtract:
		return r.checkExtract(c, loadout)
	}
	return fmt.Errorf("the Dungeon has no choice called %.20q", c.Do)
}

// Choices implements [mode.Run]. Those that move the run on come first.
func (r *Run) Choices(loadout mode.Loadout) []mode.Choice {
	var open []mode.Choice
	offer := func(c Choice) {
		err := r.Check(c, loadout)
		c.Replace = errors.Is(err, ErrStrongerInSlot)
		if err == nil || c.Replace {
			open = append(open, c)
		}
	}
	for _, id := range r.Offer {
		offer(Choice{Do: DoSeal, Pact: id})
	}
	offer(Choice{Do: DoFight})
	offer(Choice{Do: DoExtract})
	for _, m := range r.Roster {
		offer(Choice{Do: DoExtract, Demon: m.ID})
	}
	for _, onBench := range []bool{true, false} {
		for slot := range battle.Slot(battle.Slots) {
			for _, m := range r.Roster {
				if m.Placed() != onBench {
					offer(Choice{Do: DoPlace, Demon: m.ID, Slot: slot})
				}
			}
		}
	}
	for _, owned := range r.Callable(loadout) {
		for slot := range battle.Slot(battle.Slots) {
			offer(Choice{Do: DoCall, Owned: owned.Record, Slot: slot})
		}
	}
	for _, m := range r.Roster {
		offer(Choice{Do: DoBench, Demon: m.ID})
	}
	offer(Choice{Do: DoArrange})
	offer(Choice{Do: DoRecast})
	offer(Choice{Do: mode.Abandon})
	return open
}
