package kit_test

import (
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2/test"

	"emberdeep/ui/internal/kit"
)

// The test driver runs fyne.Do on the caller's goroutine, as the real one does once its window has closed.
func TestNothingIsCalledBackOnceTheLoopHasStopped(t *testing.T) {
	test.NewTempApp(t)
	synctest.Test(t, func(t *testing.T) {
		loop, finished := kit.NewWindowLoop(), false
		loop.StartWork()
		loop.After(time.Second, func() {
			time.Sleep(time.Second)
			finished = true
		})
		loop.After(3*time.Second, func() { t.Error("a timer fired") })
		loop.Go(func() func() {
			time.Sleep(3 * time.Second)
			return func() { t.Error("work was delivered") }
		})
		time.Sleep(1500 * time.Millisecond)
		if loop.Stop(); !finished {
			t.Error("Stop did not wait for the callback under way")
		}
		time.Sleep(time.Minute)
	})
}
