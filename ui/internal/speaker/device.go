//go:build !ci && (windows || darwin || (linux && cgo))

package speaker

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"emberdeep/assets/sound"
)

// A cue is heard this much late, twice over: the device and its player each hold as much.
// The device wakes twice in this time, and waking is nearly all that sound costs.
const buffer = 40 * time.Millisecond

type otoDevice struct {
	*oto.Context
	player *oto.Player // oto stops a player that nothing refers to
}

func openDevice(source io.Reader) (device, bool) {
	if !hasOutput() {
		return nil, false
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: channels, Format: oto.FormatFloat32LE, BufferSize: buffer,
	})
	if err != nil {
		return nil, false
	}
	<-ready
	if context.Err() != nil {
		return nil, false
	}
	player := context.NewPlayer(source)
	player.SetBufferSize(int(sound.Rate*buffer/time.Second) * frameSize)
	player.Play()
	return otoDevice{context, player}, true
}
