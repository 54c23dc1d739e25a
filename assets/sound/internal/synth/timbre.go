package synth

import (
	"math"
	"math/rand/v2"
)

// Timbre starts an oscillator. All of them are about equally loud.
type Timbre func(noise *rand.Rand) Oscillator

// Oscillator returns its next sample, given the pitch at that moment.
type Oscillator func(hz float64) float64

// Sine is a pure tone: a drum when it slides down, a bubble when it slides up.
func Sine(*rand.Rand) Oscillator {
	var p phase
	return func(hz float64) float64 { return math.Sin(2 * math.Pi * p.advance(hz)) }
}

// Chime is a tuned tone that starts bright and mellows.
func Chime(*rand.Rand) Oscillator { return modulated(2, 1.1, 0.25) }

// Iron is a clang whose overtones are out of tune, like a great bell's.
func Iron(*rand.Rand) Oscillator { return modulated(1.41, 1.8, 0.7) }

// modulated bends a sine's phase with another at ratio times its pitch, by a
// depth in radians that fades with the given time constant.
func modulated(ratio, depth, fade float64) Oscillator {
	var carrier, bend phase
	decay := math.Exp(-1 / (fade * Rate))
	return func(hz float64) float64 {
		depth *= decay
		return math.Sin(2*math.Pi*carrier.advance(hz) + depth*math.Sin(2*math.Pi*bend.advance(hz*ratio)))
	}
}

// Horn is two muffled sawtooth waves, slightly out of tune with each other.
func Horn(*rand.Rand) Oscillator {
	var lead, second phase
	var muffle filter
	return func(hz float64) float64 {
		low, _, _ := muffle.step(1.4*lead.saw(hz)+0.5*second.saw(hz*1.005), 300+2.5*hz, flat)
		return low
	}
}

// Wind is a broad band of noise around the pitch.
func Wind(noise *rand.Rand) Oscillator { return band(noise, 1.3) }

// Breath is a band of noise narrow enough to suggest a vowel or a knock on wood.
func Breath(noise *rand.Rand) Oscillator { return band(noise, 7) }

func band(noise *rand.Rand, resonance float64) Oscillator {
	var pass, soften filter
	return func(hz float64) float64 {
		_, x, _ := pass.step(2*noise.Float64()-1, hz, resonance)
		x, _, _ = soften.step(x, 2*hz, flat)
		return x * math.Sqrt(Rate/(4*hz*resonance)) // a lower band catches less of the noise
	}
}

// phase is a place in a cycle, from 0 to 1.
type phase float64

func (p *phase) advance(hz float64) float64 {
	if *p += phase(hz / Rate); *p >= 1 {
		*p--
	}
	return float64(*p)
}

// saw rounds off the sawtooth's jump, which would otherwise alias.
func (p *phase) saw(hz float64) float64 {
	at, step := p.advance(hz), hz/Rate
	after, before := max(0, 1-at/step), max(0, 1-(1-at)/step)
	return 2*at - 1 + after*after - before*before
}
