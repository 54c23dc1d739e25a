package descent

import "emberdeep/game/descent/content"

// FloorBegan is the arrival on a floor, or the redrawing of its doors.
type FloorBegan struct {
	Floor   int  `json:"floor"`
	Redrawn bool `json:"redrawn,omitempty"`
}

// Fought is a battle. [Run.LastBattle] tells it in full.
type Fought struct {
	Floor int        `json:"floor"`
	Boss  content.ID `json:"boss,omitempty"`
	Won   bool       `json:"won"`
	Ticks int        `json:"ticks"` // tenths of a second
	Lives int        `json:"lives"` // afterwards
}

// Recruited is a demon joining the team.
type Recruited struct {
	Demon Demon `json:"demon"`
}

// Fed is a demon as it is after a meal.
type Fed struct {
	Demon    Demon `json:"demon"`
	RankedUp bool  `json:"ranked_up,omitempty"`
}

// Formed is a demon taking a form.
type Formed struct {
	Demon Demon `json:"demon"`
}

// Sealed is a pact being made.
type Sealed struct {
	Pact content.ID `json:"pact"`
}

// Undone is a choice being taken back.
type Undone struct {
	Choice Choice `json:"choice"`
}

// EventName implements [mode.Event].
func (FloorBegan) EventName() string { return "floor_began" }

// EventName implements [mode.Event].
func (Fought) EventName() string { return "fought" }

// EventName implements [mode.Event].
func (Recruited) EventName() string { return "recruited" }

// EventName implements [mode.Event].
func (Fed) EventName() string { return "fed" }

// EventName implements [mode.Event].
func (Formed) EventName() string { return "formed" }

// EventName implements [mode.Event].
func (Sealed) EventName() string { return "sealed" }

// EventName implements [mode.Event].
func (Undone) EventName() string { return "undone" }
