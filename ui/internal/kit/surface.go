package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	_ "emberdeep/ui/internal/kit/internal/fyneenv" // which must run before Fyne reads its environment
)

// surface keeps Fyne's objects from one frame to the next. An image keeps its
// texture for as long as its bitmap is drawn, and gives it up at once after.
type surface struct {
	canvas  fyne.Canvas
	objects []fyne.CanvasObject
	nudge   *canvas.Rectangle // never shown: refreshing it asks for a paint

	rectangles pool[canvas.Rectangle]
	texts      pool[canvas.Text]
	lines      pool[canvas.Line]

	shown, unclaimed map[*image.RGBA][]*canvas.Image
	spare            []*canvas.Image
}

// pool hands out objects that have no texture of their own, so any will do.
type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

func newSurface(c fyne.Canvas) *surface {
	return &surface{
		canvas: c, nudge: &canvas.Rectangle{},
		shown: map[*image.RGBA][]*canvas.Image{}, unclaimed: map[*image.RGBA][]*canvas.Image{},
	}
}

func (s *surface) begin() {
	s.objects = s.objects[:0]
	s.rectangles.used, s.texts.used, s.lines.used = 0, 0, 0
	s.shown, s.unclaimed = s.unclaimed, s.shown
}

func (s *surface) add(object fyne.CanvasObject, position fyne.Position, size fyne.Size) {
	object.Move(position)
	object.Resize(size)
	s.objects = append(s.objects, object)
}

func (s *surface) image(bitmap *image.RGBA) *canvas.Image {
	var img *canvas.Image
	if held := s.unclaimed[bitmap]; len(held) > 0 {
		img, s.unclaimed[bitmap] = held[0], held[1:]
	} else if last := len(s.spare) - 1; last >= 0 {
		img, s.spare = s.spare[last], s.spare[:last]
	} else {
		img = &canvas.Image{}
	}
	img.Image = bitmap
	s.shown[bitmap] = append(s.shown[bitmap], img)
	return img
}

func (s *surface) end() {
	for _, images := range s.unclaimed {
		for _, img := range images {
			img.Image = nil
			s.canvas.Refresh(img) // frees its texture
			s.spare = append(s.spare, img)
		}
	}
	clear(s.unclaimed)
	// Refreshing the stage itself would upload every texture again.
	s.canvas.Refresh(s.nudge)
}
