package mode

import "emberdeep/game/msg"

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

// AchievementID names an achievement in any language, as in "dungeon.first-blood".
type AchievementID string

// Achievement is earned when a tally reaches a goal.
type Achievement struct {
	ID         AchievementID
	Name, Text msg.Text
	Tally      Tally
	Goal       int64
	// Lifetime sums the tally over all records. Otherwise one record must reach the goal.
	Lifetime bool
	// Different counts the tallies whose names begin with Tally and that any record has, as
	// "descent.boss." counts the different bosses beaten.
	Different bool
}
