//go:build !ci && linux && cgo

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static snd_pcm_t *open_default(unsigned channels, unsigned rate, unsigned latency_us) {
	snd_pcm_t *pcm;
	snd_lib_error_set_handler(ignore); // or ALSA writes to standard error
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) {
		return NULL;
	}
	if (snd_pcm_nonblock(pcm, 0) < 0 ||
	    snd_pcm_set_params(pcm, SND_PCM_FORMAT_FLOAT_LE, SND_PCM_ACCESS_RW_INTERLEAVED, channels, rate, 1, latency_us) < 0) {
		snd_pcm_close(pcm);
		return NULL;
	}
	return pcm;
}
*/
import "C"

import (
	"io"
	"sync/atomic"
	"time"
	"unsafe"

	"emberdeep/assets/sound"
)

// alsaDevice is ALSA's default device. oto is not used here because it stops for good
// at the first error, and a process may open it only once.
type alsaDevice struct {
	running atomic.Bool
	resumed chan struct{}
	closed  chan struct{}
	failed  chan struct{}
}

func openDevice(source io.Reader) (device, bool) {
	// It holds what oto's device and player hold between them, and wakes four times in that.
	pcm := C.open_default(channels, sound.Rate, C.unsigned(2*buffer/time.Microsecond))
	if pcm == nil {
		return nil, false
	}
	d := &alsaDevice{resumed: make(chan struct{}, 1), closed: make(chan struct{}), failed: make(chan struct{})}
	go d.feed(pcm, source)
	return d, true
}

func (d *alsaDevice) feed(pcm *C.snd_pcm_t, source io.Reader) {
	defer close(d.failed)
	defer C.snd_pcm_close(pcm)
	period := make([]byte, int(sound.Rate*buffer/2/time.Second)*frameSize)
	for {
		select {
		case <-d.closed:
			return
		case <-d.resumed:
		}
		for d.running.Load() {
			if _, err := io.ReadFull(source, period); err != nil || !write(pcm, period) {
				return
			}
		}
	}
}

// write waits until the device has taken all of some frames, and reports whether it still works.
func write(pcm *C.snd_pcm_t, frames []byte) bool {
	for len(frames) > 0 {
		written := C.snd_pcm_writei(pcm, unsafe.Pointer(&frames[0]), C.snd_pcm_uframes_t(len(frames)/frameSize))
		if written >= 0 {
			frames = frames[written*frameSize:]
		} else if C.snd_pcm_recover(pcm, C.int(written), 1) < 0 {
			return false
		}
	}
	return true
}

func (d *alsaDevice) SetRunning(running bool) error {
	d.running.Store(running)
	signal(d.resumed)
	return nil
}

func (d *alsaDevice) Failed() <-chan struct{} { return d.failed }

func (d *alsaDevice) Close() {
	d.running.Store(false)
	close(d.closed)
}
