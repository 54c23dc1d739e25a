package music

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"emberdeep/assets/sound/internal/synth"
)

// score is a theme as it is written.
type score struct {
	tempo float64 // beats in a minute
	beats int     // in a bar
	// levels, in dB, bring the whole to the same loudness as the other themes, at each heat.
	levels [heatCount]float64
	// fromTheTop means that it always starts at its beginning, not where it was left.
	fromTheTop bool
	form       []section
}

// section is as long as its line of chords. A shorter part repeats to fill it.
type section struct {
	chords             string
	key                int // semitones by which its chords and tunes are moved
	calm, fight, peril parts
}

type parts []part

type part struct {
	instrument *instrument
	line       string
	level      float64 // in dB
	register   string  // the lowest note of a figure; a tune has none
	octaves    int
}

// sings returns the part of a tune, which names its notes.
func (i *instrument) sings(tune string, level float64) part {
	return part{instrument: i, line: tune, level: level}
}

// plays returns the part of a figure, which takes its notes from the chords, from a register upwards.
func (i *instrument) plays(figure, register string, level float64) part {
	return part{instrument: i, line: figure, level: level, register: register}
}

// octave moves a tune up, or down.
func (p part) octave(by int) part {
	p.octaves += by
	return p
}

// piece is a score as it is played. Its times are in seconds.
type piece struct {
	notes      []note    // in order of time
	sections   []float64 // when each starts
	length     float64
	gains      [heatCount]float64
	fromTheTop bool
}

type note struct {
	instrument       *instrument
	at, length, gain float64
	pitch            pitch
	heat             Heat
}

func (s score) compile() (*piece, error) {
	p := &piece{fromTheTop: s.fromTheTop}
	for heat, level := range s.levels {
		p.gains[heat] = gainOf(level)
	}
	bar, touch := 60*float64(s.beats)/s.tempo, rand.New(rand.NewPCG(1, 2))
	for i, section := range s.form {
		notes, bars, err := section.notes(s.beats)
		if err != nil {
			return nil, fmt.Errorf("section %d: %w", i+1, err)
		}
		for _, n := range notes {
			// No player is exact: the first beat is leant on, and every note is a little late, loud or soft.
			if n.at != math.Floor(n.at) {
				n.gain *= 0.85
			}
			n.gain *= 0.93 + 0.14*touch.Float64()
			n.at, n.length = p.length+n.at*bar+0.008*touch.Float64(), n.length*bar
			p.notes = append(p.notes, n)
		}
		p.sections = append(p.sections, p.length)
		p.length += float64(bars) * bar
	}
	slices.SortStableFunc(p.notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	return p, nil
}

// notes returns a section's notes, timed in bars, and its length.
func (s section) notes(beats int) (notes []note, bars int, err error) {
	changes, bars, err := readChords(s.chords, beats, s.key)
	if err != nil {
		return nil, 0, err
	}
	for heat, layer := range [heatCount]parts{s.calm, s.fight, s.peril} {
		for _, p := range layer {
			steps, length, err := readLine(p.line, beats)
			if err != nil {
				return nil, 0, err
			}
			if bars%length != 0 {
				return nil, 0, fmt.Errorf("%q has %d bars, which do not fill %d", p.line, length, bars)
			}
			for start := 0; start < bars; start += length {
				for _, step := range steps {
					step.from, step.to = step.from+float64(start), step.to+float64(start)
					played, err := p.notes(step, changes, s.key)
					if err != nil {
						return nil, 0, err
					}
					for _, n := range played {
						n.instrument, n.heat, n.gain = p.instrument, Heat(heat), n.gain*gainOf(p.level+p.instrument.level)
						notes = append(notes, n)
					}
				}
			}
		}
	}
	return notes, bars, nil
}

// notes returns what one step of a part plays. A figure that is held over a change of chord is played anew.
func (p part) notes(s step, changes []change, key int) (notes []note, err error) {
	if p.register == "" {
		written, err := readPitch(s.word)
		return []note{{at: s.from, length: s.to - s.from, gain: 1, pitch: written + pitch(key+octave*p.octaves)}}, err
	}
	register, err := readPitch(p.register)
	if err != nil {
		return nil, err
	}
	for _, c := range changes {
		from, to := max(s.from, c.from), min(s.to, c.to)
		if to-from < 1e-9 {
			continue
		}
		for _, sign := range s.word {
			n := note{at: from, length: to - from, gain: 1}
			if n.pitch, err = c.pick(sign, register); err != nil {
				return nil, err
			}
			if sign == softHit {
				n.gain = 0.45
			}
			notes = append(notes, n)
		}
	}
	return notes, nil
}

func gainOf(decibels float64) float64 { return math.Pow(10, decibels/20) }

// instrument is a sound, with the level in dB that makes it about as loud as the others.
type instrument struct {
	synth.Instrument
	level float64
}
