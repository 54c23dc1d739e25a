package api

import (
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// BoardSize is the most rows on a board.
const BoardSize = 100

// Today stands for the server's present day in [RouteDailyBoard].
const Today = "today"

// Sort is what a leaderboard is ordered by. Ties fall to the others, in the order of [Sorts].
type Sort string

// The sorts.
const (
	ByFloor Sort = "floor"
	ByLevel Sort = "level"
	ByXP    Sort = "xp"
	BySouls Sort = "souls"
)

// Sorts returns every sort.
func Sorts() []Sort { return []Sort{ByFloor, ByLevel, ByXP, BySouls} }

// Leaderboard is the best players by their whole profile.
type Leaderboard struct {
	Sort    Sort     `json:"sort"`
	Players []Player `json:"players"`
	Me      *Player  `json:"me,omitempty"`
}

// Player is a row of a leaderboard. Players who are level in everything share a rank.
type Player struct {
	Rank      int    `json:"rank"`
	Username  string `json:"username"`
	Level     int    `json:"level"`
	XP        int64  `json:"xp"`
	Souls     int64  `json:"souls"`
	BestFloor int    `json:"best_floor"`
	// Run reached the best floor. Give it to [RouteReplay].
	Run mode.RecordID `json:"run,omitempty"`
}

// BoardName picks one of a mode's boards: with a day, that day's daily, and otherwise the standard runs of one version, depth and variant.
type BoardName struct {
	Mode mode.ID   `json:"mode"`
	Day  dice.Seed `json:"day,omitempty"`
	// Rules is the version of every run on the board. In a request, 0 means the latest, and a day has its own.
	Rules   int          `json:"rules"`
	Depth   int          `json:"depth,omitempty"`
	Variant mode.Variant `json:"variant,omitempty"`
}

// Board is each player's best standard run, or their one attempt at a ranked daily.
type Board struct {
	BoardName
	Scores []Score `json:"scores"`
	Me     *Score  `json:"me,omitempty"`
	// Hidden is set while the day is not over, and its replays cannot be fetched.
	Hidden bool `json:"hidden,omitempty"`
}

// Score is a row of a board. Equal scores share a rank, and the first received is listed first.
type Score struct {
	Rank     int           `json:"rank"`
	Username string        `json:"username"`
	Score    int64         `json:"score"`
	Outcome  mode.Outcome  `json:"outcome"`
	Run      mode.RecordID `json:"run"`
	Bot      string        `json:"bot,omitempty"`
	// Late marks a daily that a 0.1.0 server received after its day, when others' replays could be seen.
	Late bool `json:"late,omitempty"`
}
