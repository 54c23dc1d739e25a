package kit

import (
	"image"
	"slices"

	"emberdeep/assets/art"
)

// backdrops rasterises scenes in the background, since one can take longer than many frames.
type backdrops struct {
	ready   []backdrop // the most recently shown last
	working bool
}

type backdrop struct {
	scene  art.SceneName
	bitmap *image.RGBA
	band   *image.RGBA // the rows last shown, kept so that their texture is
}

const backdropsKept = 3

// Backdrop fills the stage with a scene. Until that is ready at this size, the
// same scene at another size stands in, or the dark.
func (f *Frame) Backdrop(scene art.SceneName) { f.BackdropBand(scene, 0, Height) }

// BackdropBand draws a scene only between two heights, and leaves the rest dark.
// Without a graphics card, a frame costs about what its pictures cover.
func (f *Frame) BackdropBand(scene art.SceneName, top, bottom float32) {
	s, size := f.stage, f.view.pixels(Whole)
	b := &s.backdrops
	var shown *image.RGBA
	if i := slices.IndexFunc(b.ready, func(r backdrop) bool { return r.scene == scene }); i >= 0 {
		ready := b.ready[i]
		shown = ready.bitmap
		scale := float32(shown.Rect.Dy()) / Height
		from, to := round(top*scale), round(bottom*scale)
		if rows := shown.Pix[from*shown.Stride : to*shown.Stride]; ready.band == nil || len(ready.band.Pix) != len(rows) || &ready.band.Pix[0] != &rows[0] {
			ready.band = &image.RGBA{Pix: rows, Stride: shown.Stride, Rect: image.Rect(0, 0, shown.Rect.Dx(), to-from)}
		}
		b.keep(ready)
		f.bitmap(ready.band, R(0, top, Width, bottom-top), 1)
	}
	if shown == nil || shown.Rect.Size() != size {
		s.render(scene, size)
	}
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
