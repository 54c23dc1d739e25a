//go:build !ci && linux && cgo

package speaker

import (
	"io"
	"os"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"emberdeep/assets/sound"
)

// BenchmarkDevice reports the share of a core that sound takes, from the synth to ALSA:
// with only effects on, with the ambience, and with music too. The device is a pipe, which another
// process empties a period at a time, as a sound card would. Each operation is a second.
func BenchmarkDevice(b *testing.B) {
	for _, plays := range []string{playsNothing, playsAmbience, playsCamp, playsBoss} {
		b.Run(plays, func(b *testing.B) { benchmarkDevice(b, plays) })
	}
}

func benchmarkDevice(b *testing.B, plays string) {
	played, sink, err := os.Pipe()
	if err != nil {
		b.Fatal(err)
	}
	cmd := child(b, pipeDevice)
	cmd.Env, cmd.ExtraFiles = append(cmd.Env, childVariable+"="+plays), []*os.File{sink}
	ready, err := cmd.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _, _, _ = cmd.Wait(), sink.Close(), played.Close() }) // its context has ended it

	const period = buffer / 2
	samples, pace := make([]byte, int(sound.Rate*period/time.Second)*frameSize), time.Tick(period)
	playASecond := func() {
		for range time.Second / period {
			if <-pace; plays == playsNothing {
				continue
			}
			if _, err := io.ReadFull(played, samples); err != nil {
				b.Fatal(err)
			}
		}
	}
	if _, err := ready.Read(make([]byte, 1)); err != nil {
		b.Fatal(err)
	}
	for range 2 { // the music fades in meanwhile
		playASecond()
	}
	before := cpuTime(b, cmd.Process.Pid)
	for b.Loop() {
		playASecond()
	}
	b.ReportMetric(100*float64(cpuTime(b, cmd.Process.Pid)-before)/float64(b.Elapsed()), "%core")
}

// cpuTime reads another process's clock, as clock_getcpuclockid(3) names it.
func cpuTime(b *testing.B, pid int) time.Duration {
	const schedulerClock = 2
	var used unix.Timespec
	if err := unix.ClockGettime(int32(^pid<<3|schedulerClock), &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Nano())
}
