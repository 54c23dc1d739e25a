package arena

import (
	"image/color"
	"strconv"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// Card is what every demon's card shows: a face, a name, health, attack and speed.
type Card struct {
	// Face is a [Face], perhaps with more painted on it.
	Face kit.Picture
	Name msg.Words

	MaxHP, Attack, Speed int64
	AttackIcon           art.IconName
	// Vitals is its state in a battle, and nil outside one.
	Vitals *Vitals
	// Lit rings the card, as when it is pointed at or picked up.
	Lit color.NRGBA
}

// Vitals is a demon's state at one moment of a battle.
type Vitals struct {
	HP, Shield int64
	// Draining is HP that was just lost, and still shows pale on the bar.
	Draining int64
	Meter    float32 // from 0 to 1
	Poisoned bool
	Fallen   bool
}

// CardRadius is the radius of a card's corners.
const CardRadius = 8

// TextScale sizes what is on a card of a width. It stops shrinking while it can still be read.
func TextScale(width float32) float32 {
	const designWidth = 132
	return min(max(width/designWidth, 0.9), 1.5)
}

// Draw draws the card in a box a little taller than it is wide.
func (c Card) Draw(f *kit.Frame, box kit.Rect) {
	Ring(f, box, c.Lit)
	k := TextScale(box.W)
	inside := box.Inset(7*k, 0)
	stats := box.Inset(2*k, 0).Row(box.H-23*k, 18*k)
	health := inside.Row(box.H-39*k, 15*k)
	if c.Vitals != nil {
		health.Y -= 5 * k
	}
	name, nameStyle := kit.R(box.X+3, health.Y-19*k, box.W-6, 17*k), kit.Heading.Sized(16*k).Exact().Centered()
	if c.Vitals != nil && c.Vitals.Fallen {
		f.Sprite(box, c.Face, 1, 0.2)
		f.Icon(box.Row(box.H*0.2, 36*k), art.IconSkull, kit.Smoke)
		drawName(f, name, c.Name, nameStyle.In(kit.Smoke))
		return
	}

	f.Picture(box, c.Face)
	drawName(f, name, c.Name, nameStyle)
	if c.Vitals == nil {
		f.Fill(health, f.Ground(kit.Blood))
		f.Label(health, art.IconHeart, kit.Bone, Compact(c.MaxHP), kit.Strong.Sized(13*k).Centered())
	} else {
		c.Vitals.DrawBar(f, health, c.MaxHP)
		f.Fill(kit.R(health.X, health.Bottom()+2*k, health.W*c.Vitals.Meter, 3*k), kit.Gold)
		f.Text(health, msg.New("%s / %s", Compact(c.Vitals.HP), Compact(c.MaxHP)), kit.Strong.Sized(13*k).Centered())
	}
	attack := kit.Tag{Icon: c.AttackIcon, Text: Compact(c.Attack), Size: 14 * k, Ink: kit.Peach}
	speed := kit.Tag{Icon: art.IconSpeed, Text: Compact(c.Speed), Size: 14 * k, Ink: kit.Frost}
	f.Tag(stats.Column(0, f.TagWidth(attack)), attack, 1, 1)
	f.Tag(stats.End(f.TagWidth(speed)), speed, 1, 1)
}

// drawName gives a name that would have to shrink much a second line, above the first.
func drawName(f *kit.Frame, line kit.Rect, name msg.Words, style kit.Style) {
	if smaller := style.Sized(style.Size * 0.82).Exact(); f.Measure(name, smaller) > line.W {
		lines := line.Foot(2 * smaller.LineHeight())
		f.Plate(lines, kit.Plate{Top: kit.Fade(kit.Night, 0.7), Bottom: kit.Fade(kit.Night, 0.7), Radius: 4})
		f.Paragraph(lines, name, smaller)
	} else {
		f.Text(line, name, style)
	}
}

// DrawBar draws a bar of health, with the shield as a further length of it.
func (v *Vitals) DrawBar(f *kit.Frame, bar kit.Rect, maxHP int64) {
	length := func(points int64) float32 { return bar.W * kit.Ratio(points, max(maxHP, v.HP+v.Shield)) }
	fill := kit.Blood
	if v.Poisoned {
		fill = kit.Mix(kit.Night, kit.Bile, 0.55)
	}
	rest := bar.After(length(v.HP))
	f.Fill(bar.Column(0, length(v.HP)), f.Ground(fill))
	f.Fill(rest, kit.Mix(kit.Night, kit.Blood, 0.22))
	f.Fill(rest.Column(0, min(rest.W, length(v.Draining))), f.Ground(kit.Mix(kit.Blood, kit.Gold, 0.35)))
	f.Fill(rest.Column(0, length(v.Shield)), f.Ground(kit.Mix(kit.Night, kit.Steel, 0.62)))
}

// Chip is a word or a number on a card's corner.
type Chip struct {
	Icon   art.IconName // optional
	Text   msg.Words
	Accent color.NRGBA
}

// DrawChips draws chips down the right side of a card.
func DrawChips(f *kit.Frame, card kit.Rect, chips ...Chip) {
	k := TextScale(card.W)
	row := kit.R(card.X, card.Y+5*k, card.W-5*k, 20*k)
	for _, chip := range chips {
		f.Chip(row.End(f.ChipWidth(row.H, chip.Icon, chip.Text)), chip.Icon, chip.Text, chip.Accent)
		row.Y += row.H + 2
	}
}

// Hot returns the ring of a card that the player is attending to, or else clear.
func Hot(state kit.State) color.NRGBA {
	if state.Hot {
		return kit.Fade(kit.Bone, 0.75)
	}
	return kit.Clear
}

// Ring draws a rim, unless it is clear, for a card that is then drawn in box.
func Ring(f *kit.Frame, box kit.Rect, c color.NRGBA) {
	if c != kit.Clear {
		f.Plate(box.Inset(-3, -3), kit.Plate{Top: c, Bottom: c, Radius: CardRadius + 3})
	}
}

// Compact keeps a number that is not negative to five characters. Tooltips have it exactly.
func Compact(n int64) msg.Words {
	switch {
	case n < 100_000:
		return msg.Verbatim(strconv.FormatInt(n, 10)) // with no separator, which would take room
	case n < 10_000_000:
		return msg.New("%dk", n/1000)
	}
	return msg.New("%dM", n/1_000_000)
}

// TwinLetters tells apart the demons of one side that share a name: it gives
// them "A", "B" and so on, in order, and the others "".
func TwinLetters[Name comparable](names []Name) []string {
	count, seen := map[Name]int{}, map[Name]int{}
	for _, name := range names {
		count[name]++
	}
	letters := make([]string, len(names))
	for i, name := range names {
		if count[name] > 1 {
			for n := seen[name]; n >= 0; n = n/26 - 1 {
				letters[i] = string(rune('A'+n%26)) + letters[i]
			}
			seen[name]++
		}
	}
	return letters
}

// TwinName returns a name with its letter from [TwinLetters].
func TwinName(name msg.Words, letter string) msg.Words {
	if letter == "" {
		return name
	}
	return msg.New("%s %s", name, msg.Verbatim(letter))
}
