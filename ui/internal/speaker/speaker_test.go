package speaker

import (
	"errors"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
)

// switchboard is a device that only remembers whether it is running.
type switchboard struct {
	opened, running bool
	fault           error
}

func (d *switchboard) SetRunning(running bool) error {
	d.running = running && d.fault == nil
	return d.fault
}
func (*switchboard) Failed() <-chan struct{} { return nil }
func (d *switchboard) Close()                { d.running = false }

func (d *switchboard) open(io.Reader) (device, bool) {
	d.opened, d.running = true, d.fault == nil
	return d, d.fault == nil
}

func TestTheDeviceRunsOnlyWhileThereIsSomethingToHear(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, d := newSpeaker(), &switchboard{}
		go s.run(d.open)
		wait := func() { listen(s.mixer, restAfter+sound.Rate) }
		for _, step := range []struct {
			name            string
			do              func()
			opened, running bool
		}{
			{"muted from the start", func() { s.SetVolumes(0, 0, 0); s.Hush(false); s.Play(sound.Hit) }, false, false},
			{"effects turned up", func() { s.SetVolumes(70, 0, 0) }, true, false},
			{"a cue", func() { s.Play(sound.Hit) }, true, true},
			{"just after it", func() { listen(s.mixer, sound.Rate) }, true, true},
			{"long after it", wait, true, false},
			{"ambience turned up", func() { s.SetVolumes(70, 40, 0); wait() }, true, true},
			{"in the background", func() { s.Hush(true); wait() }, true, false},
			{"in front again", func() { s.Hush(false) }, true, true},
			{"music alone", func() { s.SetVolumes(0, 0, 60); wait() }, true, true},
			{"music in the background", func() { s.Hush(true); wait() }, true, false},
			{"music in front again", func() { s.Hush(false) }, true, true},
			{"music and ambience off", func() { s.SetVolumes(70, 0, 0); wait() }, true, false},
			{"a theme that is not heard", func() { s.SetMood(music.Mood{Theme: music.Boss}) }, true, false},
			{"muted", func() { s.SetVolumes(0, 0, 0); wait() }, true, false},
			{"a muted cue", func() { s.Play(sound.Hit) }, true, false},
			{"unmuted", func() { s.SetVolumes(70, 40, 0) }, true, true},
			{"closed", s.Close, true, false},
			{"used after closing", func() { s.Play(sound.Hit); s.SetVolumes(9, 9, 0); s.Close() }, true, false},
		} {
			step.do()
			synctest.Wait()
			if d.opened != step.opened || d.running != step.running {
				t.Errorf("%s: opened is %t and running is %t", step.name, d.opened, d.running)
			}
		}
	})
}

func TestNothingWaitsForAStuckDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails on a deadlock
		s, stuck := newSpeaker(), make(chan struct{})
		defer close(stuck)
		d := &switchboard{fault: errors.New("stuck")}
		go s.run(func(source io.Reader) (device, bool) { <-stuck; return d.open(source) })
		for range 100 {
			s.SetVolumes(100, 100, 0)
			s.Play(sound.Hit)
			synctest.Wait()
		}
		s.Close()
		if len(s.mixer.voices) > 0 {
			t.Error("cues were kept, to be heard late")
		}
	})
}

func TestSoundComesBackWithTheDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, d := newSpeaker(), &switchboard{}
		go s.run(d.open)
		defer s.Close()
		s.SetVolumes(100, 0, 0)
		for _, fault := range []error{nil, errors.New("unplugged"), errors.New("still unplugged"), nil} {
			synctest.Wait()
			listen(s.mixer, restAfter+sound.Rate)
			synctest.Wait()
			d.fault = fault
			for range 2 {
				s.Play(sound.Hit)
				time.Sleep(2 * reopenDelay)
			}
			if synctest.Wait(); d.running != (fault == nil) {
				t.Errorf("with the fault %v, running is %t", fault, d.running)
			}
		}
	})
}
