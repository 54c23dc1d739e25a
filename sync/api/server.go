package api

import (
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Server is what a server says of itself.
type Server struct {
	Protocol     int        `json:"protocol"` // its [Version]
	Today        dice.Seed  `json:"today"`    // the daily seed, by its clock
	Modes        []Mode     `json:"modes"`
	Providers    []Provider `json:"providers"`    // those that it can sign in with
	Registration bool       `json:"registration"` // whether it takes new accounts
	Activation   Activation `json:"activation"`   // what they must pass
	AllowBots    bool       `json:"allow_bots"`
	// SSH is the command that joins its shared world, if it has one, as in "ssh -p 2222 example.org".
	SSH string `json:"ssh,omitempty"`
}

// Mode is a mode that a server can replay, and has a board for.
type Mode struct {
	ID        mode.ID `json:"id"`
	Rules     int     `json:"rules"` // the latest version that it knows
	Title     string  `json:"title"`
	ScoreName string  `json:"score_name"`
	HasDaily  bool    `json:"has_daily"`
}
