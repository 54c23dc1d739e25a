package art

import (
	"fmt"
	"image/color"

	"emberdeep/game/demon"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// SlotIcon names the glyph of an equipment slot.
func SlotIcon(slot wilds.Slot) IconName { return IconName("slot-" + string(slot)) }

// A prop is a square picture of something on the map, PropSpan tiles wide so
// that it may overhang. The middle of its tile is PropFoot of the way down.
const (
	PropSpan = 1.6
	PropFoot = 0.625
)

// growthVariants is how many different pictures [Growth] has for each biome.
const growthVariants = 4

func prop(name string) Drawing { return Drawing{file: "wilds/" + name} }

// Growth returns a prop of what covers a biome: grass, trees, dunes or peaks. Any number picks the variant.
func Growth(biome land.Biome, variant uint64) Drawing {
	return prop(fmt.Sprint(biome, "-", 1+variant%growthVariants))
}

// Landmark returns a landmark's prop.
func Landmark(l land.Landmark) Drawing { return prop(string(l)) }

// HeroToken returns a class's prop.
func HeroToken(class wilds.Class) Drawing { return prop("hero-" + string(class)) }

// MonsterToken returns a monster's own figure without its aura, to stand on the map.
func MonsterToken(m wilds.Monster) Drawing {
	return Drawing{file: "figures/wilds/" + string(m.Species), treatment: asToken, tint: MonsterColor(m)}
}

// Remains returns the prop of a corpse, or of the loot on it.
func Remains(loot bool) Drawing {
	if loot {
		return prop("loot")
	}
	return prop("corpse")
}

func opaque(r, g, b uint8) color.NRGBA { return color.NRGBA{R: r, G: g, B: b, A: 0xff} }

var classColors = map[wilds.Class]color.NRGBA{
	wilds.Brute:   opaque(0xe0, 0x60, 0x40),
	wilds.Stalker: opaque(0x54, 0xb4, 0x70),
	wilds.Warden:  opaque(0x62, 0x94, 0xe8),
	wilds.Scholar: opaque(0x48, 0xc0, 0xc0),
	wilds.Seer:    opaque(0xa8, 0x7c, 0xf0),
	wilds.Zealot:  opaque(0xf0, 0xb8, 0x48),
}

// ClassColor returns the colour of a class's aura.
func ClassColor(class wilds.Class) color.NRGBA { return classColors[class] }

// HeroPortrait returns a class's 200×200 portrait.
func HeroPortrait(class wilds.Class) Drawing {
	return Figure(FigureName("heroes/"+string(class)), ClassColor(class))
}

var (
	tagColors = map[wilds.Tag]color.NRGBA{
		wilds.Psychological: opaque(0xd0, 0x68, 0xd8),
		wilds.Dimensional:   opaque(0x58, 0x98, 0xff),
		wilds.Time:          opaque(0x58, 0xd0, 0xc8),
	}
	habitatColors = map[land.Biome]color.NRGBA{
		land.Plains: opaque(0xa4, 0xb0, 0x68),
		land.Forest: opaque(0x50, 0xb0, 0x78),
		land.Desert: opaque(0xd8, 0x90, 0x58),
	}
)

// MonsterColor returns the colour of a monster's aura: that of its rarity, else its tag, else its home.
func MonsterColor(m wilds.Monster) color.NRGBA {
	_, boss := m.Boss()
	switch species := m.Info(); {
	case boss:
		return RarityColor(demon.Legendary)
	case m.Rare:
		return RarityColor(demon.Mythic)
	case species.Tag != "":
		return tagColors[species.Tag]
	default:
		return habitatColors[species.Biomes[0]]
	}
}

// MonsterPortrait returns a monster's 200×200 portrait. A rare variant or a boss stands in a halo.
func MonsterPortrait(m wilds.Monster) Drawing {
	portrait := Figure(FigureName("wilds/"+string(m.Species)), MonsterColor(m))
	if _, boss := m.Boss(); boss || m.Rare {
		portrait.rarity = demon.Mythic
	}
	return portrait
}
