package kit

import (
	"image"

	"emberdeep/assets/art"
)

// Picture is anything that can be rasterised. It must be comparable, and equal
// pictures must look the same, because bitmaps are cached by it.
type Picture interface {
	Render(width, height int) *image.RGBA
}

// bitmaps caches pictures at the size shown. When the fresh generation outgrows
// its budget it becomes the stale one, so what is no longer drawn is soon dropped.
type bitmaps struct {
	fresh, stale  map[bitmapKey]*image.RGBA
	bytes, budget int
	pending       []pendingBitmap
}

// pendingBitmap is a bitmap that has its size, and waits for its pixels.
type pendingBitmap struct {
	bitmap   *image.RGBA
	rendered <-chan *image.RGBA
}

type bitmapKey struct {
	picture Picture
	size    image.Point
}

func newBitmaps() *bitmaps {
	b := &bitmaps{}
	b.reset(1)
	return b
}

// reset empties the cache for a new number of pixels to the stage unit.
func (b *bitmaps) reset(scale float32) {
	const bytesAtScaleOne = 10 << 20 // well above the busiest screen
	*b = bitmaps{fresh: map[bitmapKey]*image.RGBA{}, budget: int(bytesAtScaleOne * scale * scale)}
}

// get returns a bitmap whose pixels may be read after [bitmaps.finish].
func (b *bitmaps) get(picture Picture, size image.Point) *image.RGBA {
	key := bitmapKey{picture, size}
	bitmap := b.fresh[key]
	if bitmap != nil {
		return bitmap
	}
	if bitmap = b.stale[key]; bitmap == nil {
		bitmap = b.render(picture, size)
	}
	bytes := 4 * bitmap.Rect.Dx() * bitmap.Rect.Dy()
	if b.bytes += bytes; b.bytes > b.budget {
		b.fresh, b.stale, b.bytes = map[bitmapKey]*image.RGBA{}, b.fresh, bytes
	}
	b.fresh[key] = bitmap
	return bitmap
}

// render rasterises a drawing on another core while the frame goes on. Other pictures may use
// the typefaces, which are not safe to share.
func (b *bitmaps) render(picture Picture, size image.Point) *image.RGBA {
	if _, isDrawing := picture.(art.Drawing); !isDrawing {
		return picture.Render(size.X, size.Y)
	}
	bitmap, rendered := &image.RGBA{Rect: image.Rectangle{Max: size}}, make(chan *image.RGBA, 1)
	go func() { rendered <- picture.Render(size.X, size.Y) }()
	b.pending = append(b.pending, pendingBitmap{bitmap, rendered})
	return bitmap
}

// finish waits until every bitmap has its pixels.
func (b *bitmaps) finish() {
	for _, p := range b.pending {
		*p.bitmap = *<-p.rendered
	}
	b.pending = nil
}
