package kit

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
)

// Screen is anything that can fill the stage.
type Screen interface {
	Draw(*Frame)
}

// ScreenFunc makes a function a [Screen].
type ScreenFunc func(*Frame)

// Draw implements [Screen].
func (draw ScreenFunc) Draw(f *Frame) { draw(f) }

// Options are the player's settings that the stage itself obeys.
type Options struct {
	// ReducedMotion means that things are where they end up, and nothing shakes or flies.
	ReducedMotion bool
	// MaxZoom stops the stage from growing with the window. 0 means no limit.
	MaxZoom float32
	// TextGrowth is how much larger small text is wherever there is room, as 0.3 for 30%.
	TextGrowth   float32
	HighContrast bool
	Bindings     Bindings
}

// Stage is the one widget in the window. It draws a screen and hands it input.
type Stage struct {
	widget.BaseWidget
	Loop
	// Speaker plays a sound. It may be nil.
	Speaker func(sound.Cue)
	// Musician is told after each frame what music it asked for. It may be nil.
	Musician func(music.Mood)

	window   fyne.Window
	canvas   fyne.Canvas
	language msg.Language
	options  Options
	screen   Screen
	dialog   Screen
	toasts   []*toast

	view      viewport
	surface   *surface
	bitmaps   *bitmaps
	backdrops backdrops
	wraps     map[wrapKey][]string
	glides    map[ID]Rect

	frame       *Frame // the last one drawn
	drawing     bool
	lastDrawn   time.Time
	wakeAt      time.Time
	pointer     pointer
	keyboard    keyboard
	pad         pad
	cursorShown bool
	lastFolder  string // of a file dialog
	everywhere  []actionHandler
}

// maxFrameTime is the most that animations move in one frame, so that a stall skips nothing.
const maxFrameTime = 100 * time.Millisecond

// Mount fills a window with an empty stage.
func Mount(window fyne.Window, loop Loop) *Stage {
	canvas := window.Canvas()
	s := &Stage{
		Loop: loop, window: window, canvas: canvas, language: catalogue.English(), view: viewport{zoom: 1, density: 1},
		surface: newSurface(canvas), bitmaps: newBitmaps(), wraps: map[wrapKey][]string{}, frame: &Frame{},
		keyboard: keyboard{down: map[Key]bool{}},
	}
	s.ExtendBaseWidget(s)
	fyne.CurrentApp().Settings().SetTheme(stageTheme{Theme: theme.DefaultTheme(), stage: s})
	window.SetPadded(false)
	window.SetContent(s)
	window.Resize(fyne.NewSize(Width, Height))
	return s
}

// Present replaces the screen, with its dialog and its notices.
func (s *Stage) Present(screen Screen) {
	s.Dismiss()
	s.screen, s.dialog, s.glides = screen, nil, nil
	s.keyboard.focus, s.pointer.drag = "", nil
	s.Redraw()
}

// Screen returns the screen on show.
func (s *Stage) Screen() Screen { return s.screen }

// SetOptions applies the player's settings.
func (s *Stage) SetOptions(options Options) {
	s.options = options
	s.Redraw()
}

// Play plays a sound.
func (s *Stage) Play(cue sound.Cue) {
	if s.Speaker != nil {
		s.Speaker(cue)
	}
}

// Go runs work in the background, then calls what it returns and redraws.
func (s *Stage) Go(work func() (done func())) {
	s.Loop.Go(func() func() {
		done := work()
		return func() { s.act(done) }
	})
}

// Post calls back on the window's goroutine, then redraws. Any goroutine may use it.
func (s *Stage) Post(callback func()) { s.Loop.Post(func() { s.act(callback) }) }

func (s *Stage) act(callback func()) {
	callback()
	s.Redraw()
}

// Redraw draws the screen again. Input does so by itself.
func (s *Stage) Redraw() {
	if s.drawing {
		s.frame.Animate() // the screen changed under its own Draw
		return
	}
	if s.screen == nil || s.Size().IsZero() {
		return
	}
	s.drawing = true
	defer func() { s.drawing = false }()

	s.fit()
	now, previous := s.Now(), s.frame
	f := &Frame{stage: s, view: s.view, ReducedMotion: s.options.ReducedMotion, textGrowth: s.options.TextGrowth, glides: map[ID]Rect{}}
	if previous.animating {
		f.Elapsed = min(now.Sub(s.lastDrawn), maxFrameTime)
	}
	s.frame, s.lastDrawn = f, now

	s.surface.begin()
	s.screen.Draw(f)
	if s.dialog != nil {
		s.dialog.Draw(f)
	}
	s.settleFocus()
	f.drawOverlays()
	s.bitmaps.finish()
	s.surface.end()
	s.settleFields()
	s.glides = f.glides
	s.schedule(f)
	if s.Musician != nil {
		s.Musician(f.mood)
	}
}

func (s *Stage) schedule(f *Frame) {
	if f.animating {
		s.EachFrame(s.Redraw)
		return
	}
	s.EachFrame(nil)
	at := s.Now().Add(f.wakeIn)
	if f.wakeIn > 0 && (!s.wakeAt.After(s.Now()) || at.Before(s.wakeAt.Add(-time.Millisecond))) {
		s.wakeAt = at
		s.After(f.wakeIn, s.Redraw)
	}
}

// fit scales the stage to the window. The zoom moves in steps, so that dragging
// the window's edge does not rasterise everything again at each pixel.
func (s *Stage) fit() {
	const steps, probe = 40, 4096
	size := s.Size()
	zoom := min(size.Width/Width, size.Height/Height)
	if s.options.MaxZoom > 0 {
		zoom = min(zoom, s.options.MaxZoom)
	}
	zoom = max(1, float32(math.Floor(float64(zoom*steps+0.05)))) / steps
	pixels, _ := s.canvas.PixelCoordinateForPosition(fyne.NewPos(probe, probe))

	view := viewport{
		origin:  fyne.NewPos((size.Width-Width*zoom)/2, (size.Height-Height*zoom)/2),
		zoom:    zoom,
		density: float32(pixels) / probe,
	}
	if view.zoom != s.view.zoom || view.density != s.view.density {
		s.bitmaps.reset(view.zoom * view.density)
		clear(s.wraps)
	}
	s.view = view
}

// CreateRenderer implements [fyne.Widget].
func (s *Stage) CreateRenderer() fyne.WidgetRenderer { return &renderer{stage: s} }

type renderer struct {
	stage *Stage
	size  fyne.Size
}

func (r *renderer) Layout(size fyne.Size) {
	if size != r.size {
		r.size = size
		r.stage.Redraw()
	}
}

// MinSize lets a 1024 × 640 screen hold the window at any scale up to 2.
func (*renderer) MinSize() fyne.Size             { return fyne.NewSize(512, 288) }
func (r *renderer) Objects() []fyne.CanvasObject { return r.stage.surface.objects }
func (r *renderer) Refresh()                     { r.stage.Redraw() }
func (*renderer) Destroy()                       {}
