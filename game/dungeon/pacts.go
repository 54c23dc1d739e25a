package dungeon

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/pact"
)

const (
	// PactInterval is the number of floors from one offer to the next.
	PactInterval = 3
	// RecastSouls is what a standard run's first recast costs.
	RecastSouls = 10
)

const errNoOffer msg.Text = "no pact is on offer"

// RecastCost returns the Souls that the next recast takes from the camp.
func (r *Run) RecastCost() int64 {
	if r.Kind == mode.Practice {
		return 0
	}
	return RecastSouls + r.RecastSurcharge
}

// offerPacts replaces the offer, if there is one, with three other pacts.
func (r *Run) offerPacts() {
	r.Offer = r.edition.drawOffer(offerDice(r.Seed, r.Cleared(), r.Recasts), r.Offer, r.pactHolder())
	r.emit(Offered{Pacts: r.Offer})
}

func offerDice(seed dice.Seed, cleared int, recasts int64) *dice.Stream {
	return dice.New(seed, "dungeon pacts", int64(cleared), recasts)
}

func (e edition) drawOffer(d *dice.Stream, except []pact.ID, holder pactHolder) []pact.ID {
	if e.usefulOffers {
		return pact.Offer(d, e.version, except, holder.useless)
	}
	return pact.Offer(d, e.version, except, nil)
}

func (r *Run) checkSeal(id pact.ID) error {
	switch {
	case r.Phase() != Sealing:
		return errNoOffer
	case !slices.Contains(r.Offer, id):
		return msg.New("%.30q is not on offer", id)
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
		return msg.Text("a daily run has no recasts")
	case cost > 0 && loadout.Souls < cost:
		return msg.Count(cost, "a recast costs %d Soul, and the camp has %d", "a recast costs %d Souls, and the camp has %d", loadout.Souls)
	}
	return nil
}

func (r *Run) recast() {
	r.Spent += r.RecastCost()
	r.RecastSurcharge += r.edition.recastRise
	r.Recasts++
	r.offerPacts()
}
