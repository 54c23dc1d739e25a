package kit

import (
	"image"
	"image/color"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
)

// Frame is one drawing of a screen. What is drawn later lies on top.
type Frame struct {
	// Elapsed is the time since the last frame, if that one called Animate, and otherwise 0.
	Elapsed time.Duration
	// ReducedMotion is the setting: things should be drawn where they end up.
	ReducedMotion bool

	stage      *Stage
	view       viewport
	inert      bool
	textGrowth float32 // the setting, or less where there is no room for it

	controls []Control
	handlers handlers
	fields   []*Field
	onTop    []func()
	glides   map[ID]Rect

	mood      music.Mood
	animating bool
	wakeIn    time.Duration
	audit     audit
}

// Animate asks for another frame as soon as possible.
func (f *Frame) Animate() { f.animating = true }

// WakeIn asks for another frame after a delay, with nothing drawn in between.
func (f *Frame) WakeIn(delay time.Duration) {
	if delay = max(delay, time.Millisecond); f.wakeIn == 0 || delay < f.wakeIn {
		f.wakeIn = delay
	}
}

// Play plays a sound.
func (f *Frame) Play(cue sound.Cue) { f.stage.Play(cue) }

// Music asks for a theme for as long as this frame is on show. The last call counts; with none, the camp's plays.
func (f *Frame) Music(theme music.Theme, heat music.Heat) {
	f.mood = music.Mood{Theme: theme, Heat: heat}
}

// Fill draws a plain rectangle.
func (f *Frame) Fill(box Rect, fill color.NRGBA) { f.Shape(box, 0, fill, Clear, 0) }

// Shape draws a rounded rectangle that is cheap to change at every frame. One
// that keeps its size is cheaper still as a [Plate].
func (f *Frame) Shape(box Rect, radius float32, fill, outline color.NRGBA, stroke float32) {
	if box.W <= 0 || box.H <= 0 {
		return
	}
	r := f.stage.surface.rectangles.next()
	r.FillColor, r.StrokeColor = fill, f.stage.outline(outline)
	r.CornerRadius, r.StrokeWidth = min(radius, box.W/2, box.H/2)*f.view.zoom, stroke*f.view.zoom
	position, size := f.view.place(box)
	size.Width, size.Height = max(size.Width, 1/f.view.density), max(size.Height, 1/f.view.density)
	f.stage.surface.add(r, position, size)
}

// Line draws a straight line.
func (f *Frame) Line(from, to Point, stroke float32, c color.NRGBA) {
	line := f.stage.surface.lines.next()
	line.StrokeColor, line.StrokeWidth = c, stroke*f.view.zoom
	line.Position1, line.Position2 = f.view.position(from), f.view.position(to)
	f.stage.surface.objects = append(f.stage.surface.objects, line)
}

// Picture draws a picture, rasterised once at this size.
func (f *Frame) Picture(box Rect, p Picture) { f.Sprite(box, p, 1, 1) }

// Sprite draws a picture that grows or fades. Only its scale and opacity should
// change between frames: the box's size is what is rasterised.
func (f *Frame) Sprite(box Rect, p Picture, scale, opacity float32) {
	if scale > 0 && opacity > 0 {
		f.bitmap(f.stage.bitmaps.get(p, f.view.pixels(box)), box.Middle(box.W*scale, box.H*scale), opacity)
	}
}

// Icon draws a glyph, as large as fits, in the middle of a box.
func (f *Frame) Icon(box Rect, name art.IconName, tint color.NRGBA) {
	f.Picture(box.Center().Square(min(box.W, box.H)), art.Icon(name, f.stage.ink(tint)))
}

// Pixels returns the size in pixels at which a box is shown.
func (f *Frame) Pixels(box Rect) image.Point { return f.view.pixels(box) }

// Bitmap draws pixels that are not worth caching. They are uploaded when the
// pointer differs from the last frame's, so never change them in place.
func (f *Frame) Bitmap(box Rect, bitmap *image.RGBA) { f.bitmap(bitmap, box, 1) }

func (f *Frame) bitmap(bitmap *image.RGBA, box Rect, opacity float32) {
	position, size := f.view.place(box)
	f.placeBitmap(bitmap, position, size, opacity)
}

// placeBitmap smooths only a bitmap that is stretched. Software GL reads four texels for each smoothed pixel, even where one would do.
func (f *Frame) placeBitmap(bitmap *image.RGBA, position fyne.Position, size fyne.Size, opacity float32) {
	img := f.stage.surface.image(bitmap)
	img.Translucency, img.ScaleMode = float64(1-Clamp(opacity)), canvas.ImageScaleFastest
	if bitmap.Rect.Size() == image.Pt(round(size.Width*f.view.density), round(size.Height*f.view.density)) {
		img.ScaleMode = canvas.ImageScalePixels
	}
	f.stage.surface.add(img, position, size)
}

// Later draws something after the whole screen, above all of it.
func (f *Frame) Later(draw func()) {
	view := f.view
	f.onTop = append(f.onTop, func() {
		f.view = view
		draw()
		f.view = f.stage.view
	})
}

// Inset draws another screen, shrunk into a box of the stage's proportions, to
// be looked at: its tooltips work, but nothing in it can be pressed. Time passes
// for it at pace times the real rate.
func (f *Frame) Inset(box Rect, screen Screen, pace float32) {
	view, elapsed, inert := f.view, f.Elapsed, f.inert
	f.view.origin, f.view.zoom = view.position(Point{box.X, box.Y}), view.zoom*box.W/Width
	f.Elapsed, f.inert = time.Duration(float32(elapsed)*pace), true
	animating := f.animating
	screen.Draw(f)
	f.animating = animating || f.animating && pace > 0
	f.view, f.Elapsed, f.inert = view, elapsed, inert
}

// Inert reports whether the screen is only being looked at, as in a replay.
func (f *Frame) Inert() bool { return f.inert }

// Cover dims all that was drawn so far and takes it out of play, for something
// to be drawn over it.
func (f *Frame) Cover(opacity float32) {
	f.flush()
	f.Fill(Whole, Fade(Night, opacity))
	for _, field := range f.fields { // a widget would take clicks through the cover
		f.stage.surface.objects = slices.DeleteFunc(f.stage.surface.objects, func(o fyne.CanvasObject) bool { return o == field })
	}
	f.controls, f.handlers, f.fields = nil, handlers{}, nil
	f.Layer()
}

func (f *Frame) flush() {
	view := f.view
	for _, draw := range f.onTop {
		f.Layer()
		draw()
	}
	f.onTop, f.view = nil, view
}

func (f *Frame) drawOverlays() {
	f.drawFocusRing()
	f.flush()
	f.drawToast()
	f.drawTip()
	f.drawCursor()
}
