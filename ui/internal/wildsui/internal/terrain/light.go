package terrain

import (
	"encoding/binary"
	"image"
	"math"
)

// lantern returns the brightness of each pixel: full around the hero, and failing towards the corners.
func lantern(size image.Point, gloom float32) []uint8 {
	bright, dark := 0.5-0.4*gloom, 1.55-0.5*gloom // as fractions of the way to an edge
	dimmest := 0.3 - 0.18*gloom
	light := make([]uint8, 0, size.X*size.Y)
	for y := range size.Y {
		dy := float64(2*y)/float64(size.Y) - 1
		for x := range size.X {
			dx := float64(2*x)/float64(size.X) - 1
			distance := float32(math.Sqrt(dx*dx + dy*dy))
			light = append(light, uint8(0xff*(1-(1-dimmest)*smoothstep((distance-bright)/(dark-bright)))))
		}
	}
	return light
}

// shine copies one opaque pixel for each brightness. Red and blue share a multiplication.
func shine(to, from, light []uint8) {
	to, from = to[:4*len(light)], from[:4*len(light)]
	for i, brightness := range light {
		pixel, scale := binary.LittleEndian.Uint32(from[4*i:]), uint32(brightness)+1
		redBlue, green := (pixel&0xff00ff)*scale>>8&0xff00ff, (pixel&0xff00)*scale>>8&0xff00
		binary.LittleEndian.PutUint32(to[4*i:], 0xff000000|redBlue|green)
	}
}

// drain turns a picture towards a cold grey of the same brightness.
func drain(img *image.RGBA, gloom float32) {
	cold := [3]float32{1.02, 0.88, 1.28}
	for i := 0; gloom > 0 && i < len(img.Pix); i += 4 {
		pixel := img.Pix[i : i+3]
		grey := 0.3*float32(pixel[0]) + 0.55*float32(pixel[1]) + 0.15*float32(pixel[2])
		for c, value := range pixel {
			pixel[c] = uint8(lerp(float32(value), min(grey*cold[c], 0xff), 0.85*gloom))
		}
	}
}

func lerp(from, to, fraction float32) float32 { return from + (to-from)*fraction }

func smoothstep(t float32) float32 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}
