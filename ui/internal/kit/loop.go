package kit

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// Loop is the stage's sense of time. Every callback runs on the window's goroutine.
type Loop interface {
	Now() time.Time
	// EachFrame calls tick before every paint, until it is called again with nil.
	EachFrame(tick func())
	// After calls wake once, after a delay.
	After(delay time.Duration, wake func())
	// Go runs work elsewhere, then calls what it returns.
	Go(work func() (done func()))
	// Post calls back soon. Any goroutine may use it.
	Post(callback func())
}

// WindowLoop is the [Loop] of a real window.
type WindowLoop struct {
	animation *fyne.Animation
	painted   chan struct{} // closed after the first paint

	mutex   sync.Mutex
	stopped bool
	calling sync.WaitGroup
}

// NewWindowLoop returns the loop of a window that has yet to be run.
func NewWindowLoop() *WindowLoop { return &WindowLoop{painted: make(chan struct{})} }

// StartWork lets the work given to Go begin after the next paint, which on a small machine needs every core. Call it once.
func (l *WindowLoop) StartWork() {
	// Fyne ticks its animations just before it paints, and calls back only between paints.
	release := sync.OnceFunc(func() { go l.Post(func() { close(l.painted) }) })
	fyne.NewAnimation(time.Nanosecond, func(float32) { release() }).Start()
}

// Now implements [Loop].
func (*WindowLoop) Now() time.Time { return time.Now() }

// EachFrame implements [Loop].
func (l *WindowLoop) EachFrame(tick func()) {
	switch {
	case tick == nil && l.animation != nil:
		l.animation.Stop()
		l.animation = nil
	case tick != nil && l.animation == nil:
		l.animation = fyne.NewAnimation(time.Hour, func(float32) { tick() })
		l.animation.RepeatCount = fyne.AnimationRepeatForever
		l.animation.Start()
	}
}

// After implements [Loop].
func (l *WindowLoop) After(delay time.Duration, wake func()) {
	time.AfterFunc(delay, func() { l.Post(wake) })
}

// Go implements [Loop]. Work waits for [WindowLoop.StartWork].
func (l *WindowLoop) Go(work func() func()) {
	go func() {
		<-l.painted
		l.Post(work())
	}()
}

// Post implements [Loop].
func (l *WindowLoop) Post(callback func()) {
	fyne.Do(func() {
		if l.admit() {
			defer l.calling.Done()
			callback()
		}
	})
}

func (l *WindowLoop) admit() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.stopped {
		l.calling.Add(1)
	}
	return !l.stopped
}

// Stop waits for any callback that is under way, and drops all later ones. Once its window
// has closed, Fyne would run them on the goroutines that post them, while the save is closing.
func (l *WindowLoop) Stop() {
	l.mutex.Lock()
	l.stopped = true
	l.mutex.Unlock()
	l.calling.Wait()
}
