package trivia

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberdeep/game/msg"
)

// Difficulty is how hard a question is.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Difficulties lists them, the easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard} }

// Points returns what a right answer scores.
func (d Difficulty) Points() int64 { return 100 + 50*int64(slices.Index(Difficulties(), d)) }

// validate accepts the three difficulties, and none.
func (d Difficulty) validate() error {
	if d != "" && !slices.Contains(Difficulties(), d) {
		return msg.New("the difficulty is easy, medium or hard, not %.20q", msg.Verbatim(d))
	}
	return nil
}

// The limits of a playable question. Lengths are in characters.
const (
	MaxQuestionLength = 400
	MaxAnswerLength   = 160
	MaxWrongAnswers   = 5
	MaxLabelLength    = 200 // of a category or a credit

	MaxExplanationLength = 600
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
	// Explanation is shown after the answer.
	Explanation string `json:"explanation,omitempty"`
	// InOrder holds all the answers, the right one too, if they must be shown in this order and not shuffled.
	InOrder []string `json:"in_order,omitempty"`
}

// identity is what makes two questions the same one.
type identity struct{ text, correct, wrong string }

func (q Question) identity() identity {
	return identity{q.Text, q.Correct, strings.Join(sorted(q.Wrong), "\x00")}
}

// answers returns the right answer, then the wrong ones.
func (q Question) answers() []string { return append([]string{q.Correct}, q.Wrong...) }

// Validate returns the reason for which the question cannot be played, or nil.
func (q Question) Validate() error {
	switch {
	case isBlank(q.Text):
		return msg.New("the question is empty")
	case isBlank(q.Correct):
		return msg.New("it has no right answer")
	case len(q.Wrong) == 0:
		return msg.New("it has no wrong answer")
	case len(q.Wrong) > MaxWrongAnswers:
		return msg.New("it has %d choices, and at most %d fit", len(q.Wrong)+1, MaxWrongAnswers+1)
	case slices.ContainsFunc(q.Wrong, isBlank):
		return msg.New("a wrong answer is empty")
	case slices.Contains(q.Wrong, q.Correct):
		return msg.New("%.40q is both the right answer and a wrong one", msg.Verbatim(q.Correct))
	case len(q.InOrder) > 0 && !slices.Equal(sorted(q.InOrder), sorted(q.answers())):
		return msg.New("the answers in order are not the right answer and the wrong ones")
	}
	return cmp.Or(
		checkText("the question", MaxQuestionLength, q.Text),
		checkText("the right answer", MaxAnswerLength, q.Correct),
		checkText("a wrong answer", MaxAnswerLength, q.Wrong...),
		checkText("the category", MaxLabelLength, q.Category),
		checkText("the credit", MaxLabelLength, q.Credit),
		checkText("the explanation", MaxExplanationLength, q.Explanation),
		q.Difficulty.validate(),
	)
}

func sorted(texts []string) []string { return slices.Sorted(slices.Values(texts)) }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func checkText(subject msg.Text, limit int, texts ...string) error {
	for _, text := range texts {
		switch length := utf8.RuneCountInString(text); {
		case length > limit:
			return msg.New("%s has %d characters, and at most %d fit", subject, length, limit)
		case !utf8.ValidString(text):
			return msg.New("%s is not UTF-8 text", subject)
		case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
			return msg.New("%s holds a control character", subject)
		}
	}
	return nil
}
