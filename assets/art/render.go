package art

import (
	"bytes"
	"image"
	"math"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// Render rasterises the picture, with its viewBox stretched to the given size.
// The result is transparent where nothing is drawn. Render is safe for
// concurrent use and caches nothing.
func (d Drawing) Render(width, height int) *image.RGBA {
	canvas := image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0)))
	picture, err := oksvg.ReadIconStream(bytes.NewReader(d.SVG()))
	if err != nil || canvas.Rect.Empty() {
		return canvas
	}
	trace(picture, width, height, &scanner{canvas: canvas})
	return canvas
}

// trace sends a picture's outlines, at the given size, to a scanner.
func trace(picture *oksvg.SvgIcon, width, height int, to rasterx.Scanner) {
	picture.SetTarget(0, 0, float64(width), float64(height))
	scaleStrokes(picture, math.Sqrt(picture.Transform.A*picture.Transform.D))
	picture.Draw(rasterx.NewDasher(width, height, to), 1)
}

// scaleStrokes makes up for oksvg, which takes stroke widths as pixels at any size.
func scaleStrokes(picture *oksvg.SvgIcon, scale float64) {
	for i := range picture.SVGPaths {
		picture.SVGPaths[i].LineWidth *= scale
	}
}
