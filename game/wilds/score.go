package wilds

import (
	"cmp"
	"slices"

	"emberdeep/game/mode"
)

// ScorePart is one term of the score: Count × Each.
type ScorePart struct {
	Name        string
	Count, Each int64
}

// Points is what the part is worth.
func (p ScorePart) Points() int64 { return p.Count * p.Each }

// ScoreParts returns the terms of the score, for the living and the dead alike.
func (h *Hero) ScoreParts() []ScorePart {
	return []ScorePart{
		{Name: "Experience", Count: h.XP, Each: 1},
		{Name: "Kills", Count: h.Kills, Each: 10},
		{Name: "Level", Count: int64(h.Level), Each: 100},
		{Name: "Furthest distance", Count: int64(h.Furthest), Each: 5},
		{Name: "Gear score", Count: int64(h.Gear.Score()), Each: 2},
	}
}

// Score adds up the parts.
func (h *Hero) Score() (sum int64) {
	for _, part := range h.ScoreParts() {
		sum += part.Points()
	}
	return sum
}

// payout is what a lone hero's life is worth at camp.
func (h *Hero) payout() mode.Payout {
	if h.Kills == 0 {
		return mode.Payout{}
	}
	score := h.Score()
	return mode.Payout{XP: score / 50, Souls: score / 500}
}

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

// Standing is one life on a board.
type Standing struct {
	Name  Name  `json:"name"`
	Class Class `json:"class,omitempty"`
	Level int   `json:"level"`
	Kills int64 `json:"kills"`
	Score int64 `json:"score"`
	Alive bool  `json:"alive,omitempty"`
	Ended int64 `json:"ended,omitempty"` // Unix seconds; the front end sets it
}

// Standing returns the hero's line as of now.
func (h *Hero) Standing() Standing {
	return Standing{Name: h.Name, Class: h.Class, Level: h.Level, Kills: h.Kills, Score: h.Score(), Alive: h.Stage != Dead}
}

// Rank makes a board out of lives, for the player who asks. With onePerName, as
// in a shared world, the top board has only the best life of each player.
func (b Board) Rank(lives []Standing, asker Name, onePerName bool) []Standing {
	lives = slices.Clone(lives)
	if b == TopBoard {
		slices.SortStableFunc(lives, func(x, y Standing) int { return cmp.Compare(y.Score, x.Score) })
		listed := map[Name]bool{}
		lives = slices.DeleteFunc(lives, func(s Standing) bool {
			again := listed[s.Name]
			listed[s.Name] = true
			return again && onePerName
		})
	} else {
		lives = slices.DeleteFunc(lives, func(s Standing) bool { return s.Alive || b == OwnBoard && s.Name != asker })
		slices.SortStableFunc(lives, func(x, y Standing) int { return cmp.Compare(y.Ended, x.Ended) })
	}
	if b == OwnBoard {
		return lives
	}
	return lives[:min(len(lives), BoardSize)]
}
