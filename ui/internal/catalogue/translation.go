package catalogue

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/message"

	"emberdeep/game/msg"
)

// Translation is the language of a PO file. What the file lacks stays in English.
type Translation struct {
	// OnMissing, if it is set, hears of each text that the file lacks.
	OnMissing func(msg.Text)

	file    *File
	printer *message.Printer
	formats *sync.Map // of parsed formats, by their wording
	form    string
}

// Translation returns the file's language.
func (f *File) Translation() Translation {
	return Translation{file: f, printer: message.NewPrinter(f.Tag), formats: &sync.Map{}}
}

// genderForm is the form in which words come out starting with their mark of gender, if they have one.
const genderForm = "?"

// Inflect implements [msg.Language].
func (t Translation) Inflect(form msg.Form) msg.Language {
	t.form = string(form)
	return t
}

// Text implements [msg.Language].
func (t Translation) Text(text msg.Text) string { return t.word(text, 0, msg.English{}.Text(text)) }

// Plural implements [msg.Language].
func (t Translation) Plural(one, other msg.Text, n int64) string {
	return t.word(one, t.file.pluralOf(n), msg.English{}.Plural(one, other, n))
}

// Verbatim implements [msg.Language].
func (t Translation) Verbatim(text string) string {
	if t.form == genderForm {
		return ""
	}
	return text
}

// word returns a wording in the form that is asked for. What depends on its arguments is left to Sprintf.
func (t Translation) word(text msg.Text, plural int, english string) string {
	wordings := t.file.Wordings[text]
	if plural >= len(wordings) || wordings[plural] == "" {
		if t.OnMissing != nil && Translatable(text) {
			t.OnMissing(text)
		}
		return english
	}
	if t.form == genderForm {
		return wordings[plural]
	}
	_, wording := cutGender(wordings[plural])
	return choose(wording, func(selector string, _ int) int {
		switch selector {
		case byForm:
			return max(0, slices.Index(t.file.Forms, t.form))
		case byGender:
			return max(0, slices.Index(t.file.Genders, t.form))
		}
		return -1
	})
}

// Sprintf implements [msg.Language].
func (t Translation) Sprintf(wording string, args ...any) string {
	if t.form == genderForm {
		return t.withGender(wording, args)
	}
	f := t.parse(choose(wording, func(selector string, _ int) int {
		arg := numbered(args, selector)
		if n := reflect.ValueOf(arg); n.CanInt() {
			return t.file.pluralOf(n.Int())
		} else if n.CanUint() {
			return t.file.pluralOf(int64(n.Uint()))
		}
		return max(0, slices.Index(t.file.Genders, t.genderOf(arg)))
	}))
	var text strings.Builder
	for _, v := range f.verbs {
		text.WriteString(v.before)
		if v.argument >= len(args) {
			continue
		}
		arg := args[v.argument]
		if words, ok := arg.(msg.Argument); ok {
			if v.asks == "" && t.form != "" && !f.hasWords() {
				v.asks = sameForm
			}
			arg = t.inflect(words, v.asks, args)
		}
		text.WriteString(t.printer.Sprintf(v.spec, arg))
	}
	return text.String() + f.end
}

func (t Translation) parse(wording string) format {
	parsed, known := t.formats.Load(wording)
	if !known {
		parsed = parseFormat(wording)
		t.formats.Store(wording, parsed)
	}
	return parsed.(format)
}

// inflect words an argument as a verb asks.
func (t Translation) inflect(arg msg.Argument, asks string, args []any) string {
	lower := strings.ToLower(asks)
	form := msg.Form(lower)
	if asks == sameForm {
		form = msg.Form(t.form)
	} else if other := numbered(args, asks); other != nil {
		form = msg.Form(t.genderOf(other))
	}
	text := arg.Words.In(arg.Language.Inflect(form))
	if lower == asks {
		return text
	}
	// The argument's own language may have put marks around the words, as the Wilds' narration does.
	bare := t.Inflect(form)
	return strings.Replace(text, arg.Words.In(bare), msg.Capital(arg.Words).In(bare), 1)
}

// numbered returns the argument that a digit names, counting from 1, or nil.
func numbered(args []any, digit string) any {
	if len(digit) == 1 {
		if n, err := strconv.Atoi(digit); err == nil && n >= 1 && n <= len(args) {
			return args[n-1]
		}
	}
	return nil
}

func (t Translation) genderOf(arg any) (gender string) {
	if words, ok := arg.(msg.Argument); ok {
		gender, _ = cutGender(words.Words.In(t.Inflect(genderForm)))
	}
	return gender
}

// withGender gives a wording that has no gender that of its first argument with one.
func (t Translation) withGender(wording string, args []any) string {
	gender, _ := cutGender(wording)
	for i := 0; gender == "" && i < len(args); i++ {
		gender = t.genderOf(args[i])
	}
	return "<" + gender + ">"
}
