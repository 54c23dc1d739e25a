package kit

import "image"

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

func (b *bitmaps) get(picture Picture, size image.Point) *image.RGBA {
	key := bitmapKey{picture, size}
	bitmap := b.fresh[key]
	if bitmap != nil {
		return bitmap
	}
	if bitmap = b.stale[key]; bitmap == nil {
		bitmap = picture.Render(size.X, size.Y)
	}
	if b.bytes += len(bitmap.Pix); b.bytes > b.budget {
		b.fresh, b.stale, b.bytes = map[bitmapKey]*image.RGBA{}, b.fresh, len(bitmap.Pix)
	}
	b.fresh[key] = bitmap
	return bitmap
}
