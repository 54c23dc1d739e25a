// Package catalogue holds the languages that the window speaks. A translation is a
// gettext PO file whose keys are the English texts of [msg].
package catalogue

import (
	"github.com/leonelquinteros/gotext"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"emberdeep/game/msg"
)

// English returns the source's wording, with the digits of large numbers grouped.
func English() msg.Language { return english{printer: message.NewPrinter(language.English)} }

type english struct {
	msg.English
	printer *message.Printer
}

func (e english) Sprintf(format string, args ...any) string {
	return e.printer.Sprintf(format, args...)
}

// Translation returns the language of a PO file. What the file lacks stays in English.
func Translation(tag language.Tag, po []byte) msg.Language {
	t := translation{english: english{printer: message.NewPrinter(tag)}, entries: gotext.NewPo()}
	t.entries.Parse(po)
	return t
}

type translation struct {
	english
	entries *gotext.Po
}

// noArguments makes gotext return a wording as it stands.
var noArguments []any

func (t translation) Text(text msg.Text) string { return t.entries.Get(string(text), noArguments...) }

func (t translation) Plural(one, other msg.Text, n int64) string {
	count := int(max(n, -n))
	if !t.entries.IsTranslatedN(string(one), count) {
		return t.english.Plural(one, other, n)
	}
	return t.entries.GetN(string(one), string(other), count, noArguments...)
}
