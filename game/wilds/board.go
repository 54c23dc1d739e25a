package wilds

import (
	"cmp"
	"slices"
)

// Board is one of the three leaderboards.
type Board string

// The boards.
const (
	TopBoard    Board = "top"    // the highest scores, living and dead
	RecentBoard Board = "recent" // the latest deaths
	OwnBoard    Board = "me"     // one player's deaths, the latest first
)

// BoardSize is the length of the top and the recent boards.
const BoardSize = 10

// LifeSummary is one life on a board.
type LifeSummary struct {
	Name  Name  `json:"name"`
	Class Class `json:"class,omitempty"`
	Level int   `json:"level"`
	Kills int64 `json:"kills"`
	Score int64 `json:"score"`
	Alive bool  `json:"alive,omitempty"`
	Ended int64 `json:"ended,omitempty"` // Unix seconds; the front end sets it
}

// Summary returns the hero's line as of now.
func (h *Hero) Summary() LifeSummary {
	return LifeSummary{Name: h.Name, Class: h.Class, Level: h.Level, Kills: h.Kills, Score: h.Score(), Alive: h.Stage != Dead}
}

// Rank makes a board out of lives, for the player who asks. The top board has
// only the best life of each player.
func (b Board) Rank(lives []LifeSummary, asker Name) []LifeSummary {
	lives = slices.Clone(lives)
	if b == TopBoard {
		slices.SortStableFunc(lives, func(x, y LifeSummary) int { return cmp.Compare(y.Score, x.Score) })
		listed := map[Name]bool{}
		lives = slices.DeleteFunc(lives, func(s LifeSummary) bool {
			again := listed[s.Name]
			listed[s.Name] = true
			return again
		})
	} else {
		lives = slices.DeleteFunc(lives, func(s LifeSummary) bool { return s.Alive || b == OwnBoard && s.Name != asker })
		slices.SortStableFunc(lives, func(x, y LifeSummary) int { return cmp.Compare(y.Ended, x.Ended) })
	}
	if b == OwnBoard {
		return lives
	}
	return lives[:min(len(lives), BoardSize)]
}
