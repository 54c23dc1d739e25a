package kit

import (
	"image"
	"image/color"
	"math"
)

// A stage unit is a pixel on a screen of 1280 × 800, where a Steam Deck asks for letters 9 pixels tall.
const (
	// minLetterHeight is the least height of a capital. Text that is set smaller keeps this height, and is only narrower.
	minLetterHeight = 9
	// minNarrowing is how narrow such letters may be, as a part of their usual width, and still be read.
	minNarrowing = 0.6
	// largestGrown is the size at which the text size setting stops enlarging.
	largestGrown = 24
)

// leastSize returns the size at which a font's capitals are as short as they may be, here.
func (f *Frame) leastSize(font Font) float32 {
	height := float32(capHeight)
	if font == Caps {
		height = 0.68
	}
	return minLetterHeight / height * f.stage.view.zoom / f.view.zoom
}

// Grown returns a style as the text size setting enlarges it. All text is drawn and measured so,
// and a screen needs this only to count lines itself.
func (f *Frame) Grown(style Style) Style { return f.grownWithin(Height, style) }

// grownWithin is [Frame.Grown] for a line that has only a height to stand in.
func (f *Frame) grownWithin(height float32, style Style) Style {
	const fill = 0.9 // of the height
	if style.usual == 0 {
		style.usual = style.Size
		grown := min(style.Size*(1+f.textGrowth), largestGrown, height*fill)
		style.Size += max(0, float32(math.Round(float64(grown-style.Size)))) // by whole steps, which shrinking takes back
	}
	return style
}

// Exact returns the style for text that the text size setting leaves alone, since the screen picks the largest size that fits.
func (s Style) Exact() Style { s.usual = s.Size; return s }

// smallest returns how far a grown style may shrink to fit.
func (s Style) smallest() float32 { return s.usual * minShrink }

// Fitting draws something with its text enlarged only as far as its height stays within a room.
func (f *Frame) Fitting(room float32, height func() float32, draw func()) {
	const step = 0.08
	growth := f.textGrowth
	for f.textGrowth > 0 && height() > room {
		f.textGrowth = max(0, f.textGrowth-step)
	}
	draw()
	f.textGrowth = growth
}

// narrowText is a line that is taller than its width would make it.
type narrowText struct {
	typeface typeface
	text     string
	ink      color.NRGBA
}

// A narrow line's picture reaches this far above and below its baseline, as parts of its size, and has this margin in pixels.
const narrowAscent, narrowDescent, narrowMargin = 1.0, 0.3, 1

// drawNarrow draws a line at a size, squeezed into the width of its ink.
func (f *Frame) drawNarrow(ink Rect, size float32, line narrowText) {
	baseline := ink.Center().Y + size*capHeight/2
	box := R(ink.X, baseline-size*narrowAscent, ink.W, size*(narrowAscent+narrowDescent))
	f.Picture(box.Inset(-narrowMargin/(f.view.zoom*f.view.density), 0), line)
}

func (n narrowText) Render(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	size := Point{float32(width-2*narrowMargin) / n.typeface.width(n.text), float32(height) / (narrowAscent + narrowDescent)}
	pen := Point{narrowMargin, float32(round(size.Y * narrowAscent))}
	n.typeface.draw(img, n.text, pen, size, n.ink)
	n.typeface.draw(img, n.text, pen, size, Fade(n.ink, 1.5*(1-size.X/size.Y))) // narrowing thins the stems, so they are inked again
	return img
}
