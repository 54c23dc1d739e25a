package art

import (
	"image"
	"image/color"

	"github.com/srwiley/rasterx"
)

// ink is a premultiplied colour whose channels run from 0 to 255.
type ink struct{ r, g, b, a float32 }

func inkOf(c color.Color) ink {
	r, g, b, a := c.RGBA()
	return ink{float32(r), float32(g), float32(b), float32(a)}.times(1.0 / 0x101)
}

func (c ink) times(f float32) ink { return ink{c.r * f, c.g * f, c.b * f, c.a * f} }

func (c ink) towards(to ink, f float32) ink {
	return ink{c.r + (to.r-c.r)*f, c.g + (to.g-c.g)*f, c.b + (to.b-c.b)*f, c.a + (to.a-c.a)*f}
}

// layOver blends c over one RGBA pixel; rounding, between 0 and 1, is added before truncating.
func (c ink) layOver(pixel *[4]uint8, rounding float32) {
	kept := 1 - c.a*(1.0/0xff)
	pixel[0] = uint8(c.r + float32(pixel[0])*kept + rounding)
	pixel[1] = uint8(c.g + float32(pixel[1])*kept + rounding)
	pixel[2] = uint8(c.b + float32(pixel[2])*kept + rounding)
	pixel[3] = uint8(c.a + float32(pixel[3])*kept + rounding)
}

// rowOf returns row y of a mask, and the canvas's pixels from the same point on.
func rowOf(canvas *image.RGBA, mask *image.Alpha, y int) (coverage, pixels []uint8) {
	return mask.Pix[y*mask.Stride:][:mask.Stride], canvas.Pix[canvas.PixOffset(mask.Rect.Min.X, mask.Rect.Min.Y+y):]
}

func paintSolid(canvas *image.RGBA, mask *image.Alpha, solid color.Color) {
	paint := inkOf(solid)
	r, g, b, a := solid.RGBA()
	opaque, flat := a == 0xffff, [4]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), 0xff}
	for y := range mask.Rect.Dy() {
		coverage, pixels := rowOf(canvas, mask, y)
		for x, covered := range coverage {
			switch {
			case covered == 0:
			case covered == 0xff && opaque:
				*(*[4]uint8)(pixels[4*x:]) = flat
			default:
				paint.times(float32(covered)*(1.0/0xff)).layOver((*[4]uint8)(pixels[4*x:]), 0.5)
			}
		}
	}
}

// dither is an ordered pattern of roundings, in 32nds, that hides the bands in dark gradients.
var dither = [4][4]float32{{1, 17, 5, 21}, {25, 9, 29, 13}, {7, 23, 3, 19}, {31, 15, 27, 11}}

// paintGradient samples the gradient on a grid and interpolates between the
// samples, because each call of a rasterx gradient is slow and allocates.
func paintGradient(canvas *image.RGBA, mask *image.Alpha, gradient rasterx.ColorFunc) {
	box := mask.Rect
	stepX, stepY := gridStep(box.Dx()), gridStep(box.Dy())
	columns := box.Dx()/stepX + 2
	above, below, between := make([]ink, columns), make([]ink, columns), make([]ink, columns)
	sampleRow := func(samples []ink, y int) {
		for column := range samples {
			samples[column] = inkOf(gradient(box.Min.X+column*stepX, box.Min.Y+y))
		}
	}
	sampleRow(below, 0)
	for y := range box.Dy() {
		if y%stepY == 0 {
			above, below = below, above
			sampleRow(below, y+stepY)
		}
		for column := range between {
			between[column] = above[column].towards(below[column], float32(y%stepY)/float32(stepY))
		}
		coverage, pixels := rowOf(canvas, mask, y)
		paintGradientRow(pixels, coverage, between, stepX, &dither[y%4])
	}
}

func paintGradientRow(pixels, coverage []uint8, samples []ink, step int, roundings *[4]float32) {
	perPixel := 1 / float32(step)
	for column, start := 0, 0; start < len(coverage); column, start = column+1, start+step {
		left, right := samples[column], samples[column+1]
		if left.a == 0 && right.a == 0 {
			continue
		}
		for x := start; x < min(start+step, len(coverage)); x++ {
			if coverage[x] == 0 {
				continue
			}
			paint := left.towards(right, float32(x-start)*perPixel).times(float32(coverage[x]) * (1.0 / 0xff))
			paint.layOver((*[4]uint8)(pixels[4*x:]), roundings[x&3]*(1.0/32))
		}
	}
}

// gridStep returns the pixels between samples along a side: small shapes are sampled exactly.
func gridStep(side int) int {
	const samplesPerSide, longestStep = 32, 10
	return min(max(side/samplesPerSide, 1), longestStep)
}
