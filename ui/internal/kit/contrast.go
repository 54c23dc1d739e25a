package kit

import (
	"image/color"
	"math"
)

// The high-contrast theme is applied as things are drawn, so no screen knows of it:
// text is lightened, and whatever text stands on is darkened and outlined.
const (
	// Text of the first luminance on a ground of the second has a contrast of 7 to 1.
	lightestInk, darkestGround = 0.55, 0.035
	// darkInk is the luminance under which text is meant to be dark, on a light ground.
	darkInk = 0.02
	// brightOutline is the luminance of an outline, which is 3 to 1 against any ground.
	brightOutline = 0.21
	// backdropShade is how far scenes are dimmed.
	backdropShade = 0.8
)

var (
	black = rgb(0x000000)
	white = rgb(0xffffff)
)

var linear = func() (table [256]float32) {
	for i := range table {
		v := float64(i) / 255
		if table[i] = float32(v / 12.92); v > 0.04045 {
			table[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	return table
}()

// Luminance returns how bright an opaque colour looks, from 0 to 1, as WCAG reckons it.
func Luminance(c color.NRGBA) float32 {
	return 0.2126*linear[c.R] + 0.7152*linear[c.G] + 0.0722*linear[c.B]
}

func lightened(c color.NRGBA, luminance float32) color.NRGBA {
	for c.A = 0xff; Luminance(c) < luminance; {
		c = Mix(c, white, 0.08)
	}
	return c
}

func darkened(c color.NRGBA) color.NRGBA {
	const solid = 0x80 // the opacity from which a ground is made opaque
	alpha := c.A
	if alpha >= solid {
		alpha = 0xff
	}
	for c = Mix(c, black, 0.3); Luminance(c) > darkestGround; {
		c = Mix(c, black, 0.1)
	}
	c.A = alpha
	return c
}

// ink returns the colour of text or an icon in the player's theme.
func (s *Stage) ink(c color.NRGBA) color.NRGBA {
	if !s.options.HighContrast || c.A == 0 || Luminance(c) < darkInk {
		return c
	}
	return lightened(c, lightestInk)
}

// outline returns the colour of an outline in the player's theme.
func (s *Stage) outline(c color.NRGBA) color.NRGBA {
	if !s.options.HighContrast || c.A == 0 || c == Night {
		return c
	}
	return lightened(c, brightOutline)
}

// plate returns a plate in the player's theme. One of a single colour is a bar, a knob or a ring, and stays as bright as it is.
func (s *Stage) plate(p Plate) Plate {
	if s.options.HighContrast && p.Top != p.Bottom {
		p.Top, p.Bottom = darkened(p.Top), darkened(p.Bottom)
		if Luminance(p.Outline) > brightOutline && p.Outline.A > 0xc0 { // an accent, which must still stand out from the plain outlines
			p.Stroke = max(p.Stroke, 2)
		}
	}
	p.Outline = s.outline(p.Outline)
	return p
}

// Ground returns the colour of a fill that text stands on, in the player's theme.
func (f *Frame) Ground(c color.NRGBA) color.NRGBA {
	const luminance = 0.07 // 7 to 1 against Bone
	for f.stage.options.HighContrast && Luminance(c) > luminance {
		c = Mix(c, black, 0.05)
	}
	return c
}

// shade dims a scene that was just drawn in a box, in the high-contrast theme.
func (f *Frame) shade(box Rect) {
	if f.stage.options.HighContrast {
		f.Fill(box, Fade(black, backdropShade))
	}
}
