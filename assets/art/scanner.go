package art

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// scanner is a rasterx.Scanner that touches only each path's bounding box.
// The stock one sweeps the whole canvas for every path, which takes seconds for a scene.
type scanner struct {
	canvas   *image.RGBA
	outline  []penMove
	extent   fixed.Rectangle26_6
	solid    color.Color
	gradient rasterx.ColorFunc // takes the place of solid unless nil

	rasterizer vector.Rasterizer
	coverage   []uint8 // reused from path to path
}

type penMove struct {
	to    fixed.Point26_6
	draws bool
}

// Start lifts the pen to a point.
func (s *scanner) Start(to fixed.Point26_6) { s.add(penMove{to: to}) }

// Line draws an edge to a point.
func (s *scanner) Line(to fixed.Point26_6) { s.add(penMove{to: to, draws: true}) }

func (s *scanner) add(move penMove) {
	if len(s.outline) == 0 {
		s.extent = fixed.Rectangle26_6{Min: move.to, Max: move.to}
	}
	s.extent.Min.X, s.extent.Min.Y = min(s.extent.Min.X, move.to.X), min(s.extent.Min.Y, move.to.Y)
	s.extent.Max.X, s.extent.Max.Y = max(s.extent.Max.X, move.to.X), max(s.extent.Max.Y, move.to.Y)
	s.outline = append(s.outline, move)
}

// GetPathExtent returns the outline's bounding box.
func (s *scanner) GetPathExtent() fixed.Rectangle26_6 { return s.extent }

// SetColor takes a color.Color or a rasterx.ColorFunc.
func (s *scanner) SetColor(paint any) {
	switch paint := paint.(type) {
	case rasterx.ColorFunc:
		s.gradient = paint
	case color.Color:
		s.solid, s.gradient = paint, nil
	}
}

// box returns the pixels that the outline may touch.
func (s *scanner) box() image.Rectangle {
	return image.Rect(s.extent.Min.X.Floor(), s.extent.Min.Y.Floor(), s.extent.Max.X.Ceil(), s.extent.Max.Y.Ceil())
}

// Draw fills the outline.
func (s *scanner) Draw() {
	box := s.box().Intersect(s.canvas.Rect)
	if box.Empty() {
		return
	}
	mask := s.mask(box)
	if s.gradient != nil {
		paintGradient(s.canvas, mask, s.gradient)
	} else {
		paintSolid(s.canvas, mask, s.solid)
	}
}

// mask returns how much of each pixel in box the outline covers. It is valid until the next call.
func (s *scanner) mask(box image.Rectangle) *image.Alpha {
	s.rasterizer.Reset(box.Dx(), box.Dy())
	s.rasterizer.DrawOp = draw.Src
	for _, move := range s.outline {
		x, y := float32(move.to.X)/64-float32(box.Min.X), float32(move.to.Y)/64-float32(box.Min.Y)
		if move.draws {
			s.rasterizer.LineTo(x, y)
		} else {
			s.rasterizer.MoveTo(x, y)
		}
	}
	area := box.Dx() * box.Dy()
	s.coverage = slices.Grow(s.coverage[:0], area)[:area]
	mask := &image.Alpha{Pix: s.coverage, Stride: box.Dx(), Rect: s.rasterizer.Bounds()}
	s.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = box
	return mask
}

// Clear forgets the outline.
func (s *scanner) Clear() { s.outline, s.extent = s.outline[:0], fixed.Rectangle26_6{} }

// SetBounds does nothing: the canvas gives the bounds.
func (*scanner) SetBounds(_, _ int) {}

// SetWinding does nothing: the rule is always non-zero.
func (*scanner) SetWinding(bool) {}

// SetClip does nothing: oksvg never clips.
func (*scanner) SetClip(image.Rectangle) {}
