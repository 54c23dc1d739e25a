package wildsui

import (
	"image"
	"image/color"

	"emberdeep/ui/internal/kit"
)

// Software GL pays for every pixel of a shape, even a clear one, and walking
// repaints the whole window. So what stands around the map is drawn by its edges.

func drawOutline(f *kit.Frame, box kit.Rect, ink color.NRGBA) {
	for _, edge := range []kit.Rect{box.Row(0, 2), box.Foot(2), box.Column(0, 2), box.End(2)} {
		f.Fill(edge, ink)
	}
}

// drawHollowPanel draws a panel whose colour fades to that of the window just below its top.
func drawHollowPanel(f *kit.Frame, box kit.Rect) {
	const radius, head = 12, 28
	plate := kit.Plate{Top: kit.Mix(kit.Slate, kit.Edge, 0.3), Bottom: kit.Night, Outline: kit.Mix(kit.Edge, kit.Gold, 0.12), Radius: radius, Stroke: 1}
	f.Picture(box.Row(0, head), plateEnd{plate: plate, width: box.W})
	plate.Top = kit.Night
	f.Picture(box.Foot(radius), plateEnd{plate: plate, width: box.W, lower: true})
	sides := kit.R(box.X, box.Y+head-1, box.W, box.H-head-radius+2)
	f.Fill(sides.Column(0, 1), plate.Outline)
	f.Fill(sides.End(1), plate.Outline)
}

// plateEnd is a plate without its lower corners, or without its upper ones.
type plateEnd struct {
	plate kit.Plate
	width float32
	lower bool
}

// Render implements [kit.Picture].
func (e plateEnd) Render(width, height int) *image.RGBA {
	spare := round(e.plate.Radius*float32(width)/e.width) + 1
	whole, end := e.plate.Sized(e.width).Render(width, height+spare), image.NewRGBA(image.Rect(0, 0, width, height))
	copy(end.Pix, whole.Pix[whole.PixOffset(0, either(e.lower, spare, 0)):])
	return end
}
