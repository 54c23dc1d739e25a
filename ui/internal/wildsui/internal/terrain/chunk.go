package terrain

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"emberdeep/assets/art"
	"emberdeep/game/wilds/land"
)

// chunkTiles is the side of a chunk.
const chunkTiles = 4

type shade [3]float32

// soils differ in brightness as well as in hue.
var soils = map[land.Biome]shade{
	land.Plains:   {86, 100, 62},
	land.Forest:   {30, 54, 42},
	land.Desert:   {176, 144, 96},
	land.Mountain: {48, 45, 62},
}

// Soil returns the colour of a biome's ground.
func Soil(biome land.Biome) color.NRGBA {
	soil := soils[biome]
	return color.NRGBA{R: uint8(soil[0]), G: uint8(soil[1]), B: uint8(soil[2]), A: 0xff}
}

// brush paints chunks at one size.
type brush struct {
	view  View
	props map[art.Drawing]*image.RGBA
	dabs  []dab // one for each pixel of a chunk
}

// dab says how a pixel mixes the soils of the four tiles around it.
type dab struct {
	column, row  uint8 // of the upper left one, from the tile before the chunk
	right, below float32
	brightness   float32
}

// newBrush lays ragged edges and a faint grid over a chunk. Both repeat with it, so chunks meet without a seam.
func newBrush(v View) *brush {
	const edgeSharpness, gridBrightness = 3.2, 0.92
	side := chunkTiles * v.Tile
	b := &brush{view: v, props: map[art.Drawing]*image.RGBA{}, dabs: make([]dab, 0, side*side)}
	ripple := func(turns, phase int) float32 {
		return float32(math.Sin(2*math.Pi*float64(turns)/float64(side) + float64(phase)))
	}
	for y := range side {
		for x := range side {
			across := float32(x)/float32(v.Tile) + 0.5 + 0.08*ripple(3*y+x, 1) + 0.04*ripple(11*y-4*x, 2)
			down := float32(y)/float32(v.Tile) + 0.5 + 0.08*ripple(3*x-2*y, 4) + 0.04*ripple(10*x+3*y, 0)
			d := dab{column: uint8(across), row: uint8(down)}
			d.right = smoothstep((across-float32(d.column)-0.5)*edgeSharpness + 0.5)
			d.below = smoothstep((down-float32(d.row)-0.5)*edgeSharpness + 0.5)
			d.brightness = 0.97 + 0.012*float32(v.Land.Grain(land.Pos{X: x / 2, Y: y / 2})%6)
			if x%v.Tile == 0 || y%v.Tile == 0 {
				d.brightness *= gridBrightness
			}
			b.dabs = append(b.dabs, d)
		}
	}
	return b
}

func (b *brush) chunk(at land.Pos) *image.RGBA {
	side := chunkTiles * b.view.Tile
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	first := land.Pos{X: at.X * chunkTiles, Y: at.Y * chunkTiles}
	// The tiles around the chunk blend into it, and overhang it.
	area := land.Area{Min: land.Pos{X: first.X - 1, Y: first.Y - 1}, Max: land.Pos{X: first.X + chunkTiles, Y: first.Y + chunkTiles}}
	b.paintSoil(img, area)
	for p := range area.Tiles {
		b.plant(img, p, image.Pt(p.X-first.X, p.Y-first.Y))
	}
	drain(img, b.view.Gloom)
	return img
}

func (b *brush) paintSoil(img *image.RGBA, area land.Area) {
	var grid [chunkTiles + 2][chunkTiles + 2]shade
	for p := range area.Tiles {
		soil, mottle := soils[b.view.Land.Biome(p)], 0.96+0.01*float32(b.view.Land.Grain(p)>>32%9)
		grid[p.Y-area.Min.Y][p.X-area.Min.X] = shade{soil[0] * mottle, soil[1] * mottle, soil[2] * mottle}
	}
	for i, d := range b.dabs {
		upper, lower, pixel := grid[d.row][d.column:], grid[d.row+1][d.column:], img.Pix[4*i:4*i+4]
		for c := range 3 {
			pixel[c] = uint8(d.brightness * lerp(lerp(upper[0][c], upper[1][c], d.right), lerp(lower[0][c], lower[1][c], d.right), d.below))
		}
		pixel[3] = 0xff
	}
}

// plant draws what stands on a tile, which is at a column and a row of the chunk.
func (b *brush) plant(img *image.RGBA, p land.Pos, cell image.Point) {
	const barePercent = 45 // of the plains
	m, tile := b.view.Land, b.view.Tile
	biome, grain := m.Biome(p), m.Grain(p)>>40
	middle := cell.Mul(tile).Add(image.Pt(tile/2, tile/2))
	if landmark := m.Landmark(p); landmark != "" {
		b.stamp(img, art.Landmark(landmark), middle)
	} else if biome != land.Plains || grain>>12%100 >= barePercent {
		jitter := image.Pt(int(grain>>4%7)-3, int(grain>>8%5)-2).Mul(tile).Div(40)
		b.stamp(img, art.Growth(biome, grain), middle.Add(jitter))
	}
}

func (b *brush) stamp(img *image.RGBA, prop art.Drawing, middle image.Point) {
	side := int(art.PropSpan * float32(b.view.Tile))
	if b.props[prop] == nil {
		b.props[prop] = prop.Render(side, side)
	}
	corner := middle.Sub(image.Pt(side/2, int(art.PropFoot*float32(side))))
	draw.Draw(img, b.props[prop].Rect.Add(corner), b.props[prop], image.Point{}, draw.Over)
}
