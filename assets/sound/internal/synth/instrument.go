package synth

import (
	"math"
	"slices"
)

// BlockLength is the number of samples that instruments play at once. Notes start between blocks.
const BlockLength = Rate / 500

const (
	blockTime = float64(BlockLength) / Rate
	inaudible = 2e-4 // of a note's own level
)

// Stereo is one sample for each ear.
type Stereo struct{ Left, Right float32 }

// Block is a stretch of stereo sound.
type Block [BlockLength]Stereo

// Instrument is a sound that is played as it is heard, where a [Patch] is rendered beforehand.
type Instrument struct {
	Partials []Partial
	Attack   float64
	Release  float64 // how long it takes to fall by 60 dB once a note ends
	Vibrato  float64 // as a share of the pitch; it sets in as a note is held
	Drop     float64 // how far above its pitch a note starts, as a share of it: a drum's skin
}

// Partial is one of the waves that make up an instrument.
type Partial struct {
	Wave  Wave
	Ratio float64 // of its pitch to the note's
	Gain  float64
	Decay float64 // how long it takes to fall by 60 dB; 0 holds it
	Pan   float64 // from -1, left, to 1
}

// Band is the notes that are sounding. The zero Band is silent.
type Band struct {
	tones  []tone
	struck uint32 // notes so far
}

// tone is one partial of one note.
type tone struct {
	instrument  *Instrument
	table       *table
	phase       uint32  // in the table, as a share of 1<<32
	step        float64 // of the phase, in a sample
	age, length float64
	gain        Stereo

	// The first of each pair is multiplied by the second in every block.
	level, decay  float64
	bend, slacken float64
	release       float64
	last          float32 // the envelope at the end of the last block
}

// Strike starts a note.
func (b *Band) Strike(instrument *Instrument, hz, length, gain float64) {
	b.struck++
	for _, p := range instrument.Partials {
		t, angle := p.Wave(), (p.Pan+1)*math.Pi/4
		b.tones = append(b.tones, tone{
			instrument: instrument, table: t, length: length,
			// Each note starts at another place in its waves, and partials of one pitch at the same.
			phase: b.struck * 2654435761 * uint32(p.Ratio*1000),
			step:  hz * p.Ratio / t.cycles / Rate * (1 << 32),
			gain:  Stereo{float32(gain * p.Gain * math.Cos(angle)), float32(gain * p.Gain * math.Sin(angle))},
			level: 1, decay: falling(p.Decay), release: falling(instrument.Release),
			bend: instrument.Drop, slacken: falling(0.2),
		})
	}
}

// falling returns what to multiply by in each block to lose 60 dB in a time, or nothing in 0.
func falling(seconds float64) float64 {
	if seconds == 0 {
		return 1
	}
	return math.Pow(0.001, blockTime/seconds)
}

// AddTo plays the next block over what is there.
func (b *Band) AddTo(out *Block) {
	ended := false
	for i := range b.tones {
		b.tones[i].addTo(out)
		ended = ended || b.tones[i].level < inaudible
	}
	if ended {
		b.tones = slices.DeleteFunc(b.tones, func(t tone) bool { return t.level < inaudible })
	}
}

func (t *tone) addTo(out *Block) {
	const vibratoHz, vibratoOnset = 5.2, 0.6
	t.age += blockTime
	if t.level *= t.decay; t.age > t.length {
		t.level *= t.release
	}
	t.bend *= t.slacken
	pitch := 1 + t.bend
	if depth := t.instrument.Vibrato; depth > 0 {
		pitch += depth * ramp(t.age/vibratoOnset) * math.Sin(2*math.Pi*vibratoHz*t.age)
	}
	envelope := t.last
	t.last = float32(t.level * ramp(t.age/t.instrument.Attack))
	slope := (t.last - envelope) / BlockLength

	samples, shift := t.table.samples, (32-t.table.bits)&31
	fraction, unit := uint32(1)<<shift-1, 1/float32(uint32(1)<<shift)
	phase, step, gain := t.phase, uint32(t.step*pitch), t.gain
	for i := range out {
		at := int(phase >> shift)
		after, before := samples[at+1], samples[at]
		x := (before + (after-before)*float32(phase&fraction)*unit) * envelope
		out[i].Left += x * gain.Left
		out[i].Right += x * gain.Right
		phase += step
		envelope += slope
	}
	t.phase = phase
}
