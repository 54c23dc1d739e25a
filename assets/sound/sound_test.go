package sound

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

var dump = flag.String("dump", "", "write every clip to this `folder`, as raw 16-bit mono")

// levels are shares of full scale.
type levels struct{ peak, rms, offset, jump float64 }

func measure(clip Clip) (l levels) {
	for i, sample := range clip {
		x := float64(sample) / math.MaxInt16
		l.peak = max(l.peak, math.Abs(x))
		l.rms += x * x
		l.offset += x / float64(len(clip))
		l.jump = max(l.jump, math.Abs(x-float64(clip[max(i-1, 0)])/math.MaxInt16))
	}
	l.rms = math.Sqrt(l.rms / float64(len(clip)))
	return l
}

// shareAbove is roughly the part of a clip's energy that lies above hz.
func shareAbove(clip Clip, hz float64) float64 {
	// A second-order Butterworth high-pass.
	k := math.Tan(math.Pi * hz / Rate)
	var x1, x2, y1, y2, above, all float64
	for _, sample := range clip {
		x := float64(sample)
		y := (x - 2*x1 + x2 - 2*(k*k-1)*y1 - (1-math.Sqrt2*k+k*k)*y2) / (1 + math.Sqrt2*k + k*k)
		x1, x2, y1, y2 = x, x1, y, y1
		above, all = above+y*y, all+x*x
	}
	return above / all
}

// checkTone holds what is true of every clip.
func checkTone(t *testing.T, clip Clip) {
	t.Helper()
	l, shrill, carried := measure(clip), shareAbove(clip, 4000), shareAbove(clip, 200)
	t.Logf("%.2f s, peak %.2f, RMS %.3f, offset %+.5f, %.1f%% above 4 kHz, %.0f%% above 200 Hz",
		float64(len(clip))/Rate, l.peak, l.rms, l.offset, 100*shrill, 100*carried)
	if l.peak > 0.85 || l.rms < 0.015 || l.rms > 0.2 {
		t.Error("too loud or too faint")
	}
	if math.Abs(l.offset) > 0.001 {
		t.Error("off centre")
	}
	if shrill > 0.05 {
		t.Error("shrill")
	}
	if carried < 0.15 {
		t.Error("too deep for a laptop's speakers")
	}
	if *dump != "" {
		raw, err := binary.Append(nil, binary.LittleEndian, []int16(clip))
		if err == nil {
			err = os.WriteFile(filepath.Join(*dump, filepath.Base(t.Name())+".s16"), raw, 0o644)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

func TestEveryCueIsSoftAndClean(t *testing.T) {
	for cue := range Count {
		t.Run(fmt.Sprintf("cue%02d", cue), func(t *testing.T) {
			if len(patches[cue].Notes) == 0 {
				t.Fatal("no patch")
			}
			clip := cue.Render()
			checkTone(t, clip)
			const edge = Rate / 10000
			if start, end := measure(clip[:edge]), measure(clip[len(clip)-edge:]); max(start.peak, end.peak) > 0.002 {
				t.Errorf("clicks: starts at %.4f and ends at %.4f", start.peak, end.peak)
			}
		})
	}
}

func TestBattleCuesAreShort(t *testing.T) {
	for _, cue := range []Cue{Hit, Heavy, Shoot, Blaze, Poison, Heal, Thorns, Death, Miss} {
		if length := len(cue.Render()); length > Rate*6/10 {
			t.Errorf("cue %d lasts %d ms", cue, length*1000/Rate)
		}
	}
}

func TestACueIsTheSameEveryTime(t *testing.T) {
	if first, second := Blaze.Render(), Blaze.Render(); !slices.Equal(first, second) {
		t.Error("two renderings differ")
	}
}

func TestAmbienceLoopsWithoutASeam(t *testing.T) {
	loop := Ambience()
	checkTone(t, loop)

	seam := measure(Clip{loop[len(loop)-1], loop[0]}).jump
	nearby := max(measure(loop[:50]).jump, measure(loop[len(loop)-50:]).jump)
	t.Logf("a step of %.5f at the seam, %.5f beside it", seam, nearby)
	if seam > 1.2*nearby {
		t.Error("the seam clicks")
	}
	whole := measure(loop).rms
	for second := range slices.Chunk(loop, Rate) {
		if rms := measure(second).rms; rms < whole/1.6 || rms > whole*1.6 {
			t.Errorf("a second at RMS %.3f stands out from %.3f", rms, whole)
		}
	}
}

func BenchmarkRenderEverything(b *testing.B) {
	kept := 0
	for b.Loop() {
		kept = len(Ambience())
		for cue := range Count {
			kept += len(cue.Render())
		}
	}
	b.ReportMetric(float64(2*kept)/1e6, "MB-kept")
}
