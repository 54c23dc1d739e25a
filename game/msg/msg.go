// Package msg holds what the rules say to a player before it is in any language.
//
// The English wording is the key in every catalogue. Each constant of type [Text]
// in the source is an entry there.
package msg

import "fmt"

// Text is English wording that is translated before it is shown. What a player typed is never a Text.
type Text string

// Language finds the wording of a text.
type Language interface {
	Text(Text) string
	// Plural picks the form that goes with the count n.
	Plural(one, other Text, n int64) string
}

// Message is a text with its arguments. The zero Message says nothing.
// As an error, and in JSON, it is its English.
type Message struct {
	format, plural Text
	count          int64
	args           []any
}

// New returns a message in the notation of [fmt]. Arguments that are a [Text], a [Message] or an error are
// translated too. With no arguments the text is shown as it stands, so a % needs no doubling.
func New(format Text, args ...any) Message {
	return Message{format: format, args: args}
}

// Count returns a message whose form depends on n, which is also its first argument.
func Count[N ~int | ~int32 | ~int64](n N, one, other Text, args ...any) Message {
	return Message{format: one, plural: other, count: int64(n), args: append([]any{n}, args...)}
}

// List joins messages as in "a, b and c".
func List(items ...Message) Message {
	switch len(items) {
	case 0:
		return Message{}
	case 1:
		return items[0]
	case 2:
		return New("%s and %s", items[0], items[1])
	}
	return New("%s, %s", items[0], List(items[1:]...))
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.format == "" }

// In words the message in a language.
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
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case Text:
			args[i] = New(arg).In(language)
		case error:
			args[i] = Of(arg).In(language)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(format, args...)
}

func (m Message) String() string { return m.In(English{}) }

func (m Message) Error() string { return m.String() }

// MarshalText gives the English, for commands and the server's API.
func (m Message) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// English is the language that the source is written in.
type English struct{}

// Text implements [Language].
func (English) Text(text Text) string { return string(text) }

// Plural implements [Language].
func (English) Plural(one, other Text, n int64) string {
	if n == 1 {
		return string(one)
	}
	return string(other)
}
