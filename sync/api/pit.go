package api

import (
	"emberdeep/game/mode"
	"emberdeep/game/pit"
)

// PitTeam is a team with its owner's name.
type PitTeam struct {
	Username string `json:"username"`
	Bot      string `json:"bot,omitempty"` // the bot that built it, if one did
	// Shipped marks a team that comes with the game. Its name is no account's.
	Shipped bool     `json:"shipped,omitempty"`
	Team    pit.Code `json:"team"`
}

// PitEntry is a row of a league's table. Equal shares share a rank, and the first entered is listed first.
type PitEntry struct {
	Rank int `json:"rank"`
	PitTeam
	// Share is the part of its bouts that the team won, from 0 to 1.
	Share float64 `json:"share"`
	pit.Score
	Run    mode.RecordID `json:"run,omitempty"`
	Season string        `json:"season"`
	Act    int           `json:"act"`
}

// PitTable is the top of a league.
type PitTable struct {
	Season  string `json:"season"` // a month in UTC, as in "2026-12"
	Act     int    `json:"act"`
	Rules   int    `json:"rules"` // the version of the Descent
	Entries int    `json:"entries"`
	// Sample is how many teams each entry fights, or 0 if it fights all the others.
	Sample int        `json:"sample,omitempty"`
	Teams  []PitEntry `json:"teams"`
}

// PitField is the teams that an entry fights. A bout depends only on its two teams, so a client can fight any of them again.
type PitField struct {
	Rules     int       `json:"rules"`
	Opponents []PitTeam `json:"opponents"`
	Me        *PitEntry `json:"me,omitempty"`
}

// PitEntering enters the team with which one of the account's runs beat the league's boss, in place of any earlier entry.
type PitEntering struct {
	Run mode.RecordID `json:"run"`
	// Formation has a cell from 1 to 9 for each demon, in the order of the cells in which they
	// fought the boss. Without one, they stand as they did then.
	Formation pit.Formation `json:"formation,omitempty"`
}
