package dungeon

import (
	"encoding/json"

	"emberdeep/game/battle"
	"emberdeep/game/pact"
)

// Formed is the team after a demon was moved.
type Formed struct {
	Team []Fighter `json:"team"`
}

// Fought is a battle. Its blow-by-blow log is made only when someone asks for it.
type Fought struct{ Fight }

// Offered is a new offer of pacts.
type Offered struct {
	Pacts []pact.ID `json:"pacts"`
}

// Sealed is a pact taken.
type Sealed struct {
	Pact pact.ID `json:"pact"`
}

// EventName implements [mode.Event].
func (Formed) EventName() string { return "formed" }

// EventName implements [mode.Event].
func (Fought) EventName() string { return "fought" }

// EventName implements [mode.Event].
func (Offered) EventName() string { return "offered" }

// EventName implements [mode.Event].
func (Sealed) EventName() string { return "sealed" }

// MarshalJSON writes the fight with its log.
func (f Fought) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Fight
		Log []battle.Event `json:"log"`
	}{f.Fight, f.Log().Events})
}
