package kit

import (
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// typeface draws letters into pictures. Unlike Fyne's text, they can be narrower than they are tall.
type typeface struct{ font *sfnt.Font }

var typefaces sync.Map // by the name of the font's file

// typefaceOf returns the typeface that Fyne would set some text in.
func typefaceOf(style Style, text string) typeface {
	_, source := style.face(text)
	if source == nil {
		source = textFonts[style.Font]
	}
	known, found := typefaces.Load(source.Name())
	if !found {
		parsed, err := sfnt.Parse(source.Content())
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		known, _ = typefaces.LoadOrStore(source.Name(), typeface{parsed})
	}
	return known.(typeface)
}

// covers reports whether the typeface can draw some text with no help from the system's fonts or from shaping.
func (t typeface) covers(text string) bool {
	var buffer sfnt.Buffer
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, _ := t.font.GlyphIndex(&buffer, r)
		return glyph == 0 || unicode.IsMark(r)
	})
}

// outlineSize is the size at which glyphs are loaded, before they are scaled.
const outlineSize = 1024

// width returns the width of some text at size 1.
func (t typeface) width(text string) (width float32) {
	var buffer sfnt.Buffer
	for _, r := range text {
		glyph, _ := t.font.GlyphIndex(&buffer, r)
		advance, _ := t.font.GlyphAdvance(&buffer, glyph, fixed.I(outlineSize), font.HintingNone)
		width += float32(advance) / 64 / outlineSize
	}
	return width
}

// draw writes text from the left of its baseline, at one size across and another upwards, in pixels.
func (t typeface) draw(img *image.RGBA, text string, pen, size Point, ink color.NRGBA) {
	var buffer sfnt.Buffer
	path := vector.NewRasterizer(img.Rect.Dx(), img.Rect.Dy())
	for _, r := range text {
		glyph, _ := t.font.GlyphIndex(&buffer, r)
		segments, _ := t.font.LoadGlyph(&buffer, glyph, fixed.I(outlineSize), nil)
		for _, segment := range segments {
			var x, y [3]float32
			for i, p := range segment.Args {
				x[i], y[i] = pen.X+float32(p.X)/64/outlineSize*size.X, pen.Y+float32(p.Y)/64/outlineSize*size.Y
			}
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				path.MoveTo(x[0], y[0])
			case sfnt.SegmentOpLineTo:
				path.LineTo(x[0], y[0])
			case sfnt.SegmentOpQuadTo:
				path.QuadTo(x[0], y[0], x[1], y[1])
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
			}
		}
		pen.X += t.width(string(r)) * size.X
	}
	path.Draw(img, img.Rect, image.NewUniform(ink), image.Point{})
}
