package catalogue

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberdeep/game/msg"
)

// Pseudo returns a language for testing layouts: English with every vowel accented, and 40% longer.
// A plain vowel on the screen is then text that bypassed the catalogue: see [Bypassed].
func Pseudo() msg.Language { return pseudo{English()} }

// Bypassed reports whether a line that was drawn in the [Pseudo] language holds untranslated words.
func Bypassed(line string) bool { return strings.ContainsAny(line, plainVowels) }

const plainVowels = "aeiouyAEIOUY"

var (
	accentedVowels = []rune("áéíóúýÁÉÍÓÚÝ")
	verbOrWords    = regexp.MustCompile(`%[-+#0-9.\[\]]*[a-zA-Z%]|[^%]+|%`)
)

type pseudo struct{ msg.Language }

func (p pseudo) Text(text msg.Text) string { return lengthen(p.Language.Text(text)) }

func (p pseudo) Plural(one, other msg.Text, n int64) string {
	return lengthen(p.Language.Plural(one, other, n))
}

func (pseudo) Verbatim(text string) string { return strings.Map(accent, text) }

func (p pseudo) Inflect(msg.Form) msg.Language { return p }

func accent(r rune) rune {
	if i := strings.IndexRune(plainVowels, r); i >= 0 {
		return accentedVowels[i]
	}
	return r
}

// lengthen doubles letters, evenly, until there are 14 characters for every 10. It leaves fmt's verbs alone.
func lengthen(format string) string {
	var owed int // in tenths of a character
	return verbOrWords.ReplaceAllStringFunc(format, func(part string) string {
		if part[0] == '%' {
			return part
		}
		var longer []byte
		for _, r := range part {
			longer = utf8.AppendRune(longer, accent(r))
			if owed += 4; owed >= 5 && unicode.IsLetter(r) {
				longer = utf8.AppendRune(longer, unicode.ToLower(accent(r)))
				owed -= 10
			}
		}
		return string(longer)
	})
}
