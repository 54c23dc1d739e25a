package kit

import (
	"image"
	"image/color"
	"sync"

	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"emberdeep/game/msg"
)

// Lettering is a few bold Latin characters with a dark rim, as a picture, so
// that unlike text they can fade and grow. They fill the height of their box.
type Lettering struct {
	Text  msg.Words
	Color color.NRGBA
}

type letteringPicture struct {
	text string
	ink  color.NRGBA
}

var letteringFont = sync.OnceValues(func() (*opentype.Font, error) {
	return opentype.Parse(theme.DefaultTextBoldFont().Content())
})

// Lettering draws lettering of a size, centred on a point.
func (f *Frame) Lettering(at Point, size float32, l Lettering, scale, opacity float32) {
	text := f.Translate(l.Text)
	f.audit.lettering = append(f.audit.lettering, text)
	width := size * (0.62*float32(len([]rune(text))) + 0.6)
	f.Sprite(at.Square(0).Middle(width, size*1.25), letteringPicture{text, l.Color}, scale, opacity)
}

func (l letteringPicture) Render(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	parsed, err := letteringFont()
	if err != nil {
		return img
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(height) * 0.8, DPI: 72})
	if err != nil {
		return img
	}
	d := font.Drawer{Dst: img, Face: face}
	start := fixed.Point26_6{X: (fixed.I(width) - d.MeasureString(l.text)) / 2, Y: fixed.I(height) * 78 / 100}
	write := func(c color.NRGBA, offset Point) {
		d.Src, d.Dot = image.NewUniform(c), start.Add(fixed.Point26_6{X: fixed.Int26_6(offset.X * 64), Y: fixed.Int26_6(offset.Y * 64)})
		d.DrawString(l.text)
	}
	const rimPasses = 8
	for i := range rimPasses {
		write(Night, Orbit(Point{}, float32(height)/16, float32(i)/rimPasses))
	}
	write(l.ink, Point{})
	return img
}
