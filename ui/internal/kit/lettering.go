package kit

import (
	"image"
	"image/color"

	"emberdeep/game/msg"
)

// Lettering is a few bold Latin characters with a dark rim, as a picture, so
// that unlike text they can fade and grow. They fill the height of their box.
type Lettering struct {
	Text  msg.Words
	Color color.NRGBA
}

type letteringPicture struct {
	text      string
	ink       color.NRGBA
	narrowing float32
}

// Lettering draws lettering of a size, centred on a point.
func (f *Frame) Lettering(at Point, size float32, l Lettering, scale, opacity float32) {
	text := f.Translate(l.Text)
	f.audit.lettering = append(f.audit.lettering, text)
	width := size * (0.62*float32(len([]rune(text))) + 0.6)
	tall := max(size, f.leastSize(Bold))
	f.audit.size(text, size/tall, 1)
	f.Sprite(at.Square(0).Middle(width, tall*1.25), letteringPicture{text, f.stage.ink(l.Color), size / tall}, scale, opacity)
}

func (l letteringPicture) Render(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	face, size := typefaceOf(Strong, l.text), Point{float32(height) * 0.8 * l.narrowing, float32(height) * 0.8}
	start := Point{(float32(width) - face.width(l.text)*size.X) / 2, float32(height) * 0.78}
	const rimPasses = 8
	for i := range rimPasses {
		face.draw(img, l.text, Orbit(start, float32(height)/16, float32(i)/rimPasses), size, Night)
	}
	face.draw(img, l.text, start, size, l.ink)
	return img
}
