package terrain

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/wilds/land"
)

// Pin is a landmark's picture on a survey.
type Pin struct {
	Landmark land.Landmark
	Box      image.Rectangle // in pixels
	Spent    bool            // it has nothing to give now, and is faint
}

// Pinner draws pins into a copy of a survey, so that the window has one image to paint. The zero Pinner is ready.
type Pinner struct {
	survey, pinned *image.RGBA
	pins           []Pin
	pictures       map[pinLook]*image.RGBA
}

type pinLook struct {
	landmark land.Landmark
	size     image.Point
}

var spentMask = image.NewUniform(color.Alpha{A: 90})

// Paint returns the same bitmap for as long as the survey and the pins are the same. It keeps the pins.
func (p *Pinner) Paint(survey *image.RGBA, pins []Pin) *image.RGBA {
	if survey == p.survey && slices.Equal(pins, p.pins) {
		return p.pinned
	}
	p.survey, p.pins = survey, pins
	p.pinned = &image.RGBA{Pix: slices.Clone(survey.Pix), Stride: survey.Stride, Rect: survey.Rect}
	for _, pin := range pins {
		var mask image.Image
		if pin.Spent {
			mask = spentMask
		}
		draw.DrawMask(p.pinned, pin.Box, p.picture(pinLook{pin.Landmark, pin.Box.Size()}), image.Point{}, mask, image.Point{}, draw.Over)
	}
	return p.pinned
}

func (p *Pinner) picture(look pinLook) *image.RGBA {
	if p.pictures == nil {
		p.pictures = map[pinLook]*image.RGBA{}
	}
	if p.pictures[look] == nil {
		p.pictures[look] = art.Landmark(look.landmark).Render(look.size.X, look.size.Y)
	}
	return p.pictures[look]
}
