package descentui

import (
	"image"
	"image/color"
	"slices"

	"golang.org/x/image/vector"

	"emberdeep/assets/art"
	"emberdeep/ui/internal/kit"
)

// houseShapes are the outlines of each house's medallions, in a square from -1 to 1,
// so that a mark's house can be told without its colour.
var houseShapes = map[art.House][]kit.Point{
	art.HouseEmber: {{Y: -1.05}, {X: 1, Y: -0.2}, {X: 0.66, Y: 1}, {X: -0.66, Y: 1}, {X: -1, Y: -0.2}},
	art.HouseRot:   star(8, 1.07, 0.8),
	art.HouseBone:  {{X: -1, Y: -0.92}, {X: 1, Y: -0.92}, {X: 0.74}, {X: 1, Y: 0.92}, {X: -1, Y: 0.92}, {X: -0.74}},
	art.HouseBlood: {{X: -0.92, Y: -0.95}, {X: 0.92, Y: -0.95}, {X: 0.92, Y: 0.3}, {Y: 1.07}, {X: -0.92, Y: 0.3}},
	art.HouseShade: star(16, 1, 1),
	art.HouseGrave: slices.Concat(star(16, 0.92, 0.92)[16:], []kit.Point{{X: 0.92}, {X: 0.92, Y: 1}, {X: -0.92, Y: 1}}),
}

// star returns the corners of a star, clockwise from the right.
func star(points int, outer, inner float32) (corners []kit.Point) {
	for i := range 2 * points {
		corners = append(corners, kit.Orbit(kit.Point{}, [...]float32{outer, inner}[i%2], float32(i)/float32(2*points)))
	}
	return corners
}

// housePlate is a dark ground in a house's shape, with a rim of its colour.
type housePlate struct{ house art.House }

// Render implements [kit.Picture].
func (h housePlate) Render(width, height int) *image.RGBA {
	const reach, rim = 1.07, 0.14
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	fill := func(scale float32, c color.NRGBA) {
		path := vector.NewRasterizer(width, height)
		to := path.MoveTo
		for _, p := range houseShapes[h.house] {
			to((1+p.X*scale/reach)*float32(width)/2, (1+p.Y*scale/reach)*float32(height)/2)
			to = path.LineTo
		}
		path.ClosePath()
		path.Draw(img, img.Rect, image.NewUniform(c), image.Point{})
	}
	fill(1, kit.Mix(h.house.Color(), kit.Bone, 0.3))
	fill(1-rim, kit.Mix(kit.Night, h.house.Color(), 0.08))
	return img
}
