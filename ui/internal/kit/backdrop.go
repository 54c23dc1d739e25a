package kit

import (
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2"

	"emberdeep/assets/art"
)

// backdrops rasterises scenes in the background, since one can take longer than many frames.
type backdrops struct {
	ready   []backdrop // the most recently shown last
	working bool
	// parts are the pieces that have been cut from partsOf.
	parts   map[backdropPart]*image.RGBA
	partsOf *image.RGBA
}

type backdropPart struct {
	area image.Rectangle
	over Picture
}

type backdrop struct {
	scene  art.SceneName
	bitmap *image.RGBA
}

const backdropsKept = 3

// Backdrop fills the stage with a scene. Until that is ready at this size, the
// same scene at another size stands in, or the dark.
func (f *Frame) Backdrop(scene art.SceneName) {
	if bitmap := f.backdrop(scene); bitmap != nil {
		f.bitmap(bitmap, Whole, 1)
		f.shade(Whole)
	}
}

// BackdropPart draws only one box of a scene, with a picture laid over it unless that is nil. Parts
// that share an edge leave no seam. Without a graphics card a frame costs about what its pictures
// cover, so a screen that animates saves much by leaving out what is hidden.
func (f *Frame) BackdropPart(scene art.SceneName, box Rect, over Picture) {
	b, whole := &f.stage.backdrops, f.backdrop(scene)
	if whole == nil {
		return
	}
	if whole != b.partsOf {
		b.partsOf, b.parts = whole, map[backdropPart]*image.RGBA{}
	}
	x, y := float32(whole.Rect.Dx())/Width, float32(whole.Rect.Dy())/Height
	area := image.Rect(round(box.X*x), round(box.Y*y), round(box.Right()*x), round(box.Bottom()*y))
	part := b.parts[backdropPart{area, over}]
	if part == nil {
		part = image.NewRGBA(area.Sub(area.Min))
		draw.Draw(part, part.Rect, whole, area.Min, draw.Src)
		if over != nil {
			draw.Draw(part, part.Rect, over.Render(area.Dx(), area.Dy()), image.Point{}, draw.Over)
		}
		b.parts[backdropPart{area, over}] = part
	}

	// It is placed by its pixels in the whole, since boxes rounded one by one might not meet.
	corner, size := f.view.place(Whole)
	x, y = size.Width/float32(whole.Rect.Dx()), size.Height/float32(whole.Rect.Dy())
	f.placeBitmap(part, corner.AddXY(float32(area.Min.X)*x, float32(area.Min.Y)*y), fyne.NewSize(float32(area.Dx())*x, float32(area.Dy())*y), 1)
	f.shade(box)
}

// backdrop returns the best bitmap that there is of a scene, or nil, and sees to one of the right size.
func (f *Frame) backdrop(scene art.SceneName) (bitmap *image.RGBA) {
	b, size := &f.stage.backdrops, f.view.pixels(Whole)
	if i := slices.IndexFunc(b.ready, func(r backdrop) bool { return r.scene == scene }); i >= 0 {
		bitmap = b.ready[i].bitmap
		b.keep(b.ready[i])
	}
	if bitmap == nil || bitmap.Rect.Size() != size {
		f.stage.render(scene, size)
	}
	return bitmap
}

// Prepare readies a scene that is likely to be shown next.
func (f *Frame) Prepare(scene art.SceneName) {
	size := f.view.pixels(Whole)
	if !slices.ContainsFunc(f.stage.backdrops.ready, func(r backdrop) bool { return r.scene == scene }) {
		f.stage.render(scene, size)
	}
}

func (s *Stage) render(scene art.SceneName, size image.Point) {
	b := &s.backdrops
	if b.working {
		return // the redraw that follows will ask again
	}
	b.working = true
	s.Go(func() func() {
		bitmap := art.Scene(scene).Render(size.X, size.Y)
		return func() {
			b.working = false
			b.keep(backdrop{scene: scene, bitmap: bitmap})
		}
	})
}

func (b *backdrops) keep(latest backdrop) {
	b.ready = append(slices.DeleteFunc(b.ready, func(r backdrop) bool { return r.scene == latest.scene }), latest)
	b.ready = slices.Delete(b.ready, 0, max(0, len(b.ready)-backdropsKept))
}
