//go:build gles && linux

package wildsui_test

import (
	"os"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/shell"
)

// onMain takes work to the main goroutine, which a real window must have.
var onMain = make(chan func())

func TestMain(m *testing.M) {
	go func() { os.Exit(m.Run()) }()
	for work := range onMain {
		work()
	}
}

// hastyLoop is a real window's loop whose clock is moved by hand, and which never wakes the screen.
type hastyLoop struct {
	kit.WindowLoop
	now time.Time
}

func (l *hastyLoop) Now() time.Time            { return l.now }
func (*hastyLoop) EachFrame(func())            {}
func (*hastyLoop) After(time.Duration, func()) {}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Error(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkStepInAWindow takes a step, commits it and paints it, at each frame
// of a real window. The window paints at most 60 times a second, so the wall
// time is never below 16.7 ms. The CPU time is that of all threads, GL's too.
// A process can open one window, so run it with -count 1.
func BenchmarkStepInAWindow(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("needs a display: try xvfb-run")
	}
	game, err := app.Open(app.Config{Dir: b.TempDir()})
	if err != nil {
		b.Fatal(err)
	}
	play, err := game.Start(playing.NewRun{Mode: wilds.ID, Seed: "BENCH"})
	for _, c := range []wilds.Choice{{Do: wilds.DoClass, Class: wilds.Brute}, {Do: wilds.DoPoints, Points: wilds.Scores{STR: 4}}} {
		if err == nil {
			_, err = play.Choose(c)
		}
	}
	if err != nil {
		b.Fatal(err)
	}

	steps, taken := make(chan struct{}), make(chan struct{})
	onMain <- func() {
		fyneapp.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
		window, loop := fyneapp.NewWithID("game.emberdeep.bench").NewWindow("Emberdeep"), &hastyLoop{}
		h := shell.Open(kit.Mount(window, loop), game, nil)
		h.Resume(play)
		new(kit.WindowLoop).EachFrame(func() {
			<-steps
			loop.now = loop.now.Add(wilds.TickMillis * time.Millisecond)
			clearTheWay(play.Run().(*wilds.Run))
			key := &fyne.KeyEvent{Name: fyne.KeyD}
			h.KeyDown(key)
			h.TypedKey(key)
			h.KeyUp(key)
			if err := play.Flush(); err != nil {
				b.Error(err)
			}
			taken <- struct{}{}
		})
		window.ShowAndRun()
	}
	step := func() { steps <- struct{}{}; <-taken }
	const warmUp = 30
	for range warmUp {
		step()
	}
	before := cpuTime(b)
	for b.Loop() {
		step()
	}
	b.ReportMetric(float64((cpuTime(b)-before).Microseconds())/1000/float64(b.N), "cpu-ms/step")
	if at := play.Run().(*wilds.Run).Hero().At; at.X < b.N {
		b.Errorf("%d steps came only to %v", b.N, at)
	}
}
