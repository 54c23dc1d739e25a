package pack

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

var (
	percentText = pattern(`^[\w.~+%!*'()-]*$`)
	percentMark = pattern(`%[0-9A-Fa-f]{2}|[A-Za-z]{2}\+\w`)
)

const errDamagedEncoding msg.Text = "its encoding is damaged"

// decodeOpenTriviaDB undoes any of the service's encodings. Nothing in a reply names it, but only the default one leaves spaces and punctuation bare.
func decodeOpenTriviaDB(q trivia.Question) (trivia.Question, error) {
	isBase64 := func(text string) bool {
		plain, err := fromBase64(text)
		return err == nil && plain != ""
	}
	isBare := func(text string) bool { return !percentText().MatchString(text) }
	decode := fromBase64
	switch {
	case isBase64(q.Text), isBase64(string(q.Difficulty)):
	case !slices.ContainsFunc(texts(q), isBare) && percentMark().MatchString(q.Text):
		decode = url.QueryUnescape // url3986 has no bare +, so this reads it as well as urlLegacy
	default:
		return rewrite(q, unescape), nil
	}
	var fault error
	q = rewrite(q, func(text string) string {
		plain, err := decode(text)
		if err != nil {
			fault = errDamagedEncoding
		}
		return plain
	})
	if fault != nil || q.Correct == "" || q.InOrder != nil {
		return q, fault
	}
	return withAnswersApart(q, q.Correct, q.Wrong) // only now can "All of the above" be seen
}

func fromBase64(text string) (string, error) {
	data, err := base64.StdEncoding.DecodeString(text)
	binary := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	if err != nil || !utf8.Valid(data) || strings.ContainsFunc(string(data), binary) {
		return "", errDamagedEncoding
	}
	return string(data), nil
}
