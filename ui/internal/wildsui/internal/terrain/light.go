package terrain

import (
	"encoding/binary"
	"image"
	"math"
)

// lantern returns the brightness of each two pixels of each row: full around the hero, and failing towards the corners.
func lantern(size image.Point, gloom float32) [][]uint8 {
	bright, dark := 0.5-0.4*gloom, 1.55-0.5*gloom // as fractions of the way to an edge
	dimmest := 0.3 - 0.18*gloom
	light := make([][]uint8, size.Y)
	for y := range size.Y {
		dy := float64(2*y)/float64(size.Y) - 1
		for x := 0; x < size.X; x += 2 {
			dx := float64(2*x)/float64(size.X) - 1
			distance := float32(math.Sqrt(dx*dx + dy*dy))
			light[y] = append(light[y], uint8(0xff*(1-(1-dimmest)*smoothstep((distance-bright)/(dark-bright)))))
		}
	}
	return light
}

// shine dims a row of opaque pixels, two for each brightness. Four channels share a multiplication.
func shine(row, light []uint8) {
	const redBlue, green, opaque = 0x00ff00ff_00ff00ff, 0x0000ff00_0000ff00, 0xff000000_ff000000
	for _, brightness := range light {
		scale := uint64(brightness) + 1
		if len(row) < 8 { // the last pixel of an odd width
			for c, value := range row[:3] {
				row[c] = uint8(uint64(value) * scale >> 8)
			}
			return
		}
		pair := binary.LittleEndian.Uint64(row)
		binary.LittleEndian.PutUint64(row, opaque|(pair&redBlue)*scale>>8&redBlue|(pair&green)*scale>>8&green)
		row = row[8:]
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
