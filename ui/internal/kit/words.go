package kit

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
)

// Number writes n with thousands separators.
func Number[N int | int64](n N) string { return humanize.Comma(int64(n)) }

// Count writes a number with its noun, as in "1 Soul" and "12 Souls".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence writes an error for the player.
func Sentence(err error) string { return Capital(strings.TrimSuffix(err.Error(), ".")) + "." }
