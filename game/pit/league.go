package pit

import (
	"cmp"
	"slices"
	"time"
)

// WholeField is the most entries that a league has while each fights every other. Past it, all fight one sample.
const WholeField = 256

// Season is a month in UTC, as in "2026-12". Seasons sort by date.
type Season string

// SeasonOf returns the season that holds an instant.
func SeasonOf(instant time.Time) Season { return Season(instant.UTC().Format(seasonLayout)) }

const seasonLayout = "2006-01"

// Start returns the season's first instant, and false for a text that is no season.
func (s Season) Start() (time.Time, bool) {
	start, err := time.Parse(seasonLayout, string(s))
	return start, err == nil
}

// Score is the bouts that a team has fought, and how many of them it won.
type Score struct {
	Wins  int `json:"wins"`
	Bouts int `json:"bouts"`
}

// Plus returns the sum of two scores.
func (s Score) Plus(other Score) Score { return Score{s.Wins + other.Wins, s.Bouts + other.Bouts} }

// Minus returns the score without some of its bouts.
func (s Score) Minus(other Score) Score { return Score{s.Wins - other.Wins, s.Bouts - other.Bouts} }

// Reversed returns the same bouts as the opponents count them.
func (s Score) Reversed() Score { return Score{s.Bouts - s.Wins, s.Bouts} }

// WholeShare is the [Score.Share] of a team that won every bout.
const WholeShare = 1_000_000

// Share is the part of its bouts that a team won, in millionths. Teams are ranked by it.
func (s Score) Share() int { return int(int64(s.Wins) * WholeShare / int64(max(1, s.Bouts))) }

// Against returns a team's match with each of a field, and what they come to.
func (r *Referee) Against(team *Contender, field []*Contender) (matches []Match, total Score) {
	matches = make([]Match, len(field))
	for i, other := range field {
		matches[i] = r.Match(team, other)
		total = total.Plus(matches[i].Score())
	}
	return matches, total
}

// AllPlayAll returns the score of each of a field against the rest.
func (r *Referee) AllPlayAll(field []*Contender) []Score {
	scores := make([]Score, len(field))
	for i, team := range field {
		matches, total := r.Against(team, field[:i])
		for j, match := range matches {
			scores[j] = scores[j].Plus(match.Score().Reversed())
		}
		scores[i] = total
	}
	return scores
}

// BestFirst returns the indexes of some matches, from the clearest win to the heaviest loss.
func BestFirst(matches []Match) []int {
	order := make([]int, len(matches))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(matches[j].Score().Wins-matches[i].Score().Wins, matches[j].Margin-matches[i].Margin)
	})
	return order
}

// Ranks returns the rank of each of some scores, which are in falling order of share. Equal shares share
// a rank. The first has some teams listed before it, of which ahead have a higher share.
func Ranks(scores []Score, before, ahead int) []int {
	ranks := make([]int, len(scores))
	for i, score := range scores {
		if i > 0 && score.Share() < scores[i-1].Share() {
			ahead = before + i
		}
		ranks[i] = ahead + 1
	}
	return ranks
}

// Standing is a row of a league's table.
type Standing struct {
	Entrant
	Score
	Rank int
}

// Table has some teams all play all, and returns them with the highest share first.
func (r *Rules) Table(entrants []Entrant) []Standing {
	scores := new(Referee).AllPlayAll(r.Field(entrants))
	table := make([]Standing, len(entrants))
	for i, e := range entrants {
		table[i] = Standing{Entrant: e, Score: scores[i]}
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return b.Share() - a.Share() })
	slices.SortFunc(scores, func(a, b Score) int { return b.Share() - a.Share() })
	for i, rank := range Ranks(scores, 0, 0) {
		table[i].Rank = rank
	}
	return table
}

// Field readies the teams of some entrants.
func (r *Rules) Field(entrants []Entrant) []*Contender {
	field := make([]*Contender, len(entrants))
	for i, e := range entrants {
		field[i] = r.Contender(e.Team)
	}
	return field
}
