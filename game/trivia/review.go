package trivia

import "slices"

// TryResult is how one player's turn at a question went.
type TryResult string

// The results.
const (
	RightAnswer TryResult = "right"
	WrongAnswer TryResult = "wrong"
	OutOfTime   TryResult = "late"
	Skipped     TryResult = "skipped"
)

// Try is one player's answer to the question on show.
type Try struct {
	Player int       `json:"player"`
	Picked int       `json:"picked,omitempty"`
	Result TryResult `json:"result"`
	// Points and Steps are what it won, or if negative lost. The steps are walked when play goes on.
	Points int64 `json:"points,omitempty"`
	Steps  int   `json:"steps,omitempty"`
	Rose   bool  `json:"rose,omitempty"` // it raised one who had fallen
}

// Attempt is a try as the run's log keeps it.
type Attempt struct {
	Round int `json:"round"`
	// Question is a place in the deck. See [Run.QuestionOf].
	Question int       `json:"question"`
	Player   int       `json:"player"`
	Given    string    `json:"given,omitempty"`
	Result   TryResult `json:"result"`
	Points   int64     `json:"points,omitempty"`
	Steal    bool      `json:"steal,omitempty"`
	Encore   bool      `json:"encore,omitempty"`
}

// note adds a try to the question and to the log, in the versions that keep them.
func (r *Run) note(try Try) {
	if !r.edition.hosted {
		return
	}
	q := r.Question
	attempt := Attempt{
		Round: r.Round, Question: r.Drawn[len(r.Drawn)-1], Player: try.Player, Result: try.Result, Points: try.Points,
		Steal: r.Phase == Stealing, Encore: r.Encore > 0,
	}
	if try.Picked > 0 {
		attempt.Given = q.Choices[try.Picked-1].Text
	}
	q.Tries, r.Log = append(q.Tries, try), append(r.Log, attempt)
}

// QuestionOf returns the question of one of the log's attempts.
func (r *Run) QuestionOf(a Attempt) Question { return r.deck()[a.Question] }

// Miss is a question that someone did not get right, with every attempt at it.
type Miss struct {
	Question Question
	Attempts []Attempt
}

// Misses lists the questions that were missed or skipped, each once, in the order of the game.
func (r *Run) Misses() (misses []Miss) {
	for _, a := range r.Log {
		at := slices.IndexFunc(misses, func(m Miss) bool { return m.Attempts[0].Question == a.Question })
		switch {
		case at >= 0:
			misses[at].Attempts = append(misses[at].Attempts, a)
		case a.Result != RightAnswer:
			misses = append(misses, Miss{Question: r.QuestionOf(a), Attempts: []Attempt{a}})
		}
	}
	return misses
}

// StillMissed returns the questions whose latest answer in some runs, the newest run first, was not right.
func StillMissed(runs []*Run) (missed []Question) {
	seen := map[identity]bool{}
	for _, r := range runs {
		for _, a := range slices.Backward(r.Log) {
			q := r.QuestionOf(a)
			if !seen[q.identity()] && a.Result != RightAnswer {
				missed = append(missed, q)
			}
			seen[q.identity()] = true
		}
	}
	return missed
}
