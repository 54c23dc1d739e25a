package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// visions turn linear red, green and blue into what is seen without one kind of cone, or with no colour at all.
// The first three are the matrices of Machado, Oliveira and Fernandes (2009), at full severity.
var visions = map[string][3][3]float64{
	"protan": {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deutan": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritan": {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
	"grey":   {{0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}},
}

// seenWith returns a picture as one of the visions has it. Any other name leaves it alone.
func seenWith(vision string, picture image.Image) image.Image {
	const gamma = 2.2
	matrix, simulated := visions[vision]
	if !simulated {
		return picture
	}
	var linear [256]float64
	for i := range linear {
		linear[i] = math.Pow(float64(i)/255, gamma)
	}
	seen := image.NewRGBA(picture.Bounds())
	draw.Draw(seen, seen.Rect, image.NewUniform(color.Black), image.Point{}, draw.Src)
	draw.Draw(seen, seen.Rect, picture, seen.Rect.Min, draw.Over)
	for pixel := seen.Pix; len(pixel) > 0; pixel = pixel[4:] {
		r, g, b := linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]
		for i, row := range matrix {
			pixel[i] = uint8(255*math.Pow(min(max(row[0]*r+row[1]*g+row[2]*b, 0), 1), 1/gamma) + 0.5)
		}
	}
	return seen
}
