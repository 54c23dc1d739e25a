package terrain

import (
	"image"
	"image/color"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// Survey is a small map of an area, with a block of colour for each tile.
type Survey struct {
	Bitmap    *image.RGBA
	Landmarks []land.Pos
}

// On a survey the mountains are the brightest and the forest the darkest.
var surveyInks = map[land.Biome]color.RGBA{
	land.Plains:   {R: 62, G: 76, B: 48, A: 0xff},
	land.Forest:   {R: 18, G: 40, B: 32, A: 0xff},
	land.Desert:   {R: 128, G: 104, B: 68, A: 0xff},
	land.Mountain: {R: 160, G: 158, B: 182, A: 0xff},
}

var frontierInk = color.RGBA{R: 226, G: 96, B: 104, A: 0xff}

// NewSurvey maps an area onto a size in pixels, with a dotted line where the
// monsters' level rises above safeLevel.
func NewSurvey(world *wilds.World, area land.Area, size image.Point, safeLevel int) Survey {
	s := Survey{Bitmap: image.NewRGBA(image.Rectangle{Max: size})}
	m, columns, rows := world.Land(), area.Max.X-area.Min.X+1, area.Max.Y-area.Min.Y+1
	for p := range area.Tiles {
		x, y := p.X-area.Min.X, p.Y-area.Min.Y
		soil := surveyInks[m.Biome(p)]
		if world.LevelAt(p) > safeLevel && world.LevelAt(land.Pos{X: p.Distance() - 1}) <= safeLevel {
			soil = frontierInk
		}
		fill(s.Bitmap, image.Rect(x*size.X/columns, y*size.Y/rows, (x+1)*size.X/columns, (y+1)*size.Y/rows), soil)
		if m.Landmark(p) != "" {
			s.Landmarks = append(s.Landmarks, p)
		}
	}
	return s
}

// fill is several times quicker than package draw for a block of a few pixels.
func fill(img *image.RGBA, block image.Rectangle, ink color.RGBA) {
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for row := img.Pix[img.PixOffset(block.Min.X, y):][:4*block.Dx()]; len(row) >= 4; row = row[4:] {
			*(*[4]uint8)(row) = [4]uint8{ink.R, ink.G, ink.B, ink.A}
		}
	}
}
