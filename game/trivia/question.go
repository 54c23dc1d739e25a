// Package trivia is the Trivia Dungeon.
package trivia

// Difficulty is how hard a question is.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// The limits of a playable question. Lengths are in characters.
const (
	MaxQuestionLength = 400
	MaxAnswerLength   = 160
	MaxWrongAnswers   = 5
)

// Question is one question, as plain text, with one right answer and at least one wrong one.
type Question struct {
	Text       string     `json:"question"`
	Correct    string     `json:"correct"`
	Wrong      []string   `json:"wrong"`
	Category   string     `json:"category,omitempty"`
	Difficulty Difficulty `json:"difficulty,omitempty"` // empty if its source gives none
	// Credit is shown with the question, if its licence asks for that.
	Credit string `json:"credit,omitempty"`
}
