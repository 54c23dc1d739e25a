package kit

import (
	"image"
	"image/color"
	"math"
)

// Plate is a rounded slab with a vertical gradient and an outline: the stuff of
// panels, buttons and chips.
type Plate struct {
	Top, Bottom, Outline color.NRGBA
	Radius, Stroke       float32 // in stage units
}

// Plate draws a plate.
func (f *Frame) Plate(box Rect, plate Plate) { f.Picture(box, f.stage.plate(plate).Sized(box.W)) }

// Sized returns the plate as a picture that is width stage units wide.
func (p Plate) Sized(width float32) Picture { return sizedPlate{p, width} }

type sizedPlate struct {
	Plate
	width float32
}

func (p sizedPlate) Render(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		fill := premultiply(Mix(p.Top, p.Bottom, float32(y)/float32(height)))
		row := img.Pix[y*img.Stride : (y+1)*img.Stride]
		for filled := copy(row, fill[:]); filled < len(row); {
			filled += copy(row[filled:], row[:filled])
		}
	}
	scale := float32(width) / p.width
	Round(img, p.Radius*scale, p.Stroke*scale, p.Outline)
	return img
}

// Round cuts an image's corners and draws an outline just inside its edge. Sizes are in pixels.
func Round(img *image.RGBA, radius, stroke float32, outline color.NRGBA) {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	radius = min(radius, float32(width)/2, float32(height)/2)
	if stroke > 0 {
		stroke = max(1, float32(round(stroke)))
	}
	margin, ink := int(max(radius, stroke))+1, premultiply(outline)
	for y := range height {
		for x := 0; x < width; x++ {
			if x == margin && y >= margin && y < height-margin {
				x = max(x, width-margin) // the inside stays as it is
			}
			depth := depthIn(float32(min(x, width-1-x))+0.5, float32(min(y, height-1-y))+0.5, radius)
			inside := Clamp(depth + 0.5)
			inked := Clamp(stroke-depth+0.5) * min(stroke, 1)
			pixel := img.Pix[img.PixOffset(x, y):][:4]
			for i := range pixel {
				pixel[i] = uint8((float32(pixel[i])*(1-inked*float32(ink[3])/0xff) + float32(ink[i])*inked) * inside)
			}
		}
	}
}

// depthIn returns how far inside a rounded rectangle a point is, given its distances to the two nearest sides.
func depthIn(x, y, radius float32) float32 {
	if x >= radius || y >= radius {
		return min(x, y)
	}
	return radius - float32(math.Hypot(float64(radius-x), float64(radius-y)))
}

func premultiply(c color.NRGBA) [4]uint8 {
	r, g, b, a := c.RGBA()
	return [4]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
}
