// Package narrate puts the Wilds into words, for the window and the terminal
// alike. Its prose frays as the reader's sanity fails; its numbers never do.
// The same event, told to the same hero, always reads the same.
package narrate

import (
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/wilds"
)

// Tone says how a span should be coloured.
type Tone string

// The tones.
const (
	Plain   Tone = ""
	Faint   Tone = "faint"   // rolls, lore and hints
	Heading Tone = "heading" // titles, and a level gained
	Good    Tone = "good"
	Bad     Tone = "bad"
	Foe     Tone = "foe"     // a monster's name
	Person  Tone = "person"  // a hero's name
	Speech  Tone = "speech"  // what a player typed
	Uncanny Tone = "uncanny" // sanity, and what a failing mind adds

	// An item's name has the tone of its rarity.
	Common    Tone = "common"
	Uncommon  Tone = "uncommon"
	Rare      Tone = "rare"
	Epic      Tone = "epic"
	Legendary Tone = "legendary"
)

var rarityTones = [...]Tone{Common, Uncommon, Rare, Epic, Legendary}

// ToneOf returns the tone of a rarity.
func ToneOf(r wilds.Rarity) Tone { return rarityTones[r] }

// Rarity returns the rarity that a tone stands for, if it does.
func (t Tone) Rarity() (wilds.Rarity, bool) {
	for r, tone := range rarityTones {
		if t == tone {
			return wilds.Rarity(r), true
		}
	}
	return 0, false
}

// Phrase is words in one tone. It may be an argument of another phrase's message, and then keeps its own tone.
type Phrase struct {
	Tone  Tone
	Words msg.Words
}

// Line is one paragraph, for the front end to wrap: phrases that each stand alone, with a space between them.
type Line []Phrase

// Say returns a line in one tone.
func Say(tone Tone, format msg.Text, args ...any) Line { return Line(nil).and(tone, format, args...) }

// and returns the line with another phrase.
func (l Line) and(tone Tone, format msg.Text, args ...any) Line {
	return append(l, phrase(tone, format, args...))
}

func phrase(tone Tone, format msg.Text, args ...any) Phrase {
	return Phrase{tone, msg.New(format, args...)}
}

// In implements [msg.Words], without the tones.
func (l Line) In(language msg.Language) string { return msg.Join(" ", l...).In(language) }

// A translation may put a phrase's arguments in any order. So that their tones follow them,
// each is worded between these control characters, which no printable text holds.
const (
	toneStart = "\x01" // then the tone, textStart, and the text
	textStart = "\x02"
	toneEnd   = "\x03"
)

// marking is a language in which phrases mark their tones.
type marking struct{ msg.Language }

func (m marking) Inflect(form msg.Form) msg.Language { return marking{m.Language.Inflect(form)} }

// In implements [msg.Words].
func (p Phrase) In(language msg.Language) string {
	text := msg.In(language, p.Words)
	if _, marks := language.(marking); marks && text != "" {
		return toneStart + string(p.Tone) + textStart + text + toneEnd
	}
	return text
}

// Span is printable text in one language and one tone. It carries its own spaces.
type Span struct {
	Text string
	Tone Tone
}

// Spans words the line in a language.
func (l Line) Spans(language msg.Language) (spans []Span) {
	tones := []Tone{Plain}
	for rest := l.In(marking{language}); rest != ""; {
		length := strings.IndexAny(rest, toneStart+toneEnd)
		if length < 0 {
			length = len(rest)
		}
		if length > 0 {
			spans = append(spans, Span{Text: rest[:length], Tone: tones[len(tones)-1]})
		}
		var closed bool
		if rest, closed = strings.CutPrefix(rest[length:], toneEnd); closed {
			tones = tones[:max(1, len(tones)-1)]
		} else if rest != "" {
			var tone string
			tone, rest, _ = strings.Cut(rest[len(toneStart):], textStart)
			tones = append(tones, Tone(tone))
		}
	}
	return spans
}

func monsterName(m wilds.Monster) Phrase { return Phrase{Foe, m.Name()} }

func heroName(n wilds.Name) Phrase { return Phrase{Person, msg.Verbatim(wilds.Printable(string(n)))} }

// ItemName is an item's name in the tone of its rarity.
func ItemName(i wilds.Item) Phrase { return Phrase{ToneOf(i.Rarity()), i.Info().Name} }

func traitName(t wilds.Trait) Phrase {
	if t.Bane() {
		return Phrase{Bad, t.Name()}
	}
	return Phrase{Good, t.Name()}
}

// Kills is as in "3 kills".
func Kills(n int64) msg.Message { return msg.Count(n, "%d kill", "%d kills") }
