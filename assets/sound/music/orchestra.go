package music

import "emberdeep/assets/sound/internal/synth"

var (
	pure    = synth.Harmonics(1)
	soft    = synth.Harmonics(1, 0.28, 0.13, 0.04, 0.02)
	hollow  = synth.Harmonics(1, 0.05, 0.5, 0.08, 0.28, 0.05, 0.1, 0.02, 0.03)
	round   = synth.Harmonics(1, 0.75, 0.45, 0.24, 0.12, 0.06, 0.03)
	brassy  = synth.Harmonics(0.8, 1, 0.85, 0.65, 0.45, 0.3, 0.19, 0.11, 0.06, 0.03)
	bowed   = synth.Harmonics(1, 0.5, 0.36, 0.2, 0.17, 0.11, 0.08, 0.05, 0.035, 0.02, 0.012)
	rosined = synth.Harmonics(0.8, 0.9, 0.6, 0.42, 0.3, 0.26, 0.16, 0.15, 0.1, 0.09, 0.06, 0.05, 0.035, 0.025)
	vowel   = synth.Harmonics(1, 0.6, 0.3, 0.06, 0.02, 0.025, 0.05, 0.035, 0.01)
	pipes   = synth.Harmonics(1, 0.7, 0.3, 0.45, 0, 0.2, 0, 0.16)
	// twang is what a plucked string has beside its own pitch, and loses first.
	twang  = synth.Harmonics(0, 0, 0, 1, 0.8, 0.5, 0.45, 0.3, 0.2, 0.14, 0.08)
	body   = synth.Harmonics(0, 1, 0.5)
	wind   = synth.Noise(synth.Wind)
	breath = synth.Noise(synth.Breath)
)

// Those that hold a note. Two waves slightly out of tune sound like several players.
var (
	flute = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.06, Release: 0.45, Vibrato: 0.005, Partials: []synth.Partial{
		{Wave: soft, Ratio: 1, Gain: 1, Decay: 30, Pan: -0.1},
		{Wave: breath, Ratio: 2, Gain: 0.035, Pan: -0.1},
		{Wave: wind, Ratio: 3, Gain: 0.1, Decay: 0.25, Pan: -0.1},
	}}}
	reed = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.04, Release: 0.35, Vibrato: 0.002, Partials: []synth.Partial{
		{Wave: hollow, Ratio: 1, Gain: 1, Decay: 25, Pan: 0.1},
	}}}
	horn = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.06, Release: 0.5, Vibrato: 0.002, Partials: []synth.Partial{
		{Wave: round, Ratio: 1, Gain: 0.95, Decay: 25, Pan: -0.25},
		{Wave: round, Ratio: 1.003, Gain: 0.35, Decay: 25, Pan: 0.3},
	}}}
	brass = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.03, Release: 0.35, Vibrato: 0.002, Partials: []synth.Partial{
		{Wave: round, Ratio: 1, Gain: 0.7, Pan: 0.2},
		{Wave: brassy, Ratio: 1.002, Gain: 0.45, Decay: 5, Pan: -0.1},
		{Wave: brassy, Ratio: 0.997, Gain: 0.3, Decay: 2, Pan: 0.5},
	}}}
	fiddle = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.06, Release: 0.4, Vibrato: 0.007, Partials: []synth.Partial{
		{Wave: bowed, Ratio: 1, Gain: 1, Decay: 30, Pan: -0.15},
		{Wave: wind, Ratio: 4, Gain: 0.05, Decay: 0.3, Pan: -0.15},
	}}}
	cello = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.1, Release: 0.6, Vibrato: 0.006, Partials: []synth.Partial{
		{Wave: rosined, Ratio: 1, Gain: 1, Decay: 25, Pan: 0.25},
	}}}
	violins = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.4, Release: 1.5, Vibrato: 0.002, Partials: []synth.Partial{
		{Wave: bowed, Ratio: 0.997, Gain: 0.7, Pan: -0.75},
		{Wave: bowed, Ratio: 1.003, Gain: 0.7, Pan: 0.75},
	}}}
	// spiccato is strings in short, bouncing strokes.
	spiccato = &instrument{level: 3, Instrument: synth.Instrument{Attack: 0.012, Release: 0.2, Partials: []synth.Partial{
		{Wave: rosined, Ratio: 0.997, Gain: 0.7, Decay: 1.2, Pan: -0.6},
		{Wave: rosined, Ratio: 1.003, Gain: 0.7, Decay: 1.2, Pan: 0.6},
	}}}
	choir = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.25, Release: 1.2, Vibrato: 0.006, Partials: []synth.Partial{
		{Wave: vowel, Ratio: 0.996, Gain: 0.7, Pan: 0.7},
		{Wave: vowel, Ratio: 1.004, Gain: 0.7, Pan: -0.7},
	}}}
	organ = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.02, Release: 0.3, Partials: []synth.Partial{
		{Wave: pipes, Ratio: 1, Gain: 0.9, Pan: -0.35},
		{Wave: soft, Ratio: 2.003, Gain: 0.4, Pan: 0.5},
	}}}
	bass = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.08, Release: 0.6, Partials: []synth.Partial{
		{Wave: round, Ratio: 1, Gain: 1, Decay: 14},
	}}}
)

