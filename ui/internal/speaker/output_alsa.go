//go:build !ci && linux && cgo

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int default_opens(void) {
	snd_pcm_t *pcm;
	snd_lib_error_set_handler(ignore);
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) {
		return 0;
	}
	snd_pcm_close(pcm);
	return 1;
}
*/
import "C"

// hasOutput stops ALSA from writing to standard error, and tries its default
// device. Without one, oto would go on to try every plugin installed, and
// some, such as JACK's, print complaints of their own.
func hasOutput() bool { return C.default_opens() != 0 }
