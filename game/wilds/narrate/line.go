// Package narrate puts the Wilds into words, for the window and the terminal
// alike. Its prose frays as the reader's sanity fails; its numbers never do.
// The same event, told to the same hero, always reads the same.
package narrate

import (
	"fmt"
	"strings"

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

// Span is printable text in one tone. It carries its own spaces.
type Span struct {
	Text string
	Tone Tone
}

// Line is one paragraph, for the front end to wrap.
type Line []Span

// String is the line without its tones.
func (l Line) String() string {
	var b strings.Builder
	for _, s := range l {
		b.WriteString(s.Text)
	}
	return b.String()
}

// Say returns a line in one tone.
func Say(tone Tone, format string, args ...any) Line { return Line{span(tone, format, args...)} }

func span(tone Tone, format string, args ...any) Span {
	return Span{Text: fmt.Sprintf(format, args...), Tone: tone}
}

// and returns the line with another span.
func (l Line) and(tone Tone, format string, args ...any) Line {
	return append(l, span(tone, format, args...))
}

// fill puts spans where a sentence has @, in order.
func fill(tone Tone, sentence string, spans ...Span) Line {
	var l Line
	for i, text := range strings.Split(sentence, "@") {
		if i > 0 {
			l = append(l, spans[i-1])
		}
		if text != "" {
			l = append(l, Span{Text: text, Tone: tone})
		}
	}
	return l
}

func monsterName(m wilds.Monster) Span { return Span{Text: m.Name(), Tone: Foe} }

func heroName(n wilds.Name) Span { return Span{Text: wilds.Printable(string(n)), Tone: Person} }

func itemName(i wilds.Item) Span { return Span{Text: i.Info().Name, Tone: ToneOf(i.Rarity())} }

func traitName(t wilds.Trait) Span {
	if t.Bane() {
		return Span{Text: t.Name(), Tone: Bad}
	}
	return Span{Text: t.Name(), Tone: Good}
}

func count(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
