//go:build !ci && linux && cgo

package speaker

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
)

const (
	childVariable = "SPEAKER_TEST_CHILD"
	playsAmbience = "ambience" // as its value, like the next three; any other plays a cue
	playsCamp     = "camp"
	playsBoss     = "boss"
	playsNothing  = "nothing"
	pipeDevice    = `pcm.default { type file; file "/dev/fd/3"; format raw; slave.pcm { type null } }`
)

func TestMain(m *testing.M) {
	switch plays := os.Getenv(childVariable); plays {
	case "":
		os.Exit(m.Run())
	case playsAmbience, playsCamp, playsBoss, playsNothing:
		s := Open()
		if plays == playsBoss {
			s.SetMood(music.Mood{Theme: music.Boss, Heat: music.Peril})
		}
		switch plays {
		case playsNothing:
			s.SetVolumes(70, 0, 0)
		case playsAmbience:
			s.SetVolumes(70, 40, 0)
		default:
			s.SetVolumes(70, 40, 60)
		}
		for !s.live.Load() {
			time.Sleep(10 * time.Millisecond)
		}
		fmt.Println("the sounds are made")
		time.Sleep(time.Hour) // its parent ends it
		return
	}
	// As a child: play one cue if there is a device, and close when standard input does.
	s := newSpeaker()
	s.SetVolumes(100, 0, 0)
	go func() {
		for !s.live.Load() {
			time.Sleep(time.Millisecond)
		}
		s.Play(sound.Victory)
	}()
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		s.Close()
	}()
	s.run(func(source io.Reader) (device, bool) {
		out, ok := openDevice(source)
		if !ok {
			s.Close()
		}
		return out, ok
	})
}

// child is a real process whose ALSA knows only the given configuration.
func child(t testing.TB, config string) *exec.Cmd {
	t.Helper()
	path := filepath.Join(t.TempDir(), "alsa.conf")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), childVariable+"=1", "ALSA_CONFIG_PATH="+path)
	return cmd
}

func TestWithNoDeviceNothingIsPrinted(t *testing.T) {
	check := func(t *testing.T, cmd *exec.Cmd) {
		if _, err := cmd.StdinPipe(); err != nil { // held open, so that it ends only by finding no device
			t.Fatal(err)
		}
		if printed, err := cmd.CombinedOutput(); err != nil || len(printed) > 0 {
			t.Errorf("ended with %v and printed %q", err, printed)
		}
	}
	for name, config := range map[string]string{
		"nothing configured": "",
		"a missing card":     "pcm.default { type hw; card NoSuchCard }",
		"a missing plugin":   "pcm.default { type nosuchplugin }",
		"a broken file":      "pcm.default {{",
	} {
		t.Run(name, func(t *testing.T) { check(t, child(t, config)) })
	}
	t.Run("this machine", func(t *testing.T) {
		if _, err := os.Stat("/dev/snd"); err == nil {
			t.Skip("it has a sound card")
		}
		cmd := child(t, "")
		cmd.Env = append(os.Environ(), childVariable+"=1")
		check(t, cmd)
	})
}

func TestACueReachesALSAUnchanged(t *testing.T) {
	played, sink, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = played.Close() })
	cmd := child(t, pipeDevice)
	var printed bytes.Buffer
	cmd.ExtraFiles, cmd.Stdout, cmd.Stderr = []*os.File{sink}, &printed, &printed
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_ = sink.Close()

	// The null device outruns the mixer and fills the gaps with zeros, so only the rest is compared.
	stream, frame := bufio.NewReader(played), make([]byte, frameSize)
	for i, sample := range sound.Victory.Render() {
		if sample == 0 {
			continue
		}
		for clear(frame); left(frame) == 0; {
			if _, err := io.ReadFull(stream, frame); err != nil {
				t.Fatalf("at sample %d: %v", i, err)
			}
		}
		if want := float64(sample) / math.MaxInt16; math.Abs(left(frame)-want) > 1e-6 || !bytes.Equal(frame[:4], frame[4:]) {
			t.Fatalf("sample %d is % x, want %f in both channels", i, frame, want)
		}
	}
	_ = stdin.Close()
	_, _ = io.Copy(io.Discard, stream)
	if err := cmd.Wait(); err != nil || printed.Len() > 0 {
		t.Errorf("ended with %v and printed %q", err, &printed)
	}
}

// The device writes to a named pipe, and fails whenever that loses its reader.
func TestALSAIsOpenedAgainAfterAnError(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "played")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := child(t, fmt.Sprintf(`pcm.default { type file; file %q; format raw; slave.pcm { type null } }`, pipe))
	cmd.Env = append(cmd.Env, childVariable+"="+playsAmbience)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })

	for range 2 {
		played, err := os.Open(pipe) // waits for a writer
		if err != nil {
			t.Fatal(err)
		}
		for stream, frame := bufio.NewReader(played), make([]byte, frameSize); left(frame) == 0; {
			if _, err := io.ReadFull(stream, frame); err != nil {
				t.Fatal(err)
			}
		}
		_ = played.Close()
		time.Sleep(reopenDelay / 2) // for the write to fail
	}
}
