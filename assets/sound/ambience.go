package sound

import (
	"math/rand/v2"
	"slices"

	"emberdeep/assets/sound/internal/synth"
)

// loopLength is in seconds: long enough that the ear loses track of the crackles.
const loopLength = 20.0

// Ambience synthesises a fire crackling over the drone of a cave. It loops without a seam.
func Ambience() Clip {
	patch := synth.Patch{Peak: 0.6, Room: synth.Room{Tail: 1.2, Wet: 0.35}, Notes: slices.Concat(
		// The drone's notes come and go at different rates, so its chord keeps shifting.
		bed(synth.Note{Timbre: synth.Sine, Hz: 73.4, Gain: 0.07}, 2),
		bed(synth.Note{Timbre: synth.Sine, Hz: 110.1, Gain: 0.04}, 3),
		bed(synth.Note{Timbre: synth.Breath, Hz: d3, Gain: 0.1}, 4),
		bed(synth.Note{Timbre: synth.Wind, Hz: 200, SlideTo: 420, Gain: 0.06}, 5), // the flames
		crackles(),
	)}
	return patch.Loop(loopLength)
}

// bed fills the loop with swells of a note, each overlapping the next by half.
func bed(note synth.Note, swells int) []synth.Note {
	gap := loopLength / float64(swells)
	note.Envelope, note.Length = synth.Swell, 2*gap
	return run(note, gap, slices.Repeat([]float64{note.Hz}, swells)...)
}

// crackles scatters short bursts of ticks, most of them faint.
func crackles() []synth.Note {
	chance := rand.New(rand.NewPCG(3, 7))
	between := func(low, high float64) float64 { return low + (high-low)*chance.Float64() }
	var notes []synth.Note
	for range 5 * int(loopLength) {
		at, force := between(0, loopLength), chance.Float64()
		for range 1 + chance.IntN(3) {
			notes = append(notes, synth.Note{
				Timbre: synth.Wind, Envelope: synth.Struck,
				At: at, Length: between(0.008, 0.03), Hz: between(800, 2600), Gain: 0.1 + 0.7*force*force*force,
			})
			at += between(0.01, 0.07)
		}
	}
	return notes
}
