package api

import (
	"encoding/json"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// MaxAttemptChoices is the most choices in a ranked daily, some ten times a long one. Past it, the run can only be abandoned.
const MaxAttemptChoices = 5000

// AttemptStart asks for the account's attempt at today's ranked daily of a mode.
type AttemptStart struct {
	// Rules is the latest version of the mode's rules that the client has. If the day's is later, no attempt is used up.
	Rules int `json:"rules"`
}

// Attempt is an account's one run of a ranked daily, as far as the server has witnessed it.
type Attempt struct {
	Mode  mode.ID   `json:"mode"`
	Day   dice.Seed `json:"day"`
	Rules int       `json:"rules"`
	// Dice are the random streams that the start and the choices have opened, and no others.
	Dice    dice.Revealed     `json:"dice"`
	Choices []json.RawMessage `json:"choices"`
	// Record is the run's record, once it has ended. The account already has it.
	Record []byte `json:"record,omitempty"`
}

// Setup returns what the run starts from, to play the attempt's choices again.
func (a Attempt) Setup() mode.Setup { return mode.Setup{Kind: mode.Daily, Seed: a.Day, Dice: a.Dice} }

// Attempts is an account's attempts at today's ranked dailies.
type Attempts struct {
	Day      dice.Seed `json:"day"`
	Attempts []Attempt `json:"attempts"`
}

// AttemptChoices adds to an attempt.
//
// A choice at a step that the server has witnessed must be the one that it
// witnessed, or the answer is [CodeConflict]; so it is once the board has closed.
// A choice that the rules refuse is [CodeInvalid], and those before it stand.
type AttemptChoices struct {
	// Step is how many choices came before these.
	Step    int               `json:"step"`
	Choices []json.RawMessage `json:"choices"`
}
