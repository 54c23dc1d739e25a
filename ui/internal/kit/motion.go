package kit

import (
	"math"
	"time"
)

// Timer is the clock of one animation. The zero Timer is at its start.
type Timer struct{ elapsed time.Duration }

// Progress moves the timer on and returns how far through a duration it is, from
// 0 to 1. Call it once in a frame. Under reduced motion it is always 1.
func (t *Timer) Progress(f *Frame, duration time.Duration) float32 {
	if f.ReducedMotion {
		t.Finish()
	}
	return t.Wait(f, duration)
}

// Wait is Progress for a pause that is needed to read something, and so holds under reduced motion too.
func (t *Timer) Wait(f *Frame, duration time.Duration) float32 {
	if t.elapsed >= duration {
		return 1
	}
	t.elapsed += f.Elapsed
	f.Animate()
	return Clamp(float32(t.elapsed) / float32(duration))
}

// Finish jumps to the end.
func (t *Timer) Finish() { t.elapsed = math.MaxInt64 }

// Phase returns how far progress is through its part from one fraction to another.
func Phase(progress, from, to float32) float32 { return Clamp((progress - from) / (to - from)) }

// EaseOut starts fast and settles.
func EaseOut(progress float32) float32 { return 1 - (1-progress)*(1-progress)*(1-progress) }

// Swell rises from 0 to 1 and falls back.
func Swell(progress float32) float32 { return float32(math.Sin(math.Pi * float64(Clamp(progress)))) }

// Orbit returns the point at a distance from a centre, a fraction of a turn round.
func Orbit(center Point, distance, turn float32) Point {
	sin, cos := math.Sincos(2 * math.Pi * float64(turn))
	return Point{center.X + distance*float32(cos), center.Y + distance*float32(sin)}
}

// Glide returns where a thing is on its way to box from where the last frame had it.
func (f *Frame) Glide(id ID, box Rect) Rect {
	const lag = 45 * time.Millisecond
	if from, known := f.stage.glides[id]; known && !f.ReducedMotion {
		at := from.Center().Toward(box.Center(), 1-float32(math.Exp(-float64(f.Elapsed)/float64(lag))))
		if dx, dy := at.X-box.Center().X, at.Y-box.Center().Y; dx*dx+dy*dy > 1 {
			box = box.Shift(dx, dy)
			f.Animate()
		}
	}
	f.Pin(id, box)
	return box
}

// Pin notes where a thing is, for it to glide from there later.
func (f *Frame) Pin(id ID, box Rect) { f.glides[id] = box }
