package dungeon

import (
	"errors"
	"fmt"
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

const (
	// PactInterval is the number of floors from one offer to the next.
	PactInterval = 3
	// RecastSouls is what a recast costs in a standard run.
	RecastSouls = 10
)

var errNoOffer = errors.New("no pact is on offer")

// RecastCost returns the Souls that a recast takes from the camp.
func (r *Run) RecastCost() int64 {
	if r.Kind == mode.Practice {
		return 0
	}
	return RecastSouls
}

// offerPacts replaces the offer, if there is one, with three other pacts.
func (r *Run) offerPacts() {
	r.Offer = pact.Offer(dice.New(r.Seed, "dungeon pacts", int64(r.Cleared()), r.Recasts), r.edition.version, r.Offer)
	r.emit(Offered{Pacts: r.Offer})
}

func (r *Run) checkSeal(id pact.ID) error {
	switch {
	case r.Phase() != Sealing:
		return errNoOffer
	case !slices.Contains(r.Offer, id):
		return fmt.Errorf("%.30q is not on offer", id)
	}
	return nil
}

func (r *Run) seal(id pact.ID) {
	r.Pacts = append(r.Pacts, id)
	r.ExtraRoom = id.Pact().ExtraDemons
	r.Offer, r.Recasts = nil, 0
	r.tallyPact(id)
	r.emit(Sealed{Pact: id})
}

func (r *Run) checkRecast(loadout mode.Loadout) error {
	switch cost := r.RecastCost(); {
	case r.Phase() != Sealing:
		return errNoOffer
	case r.Kind == mode.Daily:
		return errors.New("a daily run has no recasts")
	case cost > 0 && loadout.Souls < cost:
		return fmt.Errorf("a recast costs %d Souls, and the camp has %d", cost, loadout.Souls)
	}
	return nil
}

func (r *Run) recast() {
	r.Spent += r.RecastCost()
	r.Recasts++
	r.offerPacts()
}
