package pack

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

// tidy puts text on one line, with single spaces, composed accents and no invisible marks.
// The joiners stay, since emoji and some scripts are spelled with them.
func tidy(text string) string {
	isUnusual := func(r rune) bool { return r < ' ' || r > '~' }
	if !strings.ContainsFunc(text, isUnusual) && !strings.Contains(text, "  ") {
		return strings.TrimSpace(text)
	}
	text = strings.Map(func(r rune) rune {
		if r == 0 || r == '\u00ad' || r == '\u200b' || r == '\u2060' || r == '\ufeff' || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

// rewrite passes each of a question's texts through a function.
func rewrite(q trivia.Question, change func(string) string) trivia.Question {
	q.Text, q.Correct, q.Explanation = change(q.Text), change(q.Correct), change(q.Explanation)
	q.Category, q.Difficulty = change(q.Category), trivia.Difficulty(change(string(q.Difficulty)))
	q.Wrong, q.InOrder = slices.Clone(q.Wrong), slices.Clone(q.InOrder)
	for _, answers := range [][]string{q.Wrong, q.InOrder} {
		for i, answer := range answers {
			answers[i] = change(answer)
		}
	}
	return q
}

// distinct drops blank answers and repeats.
func distinct(answers []string) []string {
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(answers, func(answer string) bool {
		needless := seen[answer]
		seen[answer] = true
		return needless
	})
}

// texts returns what a player reads of a question.
func texts(q trivia.Question) []string {
	return append([]string{q.Text, q.Correct, q.Category, q.Explanation}, q.Wrong...)
}

// Tidy puts each of a question's texts on one line, and drops blank and repeated wrong answers.
func Tidy(q trivia.Question) trivia.Question {
	q = rewrite(q, tidy)
	q.Wrong, q.InOrder = distinct(q.Wrong), distinct(q.InOrder)
	q.Credit = printable(tidy(q.Credit))
	q.Difficulty = trivia.Difficulty(strings.ToLower(strings.TrimSuffix(norm.NFKC.String(string(q.Difficulty)), ".")))

	// A statement needs only its verdict, which spreadsheets write in capitals.
	for _, pair := range [][2]string{{"True", "False"}, {"False", "True"}} {
		if strings.EqualFold(q.Correct, pair[0]) && (len(q.Wrong) == 0 || len(q.Wrong) == 1 && strings.EqualFold(q.Wrong[0], pair[1])) {
			q.Correct, q.Wrong = pair[0], []string{pair[1]}
		}
	}
	return q
}

func playable(q trivia.Question) error {
	for _, text := range texts(q) {
		if strings.ContainsRune(text, unicode.ReplacementChar) {
			return msg.New("it has a damaged character")
		}
	}
	return q.Validate()
}

var questionNumber = pattern(`(?i)^(?:q(?:uestion)?\.? ?\d+\b ?[.):-]?|q(?:uestion)?:|\(?\d{1,4}[.)]) ?(.+)$`)

// dropNumbers takes "1." and "Q2:" off the questions, if most have one. "1. FC Köln plays where?" among others stays whole.
func dropNumbers(questions []trivia.Question) {
	bare := map[int]string{}
	for i, q := range questions {
		if match := questionNumber().FindStringSubmatch(q.Text); match != nil && !decimal().MatchString(q.Text) {
			bare[i] = strings.TrimSpace(match[1])
		}
	}
	if len(bare)*2 > len(questions) {
		for i, text := range bare {
			questions[i].Text = text
		}
	}
}

var decimal = pattern(`^\d+\.\d`)

// printable makes a file's text safe for a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// shorten cuts text to a number of characters, the last of which is then an ellipsis.
func shorten(text string, length int) string {
	count, last := 0, 0
	for i := range text {
		if count++; count > length {
			return text[:last] + "…"
		}
		last = i
	}
	return text
}

// excerpt returns the start of some text, for a message.
func excerpt(text string) msg.Verbatim {
	const length = 61
	return msg.Verbatim(printable(tidy(shorten(text, length))))
}
