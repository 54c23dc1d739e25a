//go:build !ci && (windows || darwin)

package speaker

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"emberdeep/assets/sound"
)

type otoDevice struct {
	*oto.Context
	player *oto.Player // oto stops a player that nothing refers to
}

func openDevice(source io.Reader) (device, bool) {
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

func (d otoDevice) SetRunning(running bool) error {
	if running {
		return d.Resume()
	}
	return d.Suspend()
}

// Failed never fires: on these systems oto follows a change of device by itself.
func (otoDevice) Failed() <-chan struct{} { return nil }

func (d otoDevice) Close() { _ = d.Suspend() } // a device that fails here is silent already
