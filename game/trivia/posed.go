package trivia

import "slices"

// Posed is a question as the players see it.
type Posed struct {
	Text     string `json:"text"`
	Category string `json:"category,omitempty"`
	Credit   string `json:"credit,omitempty"`
	// Wanted is what the round called for. Difficulty is what the question scores
	// as: its own, or the round's if it has none.
	Wanted     Difficulty `json:"wanted"`
	Difficulty Difficulty `json:"difficulty"`
	Choices    []Answer   `json:"choices"`
	// InOrder says that the choices are as their author listed them, and so may refer to each other.
	InOrder bool `json:"in_order,omitempty"`
	// Restored is the choice that the Tonic took and that is back, now that the question is open to the others.
	Restored int `json:"restored,omitempty"`
	// Tries are the answers so far. The first is that of the player who was asked.
	Tries   []Try    `json:"tries,omitempty"`
	Verdict *Verdict `json:"verdict,omitempty"`
	// Explanation comes with the verdict.
	Explanation string `json:"explanation,omitempty"`
}

// Answer is one of a question's choices. The text of one that the Tonic took is withheld.
type Answer struct {
	Text   string `json:"text"`
	Struck Strike `json:"struck,omitempty"`
}

// Strike is why a choice can no longer be picked.
type Strike string

// The strikes.
const (
	ByTonic     Strike = "tonic"
	ByBlessing  Strike = "blessing"
	ByForesight Strike = "foresight" // it was the first try
	ByMiss      Strike = "miss"      // someone gave it, and the question is open
)

// Verdict is how a question went for the player who was asked. Choices are counted from 1.
type Verdict struct {
	Picked   int   `json:"picked,omitempty"` // 0 if it was skipped, or the time ran out
	Solution int   `json:"solution"`
	Points   int64 `json:"points,omitempty"`
	Damage   int64 `json:"damage,omitempty"`
	// Forgotten says that the Tonic had removed the right choice.
	Forgotten bool `json:"forgotten,omitempty"`
	Late      bool `json:"late,omitempty"` // the time ran out
}

// Right reports whether the right choice was picked.
func (v Verdict) Right() bool { return v.Picked == v.Solution }

// Skipped reports whether a power spared the player from answering.
func (v Verdict) Skipped() bool { return v.Picked == 0 && !v.Late }

// Result names the verdict.
func (v Verdict) Result() TryResult {
	switch {
	case v.Right():
		return RightAnswer
	case v.Late:
		return OutOfTime
	case v.Skipped():
		return Skipped
	}
	return WrongAnswer
}

// Open lists the choices that can still be picked, counted from 1.
func (q Posed) Open() []int {
	var open []int
	for i, answer := range q.Choices {
		if answer.Struck == "" {
			open = append(open, i+1)
		}
	}
	return open
}

// Retried reports whether Foresight has forgiven a wrong first try.
func (q Posed) Retried() bool { return q.struck(ByForesight) > 0 }

// Addled reports whether the Tonic is withholding a choice.
func (q Posed) Addled() bool { return q.struck(ByTonic) > 0 }

// struck returns the first choice with a strike, or 0.
func (q Posed) struck(by Strike) int {
	return 1 + slices.IndexFunc(q.Choices, func(a Answer) bool { return a.Struck == by })
}
