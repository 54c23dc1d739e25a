// Package speaker plays the game's sound. Without a sound device it does
// nothing and says nothing; so does a build tagged ci, or one for Linux without cgo.
package speaker

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
)

// device pulls samples from a source while it is running.
type device interface {
	SetRunning(bool) error
	// Failed is closed when the device has stopped working, as when it is unplugged.
	Failed() <-chan struct{}
	Close()
}

// reopenDelay is the least time between two attempts to open a device.
const reopenDelay = 2 * time.Second

// Speaker plays cues over the ambience and the music. Its methods never wait for the device,
// and any goroutine may call them.
type Speaker struct {
	mixer *mixer
	live  atomic.Bool   // whether a cue would be heard
	wake  chan struct{} // there may be something to play, or nothing any more
	done  chan struct{}
	stop  sync.Once
}

// Open returns at once, with every volume at 0. When one is first raised, the
// device is opened and the sounds are made in the background. A process can
// have only one Speaker that is heard.
func Open() *Speaker {
	s := newSpeaker()
	go s.run(openDevice)
	return s
}

func newSpeaker() *Speaker {
	return &Speaker{mixer: newMixer(), wake: make(chan struct{}, 1), done: make(chan struct{})}
}

// Play starts a cue. It drops one that would crowd those already sounding, or
// that comes before the device is ready.
func (s *Speaker) Play(cue sound.Cue) {
	if live := s.live.Load(); live && s.mixer.start(cue) || !live && s.mixer.audible() {
		signal(s.wake)
	}
}

// SetVolumes sets the volumes, in percent.
func (s *Speaker) SetVolumes(effects, ambience, music int) {
	s.mixer.setVolumes(effects, ambience, music)
	if max(effects, ambience, music) > 0 || s.live.Load() {
		signal(s.wake)
	}
}

// SetMood fades to a theme and its layers, unless they are playing already.
func (s *Speaker) SetMood(mood music.Mood) { s.mixer.setMood(mood) }

// Hush fades the ambience and the music out, or back in. Hush them while the window is in the
// background: with nothing to play the device stops, and costs nothing.
func (s *Speaker) Hush(hushed bool) {
	s.mixer.hush(hushed)
	if s.live.Load() {
		signal(s.wake)
	}
}

// Close silences the speaker for good.
func (s *Speaker) Close() { s.stop.Do(func() { close(s.done) }) }

// run opens a device when there is something to hear. If there is none, or it fails,
// the game plays on in silence and a later sound tries again.
func (s *Speaker) run(open func(source io.Reader) (device, bool)) {
	load := sync.OnceFunc(func() { s.mixer.load(renderClips(), music.NewPlayer()) })
	for {
		select {
		case <-s.wake:
		case <-s.done:
			return
		}
		if out, ok := open(s.mixer); ok {
			if out.SetRunning(false) == nil {
				load()
				s.drive(out)
			}
			out.Close()
			s.mixer.dropVoices()
			signal(s.wake) // for the ambience and the music, which ask only once
		}
		select {
		case <-time.After(reopenDelay):
		case <-s.done:
			return
		}
	}
}

// drive keeps a device going only while there is something to hear, until it fails or the speaker closes.
func (s *Speaker) drive(out device) {
	s.live.Store(true)
	defer s.live.Store(false)
	for running := false; ; {
		if wanted := !s.mixer.resting(); wanted != running {
			if running = wanted; out.SetRunning(running) != nil {
				return
			}
		}
		select {
		case <-s.wake:
		case <-s.mixer.rested:
		case <-out.Failed():
			return
		case <-s.done:
			return
		}
	}
}

// signal leaves word on a channel with room for one, unless word is already there.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
