package kit

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
)

// viewport maps the stage's units to Fyne's, and those to pixels.
type viewport struct {
	origin  fyne.Position
	zoom    float32 // Fyne units in a stage unit
	density float32 // pixels in a Fyne unit
}

// place returns a box's position and size, on whole pixels so that bitmaps stay sharp.
func (v viewport) place(box Rect) (fyne.Position, fyne.Size) {
	snap := func(units float32) float32 { return float32(round(units*v.density)) / v.density }
	return fyne.NewPos(snap(v.origin.X+box.X*v.zoom), snap(v.origin.Y+box.Y*v.zoom)),
		fyne.NewSize(snap(box.W*v.zoom), snap(box.H*v.zoom))
}

func (v viewport) pixels(box Rect) image.Point {
	return image.Pt(max(1, round(box.W*v.zoom*v.density)), max(1, round(box.H*v.zoom*v.density)))
}

func (v viewport) position(p Point) fyne.Position {
	return v.origin.AddXY(p.X*v.zoom, p.Y*v.zoom)
}

func (v viewport) point(p fyne.Position) Point {
	return Point{(p.X - v.origin.X) / v.zoom, (p.Y - v.origin.Y) / v.zoom}
}

// onto returns where a box of this viewport lies in another.
func (v viewport) onto(other viewport, box Rect) Rect {
	corner, scale := other.point(v.position(Point{box.X, box.Y})), v.zoom/other.zoom
	return Rect{corner.X, corner.Y, box.W * scale, box.H * scale}
}

func round(x float32) int { return int(math.Round(float64(x))) }
