package mode

import "emberdeep/game/demon"

// Outcome is how a run ended, in the mode's own word. It is empty while the run is open.
type Outcome string

// The outcomes that mean the same in every mode.
const (
	Abandoned Outcome = "abandoned" // by [Abandon]
	Victory   Outcome = "victory"   // it opens the next [Setup].Depth
)

// Result is what a run, or a purchase at camp, means for the profile.
type Result struct {
	Outcome Outcome `json:"outcome,omitempty"`
	Score   int64   `json:"score"`
	// Variant is set in a standard run of one, whose Score is then for that board.
	Variant Variant `json:"variant,omitempty"`
	// Payout is empty until the end, and always in practice.
	Payout Payout `json:"payout,omitzero"`
	// Spent is the Souls taken from the camp. They stay spent whatever the outcome.
	Spent int64 `json:"spent,omitempty"`
	// MainScore is what the run counts for in the game's main ranking, the deepest floor.
	// One mode alone feeds that; every other leaves it 0, and is ranked by Score on its own boards.
	MainScore int `json:"floor,omitempty"`
	// Beaten is the rarities defeated, which the camp may then summon. Like
	// MainScore and Tallies, it stands whatever the outcome.
	Beaten  demon.RaritySet `json:"beaten,omitempty"`
	Tallies Tallies         `json:"tallies,omitempty"`
	// KeepsStronger says that the paid demon replaces none in the collection, so its slot shows the stronger.
	KeepsStronger bool `json:"-"`
	// Used is every demon taken from the loadout.
	Used []Owned `json:"-"`
}

// Over reports whether the run has ended.
func (r Result) Over() bool { return r.Outcome != "" }

// Ended is the last event of a run, in a mode that has no more to say of it.
type Ended struct{ Result }

// EventName implements [Event].
func (Ended) EventName() string { return "ended" }

// Payout is what comes home to the camp.
type Payout struct {
	XP    int64        `json:"xp,omitempty"`
	Souls int64        `json:"souls,omitempty"`
	Demon *demon.Demon `json:"demon,omitempty"`
}
