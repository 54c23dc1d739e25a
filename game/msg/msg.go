// Package msg holds what the game says to a player before it is in any language.
//
// The English wording is the key in every catalogue. Each constant of type [Text]
// in the source is an entry there.
package msg

import (
	"fmt"
	"slices"
	"strings"
)

// Words is anything that can be put into a language. Nil says nothing.
type Words interface {
	In(Language) string
}

// Text is English wording that is translated before it is shown. What a player typed is never a Text.
// A constant Text also serves as an error to compare with.
type Text string

// In implements [Words].
func (t Text) In(language Language) string {
	if t == "" {
		return ""
	}
	return language.Text(t)
}

func (t Text) Error() string { return t.In(English{}) }

// As gives a text a sense, so that it is translated apart from the same English in another: "Open" + As + "a verb".
const As = "\x04"

// Split returns the text's English, and its sense if it was given one with [As].
func (t Text) Split() (english, sense string) {
	english, sense, _ = strings.Cut(string(t), As)
	return english, sense
}

// Texts lists texts, as for the options of a menu.
func Texts(texts ...Text) []Words {
	list := make([]Words, len(texts))
	for i, text := range texts {
		list[i] = text
	}
	return list
}

// Verbatim is the same in every language: a player's name, a seed, a path, a question from a pack.
type Verbatim string

// In implements [Words].
func (v Verbatim) In(language Language) string { return language.Verbatim(string(v)) }

// Message is a text with its arguments. The zero Message says nothing.
// As an error, and in JSON, it is its English.
type Message struct {
	format, plural Text
	count          int64
	args           []any
	mark           error
}

// New returns a message in the notation of [fmt]. Arguments that are [Words] or errors are translated too.
// With no arguments the text is shown as it stands, so a % needs no doubling.
func New(format Text, args ...any) Message {
	return Message{format: format, args: args}
}

// Count returns a message whose form depends on n, which is also its first argument.
func Count[N ~int | ~int32 | ~int64](n N, one, other Text, args ...any) Message {
	return Message{format: one, plural: other, count: int64(n), args: append([]any{n}, args...)}
}

// Number is n alone. The window groups its digits as the player's language does, as it does for every %d.
func Number[N ~int | ~int32 | ~int64](n N) Message { return New("%d", n) }

// List joins words as in "a, b and c".
func List[W Words](items ...W) Message {
	switch len(items) {
	case 0:
		return Message{}
	case 1:
		return New("%s", items[0])
	case 2:
		return New("%s and %s", items[0], items[1])
	}
	return New("%s, %s", items[0], List(items[1:]...))
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.format == "" }

// In implements [Words].
func (m Message) In(language Language) string {
	var format string
	switch {
	case m.IsZero():
		return ""
	case m.plural != "":
		format = language.Plural(m.format, m.plural, m.count)
	default:
		format = language.Text(m.format)
	}
	if len(m.args) == 0 {
		return format
	}
	args := slices.Clone(m.args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case nil:
			args[i] = ""
		case Words:
			args[i] = Argument{arg, language}
		case error:
			args[i] = Argument{Of(arg), language}
		}
	}
	return language.Sprintf(format, args...)
}

func (m Message) String() string { return m.In(English{}) }

func (m Message) Error() string { return m.String() }

// MarshalText gives the English, for commands and the server's API.
func (m Message) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Argument is how [Language.Sprintf] receives words: not yet translated, so that a wording can ask for a [Form] of them.
type Argument struct {
	Words    Words
	Language Language
}

func (a Argument) String() string { return a.Words.In(a.Language) }

// Form names a grammatical form, such as a case. Each translation has its own. The empty one is that of words that stand alone.
type Form string

// Language finds the wording of a text.
type Language interface {
	Text(Text) string
	// Plural picks the form that goes with the count n.
	Plural(one, other Text, n int64) string
	// Sprintf fills in a wording, with numbers as the language writes them.
	Sprintf(format string, args ...any) string
	// Verbatim sees what needs no translation, so that a test can tell it from what was forgotten.
	Verbatim(string) string
	// Inflect returns the same language, giving its texts in a form.
	Inflect(Form) Language
}

// English is the language that the source is written in, with numbers as programs read them.
type English struct{}

// Text implements [Language].
func (English) Text(text Text) string {
	english, _ := text.Split()
	return english
}

// Plural implements [Language].
func (e English) Plural(one, other Text, n int64) string {
	if n == 1 {
		return e.Text(one)
	}
	return e.Text(other)
}

// Sprintf implements [Language].
func (English) Sprintf(format string, args ...any) string { return fmt.Sprintf(format, args...) }

// Verbatim implements [Language].
func (English) Verbatim(text string) string { return text }

// Inflect implements [Language]. No English wording asks for a form.
func (e English) Inflect(Form) Language { return e }
