package terminal

import (
	"strings"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/terminal/grid"
)

// The papers.
const (
	night   grid.Colour = 233
	well    grid.Colour = 236
	lair    grid.Colour = 52 // under a monster
	mending grid.Colour = 22 // under the HP, as it rises
)

var (
	plain   = grid.Style{Ink: 252}
	faint   = grid.Style{Ink: 245}
	edge    = grid.Style{Ink: 239, Paper: night}
	ember   = grid.Style{Ink: 208}
	gold    = grid.Style{Ink: 221, Bold: true}
	good    = grid.Style{Ink: 114}
	bad     = grid.Style{Ink: 203}
	foe     = grid.Style{Ink: 209, Bold: true}
	person  = grid.Style{Ink: 81, Bold: true}
	bright  = grid.Style{Ink: 231}
	uncanny = grid.Style{Ink: 177}
)

var tones = map[narrate.Tone]grid.Style{
	narrate.Plain: plain, narrate.Faint: faint, narrate.Heading: gold, narrate.Good: good, narrate.Bad: bad,
	narrate.Foe: foe, narrate.Person: person, narrate.Speech: bright, narrate.Uncanny: uncanny,
	narrate.Common: {Ink: 249}, narrate.Uncommon: {Ink: 77}, narrate.Rare: {Ink: 33}, narrate.Epic: {Ink: 135}, narrate.Legendary: {Ink: 220},
}

var threats = map[wilds.Threat]grid.Style{
	wilds.Trivial: {Ink: 250}, wilds.Easy: {Ink: 156}, wilds.Even: {Ink: 227}, wilds.Hard: {Ink: 208}, wilds.Deadly: {Ink: 196},
}

// biomeLook is how a biome looks: two inks that alternate across the map, and its colour on the minimap.
type biomeLook struct {
	inks  [2]grid.Colour
	small grid.Colour
}

var biomeLooks = map[land.Biome]biomeLook{
	land.Plains:   {inks: [2]grid.Colour{101, 65}, small: 58},
	land.Forest:   {inks: [2]grid.Colour{28, 71}, small: 22},
	land.Desert:   {inks: [2]grid.Colour{179, 137}, small: 137},
	land.Mountain: {inks: [2]grid.Colour{250, 244}, small: 240},
}

var landmarks = map[land.Landmark]grid.Style{land.Campfire: ember, land.Shrine: uncanny, land.Stone: uncanny, land.Barrow: bad, land.Seat: bad}

func styled(line narrate.Line) (text grid.Text) {
	for _, span := range line.Spans(grid.Language) {
		text = append(text, grid.Span{Text: span.Text, Style: tones[span.Tone]})
	}
	return text
}

func styledAll(lines []narrate.Line) (texts []grid.Text) {
	for _, line := range lines {
		texts = append(texts, styled(line))
	}
	return texts
}

func itemName(item wilds.Item) grid.Text {
	return styled(narrate.Line{narrate.ItemName(item)})
}

// hints lists keys, each followed by what it does.
func hints(keysAndUses ...msg.Text) grid.Text { return spacedHints("  ", keysAndUses) }

func spacedHints(gap string, keysAndUses []msg.Text) (text grid.Text) {
	for i := 0; i < len(keysAndUses); i += 2 {
		if i > 0 {
			text = text.And(faint, "%s", gap)
		}
		text = text.And(ember.Strong(), "%s", keysAndUses[i]).And(faint, " %s", keysAndUses[i+1])
	}
	return text
}

// Sentence returns an error as a player should read it.
func Sentence(err error) string {
	return strings.TrimSuffix(msg.Capital(msg.Of(err)).In(grid.Language), ".") + "."
}

// drawBar fills a row with a gauge, which is never empty while there is anything left.
func drawBar(g *grid.Grid, row grid.Rect, have, of int64, style grid.Style) {
	g.Fill(row, "─", edge)
	if of > 0 {
		g.Fill(row.Left(int((have*int64(row.W)+of-1)/of)), "━", style)
	}
}
