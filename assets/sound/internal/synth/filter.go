package synth

import "math"

// flat is the resonance at which a filter has no peak.
const flat = math.Sqrt2 / 2

// filter is a two-pole state-variable filter. It stays stable while its pitch moves.
type filter struct{ band, low float64 }

// step returns what lies below, around and above hz, which is well under Rate/2.
func (f *filter) step(x, hz, resonance float64) (low, band, high float64) {
	g := math.Pi * hz / Rate
	high = (x - (1/resonance+g)*f.band - f.low) / (1 + g/resonance + g*g)
	band = g*high + f.band
	low = g*band + f.low
	f.band, f.low = band+g*high, low+g*band
	return low, band, high
}
