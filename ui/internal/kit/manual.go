package kit

import (
	"slices"
	"sync"
	"time"
)

// ManualLoop is a [Loop] in which time passes only when asked: for tests, and
// for rendering screens to files.
type ManualLoop struct {
	now     time.Time
	tick    func()
	alarms  []alarm
	working sync.WaitGroup

	mutex  sync.Mutex
	posted []func()
}

type alarm struct {
	at   time.Time
	wake func()
}

// Now implements [Loop].
func (l *ManualLoop) Now() time.Time { return l.now }

// EachFrame implements [Loop].
func (l *ManualLoop) EachFrame(tick func()) { l.tick = tick }

// After implements [Loop].
func (l *ManualLoop) After(delay time.Duration, wake func()) {
	l.alarms = append(l.alarms, alarm{l.now.Add(delay), wake})
}

// Go implements [Loop].
func (l *ManualLoop) Go(work func() func()) {
	l.working.Go(func() { l.Post(work()) })
}

// Post implements [Loop].
func (l *ManualLoop) Post(callback func()) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.posted = append(l.posted, callback)
}

// Idle reports whether nothing is animating or waiting to be woken.
func (l *ManualLoop) Idle() bool { return l.tick == nil && len(l.alarms) == 0 }

// Pass lets time go by, a frame at a time.
func (l *ManualLoop) Pass(duration time.Duration) {
	for ; duration > 0; duration -= maxFrameTime {
		l.now = l.now.Add(min(duration, maxFrameTime))
		for _, a := range slices.Clone(l.alarms) {
			if !a.at.After(l.now) {
				a.wake()
			}
		}
		l.alarms = slices.DeleteFunc(l.alarms, func(a alarm) bool { return !a.at.After(l.now) })
		l.deliver()
		if l.tick != nil {
			l.tick()
		}
	}
}

// Finish waits for all work in the background, and delivers its results.
func (l *ManualLoop) Finish() {
	for l.working.Wait(); l.deliver(); {
		l.working.Wait()
	}
}

func (l *ManualLoop) deliver() bool {
	l.mutex.Lock()
	posted := l.posted
	l.posted = nil
	l.mutex.Unlock()
	for _, callback := range posted {
		callback()
	}
	return len(posted) > 0
}
