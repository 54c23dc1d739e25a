package synth

import (
	"math"
	"math/rand/v2"
	"sync"
)

// Wave is a repeating shape, worked out when it is first played. All are equally loud.
type Wave func() *table

// table holds a wave's samples, and then its first again, to interpolate towards.
type table struct {
	samples []float32
	bits    uint    // there are 1<<bits samples
	cycles  float64 // of the note's pitch, in all of them
}

// Harmonics is a tone with the given levels at 1, 2, 3 and more times its pitch.
func Harmonics(levels ...float64) Wave {
	return sync.OnceValue(func() *table {
		const bits = 10
		wave := make([]float64, 1<<bits)
		for k, level := range levels {
			lag := float64(k * k) // keeps the harmonics from peaking together
			for i := range wave {
				wave[i] += level * math.Sin(2*math.Pi*float64((k+1)*i)/(1<<bits)+lag)
			}
		}
		return newTable(wave, bits, 1)
	})
}

// Noise is a loop of a noisy timbre, whose band follows the note's pitch.
func Noise(timbre Timbre) Wave {
	return sync.OnceValue(func() *table {
		const bits, cycles = 15, 1 << 10
		wave, source := make([]float64, 1<<bits), new(rand.PCG)
		next := timbre(rand.New(source))
		for range 2 { // the second pass starts with the filters as it will leave them, so there is no seam
			source.Seed(5, 11)
			for i := range wave {
				wave[i] = next(Rate * cycles / (1 << bits))
			}
		}
		return newTable(wave, bits, cycles)
	})
}

func newTable(wave []float64, bits uint, cycles float64) *table {
	power := 0.0
	for _, x := range wave {
		power += x * x / float64(len(wave))
	}
	t := &table{samples: make([]float32, len(wave)+1), bits: bits, cycles: cycles}
	for i := range t.samples {
		t.samples[i] = float32(wave[i%len(wave)] / math.Sqrt(power))
	}
	return t
}
