package dungeon

import (
	"maps"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/pact"
)

// Run is the state of one run. Read its fields freely; change it only through Apply.
type Run struct {
	Kind mode.Kind `json:"kind"`
	Seed dice.Seed `json:"seed"`

	// Floor is the next floor to fight, or the one that was lost.
	Floor int `json:"floor"`
	// Foes are that floor's enemies, before Terror.
	Foes []Fighter `json:"foes"`
	// Roster is the team and everyone who could join it. Moving demons between
	// the bench and the grid settles nothing until the fight.
	Roster     []Member `json:"roster"`
	LastMember MemberID `json:"last_member"`
	Reinforced bool     `json:"reinforced,omitempty"`
	ExtraRoom  int      `json:"extra_room,omitempty"` // for the next battle only

	Pacts   []pact.ID `json:"pacts,omitempty"`
	Offer   []pact.ID `json:"offer,omitempty"`   // while there is one, it blocks all else
	Recasts int64     `json:"recasts,omitempty"` // of the present offer
	// RecastSurcharge is the Souls that the run's earlier recasts add to the price of the next.
	RecastSurcharge int64 `json:"recast_surcharge,omitempty"`

	StakedXP    int64 `json:"staked_xp,omitempty"`
	StakedSouls int64 `json:"staked_souls,omitempty"` // from offers already left behind
	LastFight   Fight `json:"last_fight,omitzero"`

	Outcome mode.Outcome    `json:"outcome,omitempty"`
	Haul    mode.Payout     `json:"haul,omitzero"` // what came home, whether or not this kind of run pays
	Spent   int64           `json:"spent,omitempty"`
	Used    []mode.Owned    `json:"used,omitempty"`
	Beaten  demon.RaritySet `json:"beaten,omitempty"`
	Tallies mode.Tallies    `json:"tallies,omitempty"`

	edition edition
	opening opening
	events  []mode.Event // of the choice being applied
}

// Phase is what a run is waiting for.
type Phase string

// The phases.
const (
	Drafting  Phase = "drafting"  // before floor 1
	Sealing   Phase = "sealing"   // a pact offer is open
	Preparing Phase = "preparing" // between floors
	Over      Phase = "over"
)

// Phase returns what the run is waiting for.
func (r *Run) Phase() Phase {
	switch {
	case r.Outcome != "":
		return Over
	case len(r.Offer) > 0:
		return Sealing
	case r.Floor == 1:
		return Drafting
	}
	return Preparing
}

// Cleared returns the number of floors won.
func (r *Run) Cleared() int { return r.Floor - 1 }

// Terror returns the Terror of the next fight. It counts a pact that is on offer, since one must be sealed first.
func (r *Run) Terror() Terror {
	if r.Phase() == Sealing {
		return TerrorAt(r.Floor, len(r.Pacts)+1)
	}
	return TerrorAt(r.Floor, len(r.Pacts))
}

// NextEnemies returns the next fight's enemies as they will fight.
func (r *Run) NextEnemies() []Fighter { return r.Terror().Raise(r.Foes) }

// Result implements [mode.Run]. Its score is the floors cleared.
func (r *Run) Result() mode.Result {
	return mode.Result{
		Outcome: r.Outcome, Score: int64(r.Cleared()), Payout: modekit.Payout(r.Kind, r.Outcome, r.Haul),
		Spent: r.Spent, MainScore: r.Cleared(), Beaten: r.Beaten, Tallies: maps.Clone(r.Tallies), Used: r.Used,
	}
}

// Briefing implements [mode.Run].
func (r *Run) Briefing() mode.Briefing {
	b := mode.Briefing{
		Chapter: mode.Chapter{ID: r.Floor, Title: msg.New("Floor %d", r.Floor)},
		Stake:   modekit.Stake(r.Kind, r.Outcome, r.Stake(NoMember)),
	}
	switch r.Phase() {
	case Drafting:
		b.Next = msg.New("Draft two demons")
	case Sealing:
		b.Next = msg.New("Seal a pact")
	case Preparing:
		b.Next = msg.New("Fight floor %d, or extract", r.Floor)
	}
	return b
}

func (r *Run) emit(event mode.Event) { r.events = append(r.events, event) }
