// Package synth turns a list of notes into samples. Times are in seconds and
// pitches in hertz. A patch renders the same every time.
package synth

import (
	"math"
	"math/rand/v2"
)

// Rate is the number of samples in a second.
const Rate = 48000

// Everything passes through this band, which leaves no offset and no glare.
const lowestHz, highestHz = 35, 4200

// Note is one timbre, shaped by one envelope.
type Note struct {
	Timbre     Timbre
	Envelope   Envelope
	At, Length float64
	Hz         float64
	SlideTo    float64 // the pitch at the end; 0 holds it
	Gain       float64 // relative to the patch's other notes
}

// Patch is a whole sound.
type Patch struct {
	Notes []Note
	Room  Room
	Peak  float64 // of the loudest sample, as a share of full scale
}

// Render returns the patch as mono samples that start and end in silence.
func (p Patch) Render() []int16 { return quantise(p.mix(), p.Peak) }

// Loop returns the patch as a loop of the given length. Whatever sounds past
// the end is folded over the start, so there is no seam.
func (p Patch) Loop(length float64) []int16 {
	loop := make([]float32, samples(length))
	for i, x := range p.mix() {
		loop[i%len(loop)] += x
	}
	return quantise(loop, p.Peak)
}

func (p Patch) mix() []float32 {
	const settle = 0.03 // for the filters to ring out
	end := 0.0
	for _, note := range p.Notes {
		end = max(end, note.At+note.Length)
	}
	out := make([]float32, samples(end+p.Room.Tail+settle))
	noise := rand.New(rand.NewPCG(1, uint64(len(out))))
	for _, note := range p.Notes {
		note.addTo(out[samples(note.At):], noise)
	}

	reverb := p.Room.reverb()
	var floor, roof filter
	for i, dry := range out {
		_, _, x := floor.step(reverb(float64(dry)), lowestHz, flat)
		x, _, _ = roof.step(x, highestHz, flat)
		out[i] = float32(x * ramp(float64(len(out)-1-i)/(settle*Rate)))
	}
	return out
}

func (n Note) addTo(out []float32, noise *rand.Rand) {
	count := samples(n.Length)
	hz, slide := n.Hz, 1.0
	if n.SlideTo > 0 {
		slide = math.Pow(n.SlideTo/n.Hz, 1/float64(count))
	}
	next := n.Timbre(noise)
	for i := range count {
		out[i] += float32(n.Gain * n.Envelope(float64(i)/Rate, n.Length) * next(hz))
		hz *= slide
	}
}

func samples(seconds float64) int { return int(seconds * Rate) }

func quantise(wave []float32, peak float64) []int16 {
	loudest := 0.0
	for _, x := range wave {
		loudest = max(loudest, math.Abs(float64(x)))
	}
	out := make([]int16, len(wave))
	for i, x := range wave {
		out[i] = int16(math.Round(float64(x) / loudest * peak * math.MaxInt16))
	}
	return out
}
