package wildsui

import (
	"image"
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

var sanityInk = color.NRGBA{R: 0xb4, G: 0x8c, B: 0xf5, A: 0xff}

var threatInks = map[wilds.Threat]color.NRGBA{
	wilds.Trivial: kit.Ash, wilds.Easy: kit.Venom, wilds.Even: kit.Bone, wilds.Hard: kit.Gold, wilds.Deadly: kit.Rose,
}

var toneInks = map[narrate.Tone]color.NRGBA{
	narrate.Plain: kit.Bone, narrate.Faint: kit.Ash, narrate.Heading: kit.Gold, narrate.Good: kit.Venom, narrate.Bad: kit.Rose,
	narrate.Foe: kit.Peach, narrate.Person: kit.Frost, narrate.Speech: kit.Steel, narrate.Uncanny: sanityInk,
}

// inkOf returns a tone's colour. An item's rarity has that of the demons' rarity of the same name.
func inkOf(tone narrate.Tone) color.NRGBA {
	if rarity, isRarity := tone.Rarity(); isRarity {
		return kit.Mix(art.RarityColor(demon.Common+demon.Rarity(rarity)), kit.Bone, 0.15)
	}
	return toneInks[tone]
}

func rarityInk(item wilds.Item) color.NRGBA { return inkOf(narrate.ToneOf(item.Rarity())) }

// trendIcons mark a gain or a loss by shape as well as by colour.
var trendIcons = map[narrate.Tone]art.IconName{narrate.Good: art.IconArrowUp, narrate.Bad: art.IconArrowDown}

func traitInk(t wilds.Trait) color.NRGBA { return either(t.Bane(), kit.Rose, kit.Venom) }

func traitIcon(t wilds.Trait) art.IconName { return either(t.Bane(), art.IconTerror, art.IconXP) }

// framedPortrait is a portrait with rounded corners and an outline.
type framedPortrait struct {
	art.Drawing
	outline color.NRGBA
}

// Render implements [kit.Picture].
func (p framedPortrait) Render(width, height int) *image.RGBA {
	img := p.Drawing.Render(width, height)
	kit.Round(img, float32(width)/18+3, float32(width)/200+1, p.outline)
	return img
}

func heroPortrait(class wilds.Class) framedPortrait {
	return framedPortrait{art.HeroPortrait(class), art.ClassColor(class)}
}

func monsterPortrait(m wilds.Monster) framedPortrait {
	return framedPortrait{art.MonsterPortrait(m), art.MonsterColor(m)}
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// drawEnds puts words at each end of a row. If both do not fit, each gives way in proportion.
func drawEnds(f *kit.Frame, row kit.Rect, left msg.Words, leftStyle kit.Style, right msg.Words, rightStyle kit.Style) {
	ends := row.Columns(6, kit.AtLeast(f.Measure(left, leftStyle)), kit.Fit(f.Measure(right, rightStyle)))
	f.Text(ends[0], left, leftStyle)
	f.Text(ends[1], right, rightStyle.Trailing())
}
