package kit

import "image/color"

// The game's colours.
var (
	Night = rgb(0x07060b) // behind everything
	Slate = rgb(0x161221) // panels
	Edge  = rgb(0x3a3150) // outlines and empty bars
	Bone  = rgb(0xf1e8d4) // text
	Ash   = rgb(0xaba3bd) // secondary text
	Smoke = rgb(0x766e8a) // what cannot be used
	Ember = rgb(0xf0702a) // the main action
	Gold  = rgb(0xffd27a) // rewards, and the focus ring
	Blood = rgb(0xc23342) // health
	Rose  = rgb(0xff8f96) // danger, as text
	Venom = rgb(0x8be38b) // healing and gains
	Bile  = rgb(0xc4e04a) // poison
	Frost = rgb(0x86dcd6) // speed and Souls
	Steel = rgb(0x9cc4ff) // shields
	Peach = rgb(0xffb48a) // attack
	Clear = color.NRGBA{}
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Fade returns a colour at a fraction of its opacity. Never animate the colour
// of text: Fyne keeps a texture of each variant.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * Clamp(opacity))
	return c
}

// Mix returns the colour a fraction of the way from one to another.
func Mix(from, to color.NRGBA, fraction float32) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*fraction + 0.5) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}
