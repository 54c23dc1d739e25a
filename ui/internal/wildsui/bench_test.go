package wildsui_test

import (
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// stepTime is a little over the game's pace, so that each key finds the hero ready.
const stepTime = 260 * time.Millisecond

// stepEast presses the key for one step onto new ground. So that the walk can go on
// for ever, the hero rolls the same quiet dice each time, and is lifted over lairs.
func stepEast(stage *kit.Stage, run *wilds.Run) {
	hero := run.Hero()
	hero.Draws = 0
	for {
		if _, occupied := run.World().MonsterAt(hero.At.Step(land.East)); !occupied {
			break
		}
		hero.At.X++
	}
	key := &fyne.KeyEvent{Name: fyne.KeyD}
	stage.KeyDown(key)
	stage.TypedKey(key)
	stage.KeyUp(key)
}

func liveHeapMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// BenchmarkLongWalk reports the live heap a tenth of the way through a walk, and at its end.
// It has the screen, the rules and the save, in the smallest window, with no GL.
func BenchmarkLongWalk(b *testing.B) {
	d, hero := wake(b, b.TempDir())
	d.Change(func(s *host.Settings) { s.ReducedMotion = true })
	var early float64
	b.ResetTimer()
	for i := range b.N {
		stepEast(d.Stage, d.Wilds())
		if d.Wait(stepTime); i == b.N/10 {
			early = liveHeapMB()
		}
	}
	if hero.At.X < b.N {
		b.Fatalf("%d steps came only to %v", b.N, hero.At)
	}
	b.ReportMetric(early, "early-MB")
	b.ReportMetric(liveHeapMB(), "final-MB")
}
