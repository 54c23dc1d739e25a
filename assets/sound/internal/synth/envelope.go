package synth

import "math"

// Envelope is a note's level, from 0 to 1, at a time within its length.
// It is 0 at both ends.
type Envelope func(t, length float64) float64

// Struck starts at once and dies away.
func Struck(t, length float64) float64 {
	left := 1 - t/length
	return ramp(t/0.003) * left * left * left * left
}

// Blown eases in, holds and falls away.
func Blown(t, length float64) float64 {
	return ramp(t/0.04) * ramp(1.3*(1-t/length))
}

// Swell rises and falls. Noises that overlap by half add up to a steady level.
func Swell(t, length float64) float64 { return math.Sin(math.Pi * t / length) }

// Rising grows until just before its end.
func Rising(t, length float64) float64 {
	return t / length * t / length * ramp((length-t)/0.03)
}

// ramp eases from 0 to 1 as x does, and stays there.
func ramp(x float64) float64 {
	if x >= 1 {
		return 1
	}
	return x * x * (3 - 2*x)
}
