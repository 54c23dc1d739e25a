package wildsui_test

import (
	"runtime"
	"testing"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/host"
)

// clearTheWay lets a walk east go on for ever: the hero rolls the same quiet dice each time, and is lifted over lairs.
func clearTheWay(run *wilds.Run) {
	hero := run.Hero()
	for hero.Draws = 0; ; hero.At.X++ {
		if _, occupied := run.World().MonsterAt(hero.At.Step(land.East)); !occupied {
			return
		}
	}
}

func liveHeapMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// BenchmarkLongWalk reports the live heap a tenth of the way through a walk onto
// new ground, and at its end. Every step goes through the rules, the save and the
// screen. The screen is drawn at every hundredth, in the smallest window, with no GL.
func BenchmarkLongWalk(b *testing.B) {
	d, _ := wake(b, b.TempDir())
	d.Change(func(s *host.Settings) { s.ReducedMotion = true })
	play, _ := d.App.Playing(wilds.ID)
	screen := d.Screen().(host.RunScreen)
	var early float64
	b.ResetTimer()
	for i := range b.N {
		clearTheWay(d.Wilds())
		events, err := play.Choose(wilds.Step(land.East))
		d.Must(err)
		if screen.Show(events); i%100 == 0 {
			d.Must(play.Flush())
			d.Redraw()
		}
		if i == b.N/10 {
			early = liveHeapMB()
		}
	}
	b.ReportMetric(early, "early-MB")
	b.ReportMetric(liveHeapMB(), "final-MB")
}
