package api

import (
	"strings"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Server is what a server says of itself.
type Server struct {
	Protocol     int        `json:"protocol"` // its [Version]
	Today        dice.Seed  `json:"today"`    // the daily's date, by its clock
	Modes        []Mode     `json:"modes"`
	Providers    []Provider `json:"providers"`    // those that it can sign in with
	Registration bool       `json:"registration"` // whether it takes new accounts
	Activation   Activation `json:"activation"`   // what they must pass
	AllowBots    bool       `json:"allow_bots"`
	// SSH is the command that joins its shared world, if it has one, as in "ssh -p 2222 NAME@example.org".
	SSH string `json:"ssh,omitempty"`
}

// SSHFor returns the SSH command with a player's name in it. A player pastes it
// into a shell, so it is left as it is unless the name is a valid one.
func (s Server) SSHFor(username string) string {
	if s.SSH == "" || CheckUsername(username) != nil {
		return s.SSH
	}
	options, host := s.SSH[:strings.LastIndex(s.SSH, " ")+1], s.SSH[strings.LastIndexAny(s.SSH, " @")+1:]
	return options + username + "@" + host
}

// Mode is a mode that a server can replay, and has a board for.
type Mode struct {
	ID        mode.ID   `json:"id"`
	Rules     int       `json:"rules"` // the latest version that it knows
	Title     string    `json:"title"`
	ScoreName string    `json:"score_name"`
	HasDaily  bool      `json:"has_daily"`
	MaxDepth  int       `json:"max_depth,omitempty"` // it has a board for each depth from 0 to this
	Variants  []Variant `json:"variants,omitempty"`
}

// Variant is a way to play a mode that has a board of its own.
type Variant struct {
	ID    mode.Variant `json:"id"`
	Title string       `json:"title"`
}
