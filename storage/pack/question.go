package pack

import (
	"errors"
	"html"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"emberdeep/game/trivia"
)

// tidy puts text on one line, with single spaces, composed accents and no invisible marks.
// The joiners stay, since emoji and some scripts are spelled with them.
func tidy(text string) string {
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
	q.Text, q.Correct, q.Category = change(q.Text), change(q.Correct), change(q.Category)
	q.Difficulty, q.Wrong = trivia.Difficulty(change(string(q.Difficulty))), slices.Clone(q.Wrong)
	for i, wrong := range q.Wrong {
		q.Wrong[i] = change(wrong)
	}
	return q
}

// texts returns what a player reads of a question.
func texts(q trivia.Question) []string {
	return append([]string{q.Text, q.Correct, q.Category}, q.Wrong...)
}

func tidyQuestion(q trivia.Question) trivia.Question {
	q = rewrite(q, tidy)
	seen := map[string]bool{"": true}
	q.Wrong = slices.DeleteFunc(q.Wrong, func(wrong string) bool {
		needless := seen[wrong]
		seen[wrong] = true
		return needless
	})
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
			return errors.New("it has a damaged character")
		}
	}
	return q.Validate()
}

var (
	entity      = pattern(`&#?\w+;`)
	loneEntity  = pattern(`(^|[\s"'(])&#?\w+;($|[\s"')?.,])`)
	aboutMarkup = pattern(`(?i)html|xml|entit(y|ies)|escape`)
)

// unescape decodes whole HTML entities. Unlike a browser it leaves "&copy" with no semicolon alone.
func unescape(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return entity().ReplaceAllStringFunc(text, func(name string) string {
		if plain := html.UnescapeString(name); plain == ";" || !strings.HasSuffix(plain, ";") {
			return plain
		}
		return name
	})
}

// unescapeLeftovers decodes the entities that a table copied from the web still has, unless the question is about them.
func unescapeLeftovers(q trivia.Question) trivia.Question {
	quotesOne := func(text string) bool { return strings.Contains(text, "&") && loneEntity().MatchString(text) }
	if slices.ContainsFunc(append([]string{q.Text, q.Correct}, q.Wrong...), quotesOne) && aboutMarkup().MatchString(q.Text) {
		return q
	}
	return rewrite(q, unescape)
}

// printable makes a file's text safe for a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// excerpt returns the start of some text, for a message.
func excerpt(text string) string {
	const length = 60
	count := 0
	for i := range text {
		if count++; count > length {
			text = text[:i] + "…"
			break
		}
	}
	return printable(tidy(text))
}
