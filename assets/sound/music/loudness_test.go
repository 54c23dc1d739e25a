package music

import (
	"math"
	"slices"
	"testing"

	"emberdeep/assets/sound/internal/synth"
)

// recording is stereo sound, left and right by turns.
type recording []float32

func record(p *Player, seconds float64) recording {
	r := make(recording, 2*int(seconds*synth.Rate))
	for i := 0; i < len(r); i += 2 {
		left, right := p.Next()
		r[i], r[i+1] = float32(left), float32(right)
	}
	return r
}

func (r recording) peak() float64 { return float64(max(slices.Max(r), -slices.Min(r))) }

// jolt returns the sharpest corner in the wave. A click is one.
func (r recording) jolt() (sharpest float64) {
	for i := 4; i < len(r); i++ {
		sharpest = max(sharpest, math.Abs(float64(r[i]-2*r[i-2]+r[i-4])))
	}
	return sharpest
}

// loudness is in LUFS, by ITU-R BS.1770 without its gates, which sound with no silences does not need.
func (r recording) loudness() float64 {
	type biquad struct{ b0, b1, b2, a1, a2, z1, z2 float64 }
	energy := 0.0
	for side := range 2 {
		weighting := [...]biquad{
			{b0: 1.53512485958697, b1: -2.69169618940638, b2: 1.19839281085285, a1: -1.69065929318241, a2: 0.73248077421585},
			{b0: 1, b1: -2, b2: 1, a1: -1.99004745483398, a2: 0.99007225036621},
		}
		for i := side; i < len(r); i += 2 {
			x := float64(r[i])
			for j := range weighting {
				f := &weighting[j]
				y := f.b0*x + f.z1
				f.z1, f.z2, x = f.b1*x-f.a1*y+f.z2, f.b2*x-f.a2*y, y
			}
			energy += x * x
		}
	}
	return -0.691 + 10*math.Log10(energy/float64(len(r)/2))
}

func TestTheMeterReadsTheStandardsTone(t *testing.T) {
	tone := make(recording, 2*synth.Rate)
	for i := 0; i < len(tone); i += 2 {
		tone[i] = float32(math.Sin(2 * math.Pi * 997 * float64(i/2) / synth.Rate))
	}
	if got := tone.loudness(); math.Abs(got+3.01) > 0.05 {
		t.Errorf("a full tone in one ear is %.2f LUFS, want -3.01", got)
	}
}
