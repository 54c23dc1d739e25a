package mode

import "emberdeep/game/demon"

// Outcome is how a run ended, in the mode's own word. It is empty while the run is open.
type Outcome string

// Abandoned is the outcome of [Abandon].
const Abandoned Outcome = "abandoned"

// Result is what a run, or a purchase at camp, means for the profile.
type Result struct {
	Outcome Outcome `json:"outcome,omitempty"`
	Score   int64   `json:"score"`
	// Payout is empty until the end, and always in practice.
	Payout Payout `json:"payout,omitzero"`
	// Spent is the Souls taken from the camp. They stay spent whatever the outcome.
	Spent int64 `json:"spent,omitempty"`
	// Floor and Beaten are the deepest Dungeon floor won and the rarities
	// defeated there. They stand whatever the outcome.
	Floor   int             `json:"floor,omitempty"`
	Beaten  demon.RaritySet `json:"beaten,omitempty"`
	Tallies Tallies         `json:"tallies,omitempty"`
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

// Tally names something counted for achievements, as in "dungeon.wins".
type Tally string

// Tallies are one record's counts. A tally that is absent is 0.
type Tallies map[Tally]int64

// Add counts n more.
func (t Tallies) Add(tally Tally, n int64) {
	if n > 0 {
		t[tally] += n
	}
}

// Raise keeps the highest n seen.
func (t Tallies) Raise(tally Tally, n int64) {
	if n > t[tally] {
		t[tally] = n
	}
}

// Achievement is earned when a tally reaches a goal.
type Achievement struct {
	Name  string
	Text  string
	Tally Tally
	Goal  int64
	// Lifetime sums the tally over all records. Otherwise one record must reach the goal.
	Lifetime bool
}
