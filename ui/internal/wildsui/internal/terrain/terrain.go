// Package terrain paints the ground of the Wilds as bitmaps. Fyne takes several
// times longer to move a map of many images than to upload one.
package terrain

import (
	"image"
	"maps"
	"math"

	"emberdeep/game/wilds/land"
)

// View is what a picture of the map depends on.
type View struct {
	Land land.Map
	Size image.Point // in pixels
	Tile int         // a tile's side, in pixels
	// Centre is the tile in the middle, once Slide has come to nothing. The two
	// are kept apart so that the far reaches lose no precision.
	Centre land.Pos
	Slide  image.Point // in pixels
	// Gloom, from 0 to 1, drains the colour and narrows the light.
	Gloom float32
	// Sway is how far, in pixels, the rows are pushed out of line.
	Sway int
}

// Painter paints views from a cache of chunks, which holds only those in or
// next to the last view. The zero Painter is ready.
type Painter struct {
	view    View
	brush   *brush
	chunks  map[land.Pos]*image.RGBA
	light   [][]uint8
	buffers [2]*image.RGBA
}

// Paint returns the picture of a view: the same bitmap for as long as the view
// is the same, and else another. It is overwritten two views later.
func (p *Painter) Paint(v View) *image.RGBA {
	if p.brush != nil && v == p.view {
		return p.buffers[0]
	}
	if old := p.view; p.brush == nil || v.Land != old.Land || v.Size != old.Size || v.Tile != old.Tile || v.Gloom != old.Gloom {
		p.brush, p.chunks, p.light = newBrush(v), map[land.Pos]*image.RGBA{}, lantern(v.Size, v.Gloom)
		p.buffers = [2]*image.RGBA{image.NewRGBA(image.Rectangle{Max: v.Size}), image.NewRGBA(image.Rectangle{Max: v.Size})}
	}
	p.view, p.buffers[0], p.buffers[1] = v, p.buffers[1], p.buffers[0]
	p.compose(p.buffers[0])
	return p.buffers[0]
}

func (p *Painter) compose(canvas *image.RGBA) {
	v, side := p.view, chunkTiles*p.view.Tile
	homeX, tileX := split(v.Centre.X, chunkTiles)
	homeY, tileY := split(v.Centre.Y, chunkTiles)
	// corner is the canvas's first pixel, measured from the chunk of the centre.
	corner := image.Pt(tileX, tileY).Mul(v.Tile).Add(image.Pt(v.Tile/2, v.Tile/2)).Add(v.Slide).Sub(v.Size.Div(2))

	for y := range v.Size.Y {
		chunkY, row := split(corner.Y+y, side)
		wave := math.Sin(float64(corner.Y+y)*2*math.Pi/float64(side) + float64(y)/float64(v.Tile))
		left := corner.X + int(float64(v.Sway)*wave)
		line := canvas.Pix[canvas.PixOffset(0, y):][:4*v.Size.X]
		for x := 0; x < v.Size.X; {
			chunkX, column := split(left+x, side)
			chunk, run := p.chunk(land.Pos{X: homeX + chunkX, Y: homeY + chunkY}), min(side-column, v.Size.X-x)
			copy(line[4*x:], chunk.Pix[chunk.PixOffset(column, row):][:4*run])
			x += run
		}
		shine(line, p.light[y])
	}

	near := land.Pos{X: homeX, Y: homeY}.Around(v.Size.X/side/2+2, v.Size.Y/side/2+2)
	maps.DeleteFunc(p.chunks, func(at land.Pos, _ *image.RGBA) bool { return !near.Holds(at) })
}

func (p *Painter) chunk(at land.Pos) *image.RGBA {
	chunk := p.chunks[at]
	if chunk == nil {
		chunk = p.brush.chunk(at)
		p.chunks[at] = chunk
	}
	return chunk
}

// split divides, rounding down.
func split(n, span int) (whole, rest int) {
	rest = (n%span + span) % span
	return (n - rest) / span, rest
}