// Those that are plucked or struck.
var (
	harp = &instrument{level: 2, Instrument: synth.Instrument{Attack: 0.004, Release: 2, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 1, Decay: 3.5, Pan: -0.35},
		{Wave: body, Ratio: 1, Gain: 0.5, Decay: 1.6, Pan: -0.35},
		{Wave: twang, Ratio: 1, Gain: 0.16, Decay: 0.5, Pan: -0.35},
	}}}
	lute = &instrument{level: 4, Instrument: synth.Instrument{Attack: 0.003, Release: 0.9, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 0.8, Decay: 2.2, Pan: 0.35},
		{Wave: body, Ratio: 1, Gain: 0.75, Decay: 1.5, Pan: 0.35},
		{Wave: twang, Ratio: 1, Gain: 0.45, Decay: 0.7, Pan: 0.35},
	}}}
	pizzicato = &instrument{level: 6, Instrument: synth.Instrument{Attack: 0.005, Release: 0.5, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 1, Decay: 1.1},
		{Wave: body, Ratio: 1, Gain: 0.75, Decay: 0.6},
		{Wave: twang, Ratio: 1, Gain: 0.25, Decay: 0.25},
	}}}
	marimba = &instrument{level: 5, Instrument: synth.Instrument{Attack: 0.003, Release: 1.2, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 1, Decay: 1.2, Pan: 0.2},
		{Wave: pure, Ratio: 3.98, Gain: 0.3, Decay: 0.3, Pan: 0.2},
		{Wave: wind, Ratio: 2, Gain: 0.15, Decay: 0.05, Pan: 0.2},
	}}}
	bones = &instrument{level: 7, Instrument: synth.Instrument{Attack: 0.002, Release: 0.5, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 1, Decay: 0.4, Pan: -0.45},
		{Wave: pure, Ratio: 3.01, Gain: 0.45, Decay: 0.18, Pan: -0.45},
		{Wave: breath, Ratio: 3, Gain: 0.4, Decay: 0.06, Pan: -0.45},
	}}}
	glass = &instrument{level: 1, Instrument: synth.Instrument{Attack: 0.004, Release: 2.5, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 0.9, Decay: 4.5, Pan: 0.3},
		{Wave: pure, Ratio: 2.003, Gain: 0.3, Decay: 2.2, Pan: -0.3},
		{Wave: pure, Ratio: 4.01, Gain: 0.12, Decay: 0.7, Pan: 0.3},
	}}}
	bell = &instrument{level: 1, Instrument: synth.Instrument{Attack: 0.004, Release: 6, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 0.8, Decay: 6, Pan: -0.2},
		{Wave: pure, Ratio: 2.005, Gain: 0.6, Decay: 4.5, Pan: 0.3},
		{Wave: pure, Ratio: 2.99, Gain: 0.35, Decay: 3, Pan: -0.4},
		{Wave: pure, Ratio: 4.18, Gain: 0.22, Decay: 1.6, Pan: 0.4},
		{Wave: pure, Ratio: 5.43, Gain: 0.12, Decay: 0.9},
	}}}
)

// Percussion, which rings on however short its notes are.
var (
	drum = &instrument{level: 4, Instrument: synth.Instrument{Attack: 0.003, Drop: 0.7, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 1, Decay: 0.6},
		{Wave: pure, Ratio: 2.3, Gain: 0.45, Decay: 0.25},
		{Wave: wind, Ratio: 7, Gain: 0.35, Decay: 0.12},
	}}}
	timpani = &instrument{level: 3, Instrument: synth.Instrument{Attack: 0.004, Drop: 0.04, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 1, Decay: 1.6, Pan: -0.15},
		{Wave: pure, Ratio: 1.5, Gain: 0.5, Decay: 1.1, Pan: -0.15},
		{Wave: pure, Ratio: 1.98, Gain: 0.35, Decay: 0.8, Pan: -0.15},
		{Wave: wind, Ratio: 4, Gain: 0.35, Decay: 0.15, Pan: -0.15},
	}}}
	snare = &instrument{level: 5, Instrument: synth.Instrument{Attack: 0.002, Drop: 0.2, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 0.6, Decay: 0.14, Pan: 0.2},
		{Wave: wind, Ratio: 9, Gain: 0.9, Decay: 0.24, Pan: 0.2},
	}}}
	shaker = &instrument{level: 3, Instrument: synth.Instrument{Attack: 0.012, Partials: []synth.Partial{
		{Wave: wind, Ratio: 1, Gain: 1, Decay: 0.14, Pan: 0.55},
	}}}
	chain = &instrument{level: 3, Instrument: synth.Instrument{Attack: 0.006, Partials: []synth.Partial{
		{Wave: breath, Ratio: 1, Gain: 0.7, Decay: 0.4, Pan: -0.55},
		{Wave: breath, Ratio: 1.63, Gain: 0.6, Decay: 0.3, Pan: -0.3},
		{Wave: pure, Ratio: 1.21, Gain: 0.25, Decay: 0.25, Pan: -0.55},
	}}}
	anvil = &instrument{level: 3, Instrument: synth.Instrument{Attack: 0.002, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 0.7, Decay: 0.9, Pan: 0.45},
		{Wave: pure, Ratio: 2.76, Gain: 0.5, Decay: 0.5, Pan: 0.45},
		{Wave: pure, Ratio: 4.07, Gain: 0.25, Decay: 0.3, Pan: 0.45},
		{Wave: wind, Ratio: 3, Gain: 0.5, Decay: 0.05, Pan: 0.45},
	}}}
	woodblock = &instrument{level: 7, Instrument: synth.Instrument{Attack: 0.002, Drop: 0.05, Partials: []synth.Partial{
		{Wave: pure, Ratio: 1, Gain: 1, Decay: 0.1, Pan: -0.4},
		{Wave: breath, Ratio: 2.4, Gain: 0.5, Decay: 0.05, Pan: -0.4},
	}}}
	cymbal = &instrument{level: 0, Instrument: synth.Instrument{Attack: 0.006, Partials: []synth.Partial{
		{Wave: wind, Ratio: 1, Gain: 0.7, Decay: 2.2, Pan: -0.6},
		{Wave: wind, Ratio: 1.37, Gain: 0.7, Decay: 1.6, Pan: 0.6},
	}}}
)
