package sound

import (
	"slices"

	"emberdeep/assets/sound/internal/synth"
)

// The tuned cues are all in D, like the cave's drone, so that any two agree.
const (
	d2      = 73.42
	cSharp3 = 138.59
	d3      = 146.83
	dSharp3 = 155.56
	f3      = 174.61
	a3      = 220.00
	d4      = 293.66
	e4      = 329.63
	fSharp4 = 369.99
	a4      = 440.00
	d5      = 587.33
	e5      = 659.26
	f5      = 698.46
	fSharp5 = 739.99
	a5      = 880.00
)

// reveal is how many seconds a summoning gathers before its demon appears.
const reveal = 1.5

var (
	nook   = synth.Room{Tail: 0.16, Wet: 0.5} // for battle, where cues overlap
	hall   = synth.Room{Tail: 0.8, Wet: 0.6}
	cavern = synth.Room{Tail: 1.4, Wet: 0.8}
)

// run plays a note at each pitch in turn, gap seconds apart. With no gap it is a chord.
func run(note synth.Note, gap float64, pitches ...float64) []synth.Note {
	var notes []synth.Note
	for _, note.Hz = range pitches {
		notes = append(notes, note)
		note.At += gap
	}
	return notes
}

var patches = [Count]synth.Patch{
	// A tap on wood.
	Click: {Peak: 0.25, Notes: []synth.Note{
		{Timbre: synth.Sine, Envelope: synth.Struck, Length: 0.05, Hz: 520, SlideTo: 380, Gain: 1},
		{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.02, Hz: 1300, Gain: 0.4},
	}},
	// Two dull grunts.
	Refuse: {Peak: 0.35, Notes: run(
		synth.Note{Timbre: synth.Horn, Envelope: synth.Struck, Length: 0.16, Gain: 1}, 0.1, d3, cSharp3,
	)},
	// Parchment sliding up.
	Lift: {Peak: 0.22, Notes: []synth.Note{
		{Timbre: synth.Wind, Envelope: synth.Swell, Length: 0.09, Hz: 600, SlideTo: 1500, Gain: 0.7},
		{Timbre: synth.Sine, Envelope: synth.Struck, At: 0.02, Length: 0.09, Hz: 300, SlideTo: 440, Gain: 0.8},
	}},
	// A slab set down.
	Place: {Peak: 0.36, Room: nook, Notes: []synth.Note{
		{Timbre: synth.Sine, Envelope: synth.Struck, Length: 0.11, Hz: 260, SlideTo: 130, Gain: 1},
		{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.05, Hz: 800, SlideTo: 400, Gain: 0.7},
	}},
	// A thud with a slap on it.
	Hit: {Peak: 0.55, Room: nook, Notes: []synth.Note{
		{Timbre: synth.Sine, Envelope: synth.Struck, Length: 0.14, Hz: 240, SlideTo: 80, Gain: 1},
		{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.11, Hz: 1300, SlideTo: 350, Gain: 1.3},
	}},
	// A deep drum, iron and rubble.
	Heavy: {Peak: 0.8, Room: nook, Notes: []synth.Note{
		{Timbre: synth.Sine, Envelope: synth.Struck, Length: 0.28, Hz: 150, SlideTo: 42, Gain: 1},
		{Timbre: synth.Iron, Envelope: synth.Struck, Length: 0.18, Hz: 170, SlideTo: 120, Gain: 0.4},
		{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.24, Hz: 900, SlideTo: 160, Gain: 1.2},
	}},
	// A falling whistle.
	Shoot: {Peak: 0.36, Room: nook, Notes: []synth.Note{
		{Timbre: synth.Breath, Envelope: synth.Blown, Length: 0.17, Hz: 1500, SlideTo: 500, Gain: 1},
		{Timbre: synth.Chime, Envelope: synth.Struck, Length: 0.16, Hz: 620, SlideTo: 240, Gain: 0.7},
	}},
	// Fire catching.
	Blaze: {Peak: 0.55, Room: nook, Notes: []synth.Note{
		{Timbre: synth.Wind, Envelope: synth.Blown, Length: 0.3, Hz: 300, SlideTo: 1100, Gain: 1},
		{Timbre: synth.Wind, Envelope: synth.Blown, Length: 0.28, Hz: 200, SlideTo: 90, Gain: 0.8},
	}},
	// Three bubbles.
	Poison: {Peak: 0.3, Room: nook, Notes: []synth.Note{
		{Timbre: synth.Sine, Envelope: synth.Struck, Length: 0.09, Hz: 210, SlideTo: 480, Gain: 1},
		{Timbre: synth.Sine, Envelope: synth.Struck, At: 0.06, Length: 0.08, Hz: 300, SlideTo: 640, Gain: 0.8},
		{Timbre: synth.Sine, Envelope: synth.Struck, At: 0.13, Length: 0.1, Hz: 180, SlideTo: 420, Gain: 0.9},
	}},
	// A soft rising fifth.
	Heal: {Peak: 0.3, Room: nook, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Sine, Envelope: synth.Blown, Length: 0.22, Gain: 1}, 0.07, a4, e5),
		[]synth.Note{
			{Timbre: synth.Breath, Envelope: synth.Swell, Length: 0.28, Hz: 900, SlideTo: 1400, Gain: 0.2},
		},
	)},
	// Twigs snapping.
	Thorns: {Peak: 0.4, Room: nook, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.04, Gain: 1}, 0.035, 1700, 1200, 1500),
		[]synth.Note{
			{Timbre: synth.Iron, Envelope: synth.Struck, Length: 0.12, Hz: 330, SlideTo: 280, Gain: 0.4},
		},
	)},
	// A groan sinking into dust.
	Death: {Peak: 0.55, Room: nook, Notes: []synth.Note{
		{Timbre: synth.Horn, Envelope: synth.Blown, Length: 0.36, Hz: 190, SlideTo: 62, Gain: 1},
		{Timbre: synth.Wind, Envelope: synth.Blown, Length: 0.38, Hz: 700, SlideTo: 140, Gain: 0.6},
	}},
	// Horns climb to a major chord.
	Victory: {Peak: 0.65, Room: hall, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Horn, Envelope: synth.Blown, Length: 0.2, Gain: 0.8}, 0.13, a3, d4),
		run(synth.Note{Timbre: synth.Horn, Envelope: synth.Blown, At: 0.28, Length: 0.85, Gain: 0.55}, 0, d3, a3, fSharp4, a4),
		[]synth.Note{
			{Timbre: synth.Sine, Envelope: synth.Struck, At: 0.28, Length: 0.4, Hz: 130, SlideTo: 55, Gain: 1.2},
		},
	)},
	// A bell tolls, and horns sink.
	Defeat: {Peak: 0.65, Room: cavern, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Horn, Envelope: synth.Blown, At: 0.1, Length: 0.55, Gain: 0.5}, 0.4, a3, f3),
		run(synth.Note{Timbre: synth.Horn, Envelope: synth.Blown, At: 0.9, Length: 1.2, Gain: 0.45}, 0, d3, d2),
		[]synth.Note{
			{Timbre: synth.Iron, Envelope: synth.Struck, Length: 2, Hz: d3, Gain: 1},
		},
	)},
	// A seal is pressed, and a gong answers.
	Pact: {Peak: 0.55, Room: hall, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Iron, Envelope: synth.Struck, At: 0.03, Length: 1.1, Gain: 0.5}, 0, d3, a3),
		[]synth.Note{
			{Timbre: synth.Sine, Envelope: synth.Struck, Length: 0.2, Hz: 170, SlideTo: 60, Gain: 1},
			{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.35, Hz: 1100, SlideTo: 400, Gain: 0.4},
		},
	)},
	// Steps up into the open air.
	Extract: {Peak: 0.55, Room: hall, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Chime, Envelope: synth.Struck, Length: 0.8, Gain: 0.7}, 0.11, d4, e4, fSharp4, a4, d5),
		run(synth.Note{Timbre: synth.Horn, Envelope: synth.Swell, Length: 1.3, Gain: 0.22}, 0, d3, a3),
		[]synth.Note{
			{Timbre: synth.Wind, Envelope: synth.Swell, Length: 1.1, Hz: 300, SlideTo: 1200, Gain: 0.15},
		},
	)},
	// An anvil, and a spark.
	Train: {Peak: 0.45, Room: hall, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Chime, Envelope: synth.Struck, At: 0.07, Length: 0.45, Gain: 0.6}, 0.07, a4, d5),
		[]synth.Note{
			{Timbre: synth.Iron, Envelope: synth.Struck, Length: 0.35, Hz: a3, Gain: 0.8},
			{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.05, Hz: 1400, Gain: 0.6},
		},
	)},
	// A hum gathers, and breaks as the demon appears.
	Summon: {Peak: 0.75, Room: cavern, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Chime, Envelope: synth.Struck, At: reveal, Length: 1.3, Gain: 0.45}, 0.04, d4, a4, d5, f5),
		[]synth.Note{
			{Timbre: synth.Horn, Envelope: synth.Swell, Length: reveal, Hz: d2, Gain: 0.25},
			{Timbre: synth.Horn, Envelope: synth.Rising, Length: reveal, Hz: d3, SlideTo: a3, Gain: 0.5},
			{Timbre: synth.Breath, Envelope: synth.Rising, Length: reveal, Hz: 250, SlideTo: 1400, Gain: 0.5},
			{Timbre: synth.Sine, Envelope: synth.Struck, At: reveal, Length: 0.6, Hz: 140, SlideTo: 40, Gain: 1.3},
			{Timbre: synth.Wind, Envelope: synth.Struck, At: reveal, Length: 0.7, Hz: 1200, SlideTo: 200, Gain: 0.7},
		},
	)},
	// A horn call, crowned with chimes.
	Fanfare: {Peak: 0.6, Room: hall, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Horn, Envelope: synth.Blown, Length: 0.16, Gain: 0.8}, 0.12, d4, d4, fSharp4),
		run(synth.Note{Timbre: synth.Horn, Envelope: synth.Blown, At: 0.38, Length: 0.8, Gain: 0.55}, 0, d3, d4, a4),
		run(synth.Note{Timbre: synth.Chime, Envelope: synth.Struck, At: 0.38, Length: 0.8, Gain: 0.4}, 0.09, d5, fSharp5, a5),
	)},
	// Two chimes, upwards.
	Right: {Peak: 0.42, Room: hall, Notes: run(
		synth.Note{Timbre: synth.Chime, Envelope: synth.Struck, Length: 0.45, Gain: 1}, 0.1, a4, d5,
	)},
	// Two horns, down a tritone.
	Wrong: {Peak: 0.45, Room: hall, Notes: []synth.Note{
		{Timbre: synth.Horn, Envelope: synth.Blown, Length: 0.18, Hz: a3, Gain: 1},
		{Timbre: synth.Horn, Envelope: synth.Blown, At: 0.16, Length: 0.4, Hz: dSharp3, SlideTo: d3, Gain: 1},
	}},
	// Bone bouncing to rest.
	Dice: {Peak: 0.4, Room: nook, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Breath, Envelope: synth.Struck, At: 0.32, Length: 0.03, Gain: 0.4}, 0.03, 1150, 1000),
		[]synth.Note{
			{Timbre: synth.Breath, Envelope: synth.Struck, Length: 0.05, Hz: 1100, Gain: 1},
			{Timbre: synth.Breath, Envelope: synth.Struck, At: 0.11, Length: 0.05, Hz: 850, Gain: 0.9},
			{Timbre: synth.Breath, Envelope: synth.Struck, At: 0.2, Length: 0.04, Hz: 1250, Gain: 0.7},
			{Timbre: synth.Breath, Envelope: synth.Struck, At: 0.27, Length: 0.04, Hz: 950, Gain: 0.6},
		},
	)},
	// A boot on grit.
	Step: {Peak: 0.2, Notes: []synth.Note{
		{Timbre: synth.Sine, Envelope: synth.Struck, Length: 0.07, Hz: 150, SlideTo: 85, Gain: 0.7},
		{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.08, Hz: 600, SlideTo: 300, Gain: 1},
	}},
	// A swish.
	Miss: {Peak: 0.25, Notes: []synth.Note{
		{Timbre: synth.Wind, Envelope: synth.Swell, Length: 0.16, Hz: 1400, SlideTo: 400, Gain: 1},
	}},
	// Coins in a purse.
	Loot: {Peak: 0.35, Room: nook, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Chime, Envelope: synth.Struck, Length: 0.2, Gain: 1}, 0.05, d5, a5, fSharp5),
		[]synth.Note{
			{Timbre: synth.Wind, Envelope: synth.Struck, Length: 0.06, Hz: 1500, Gain: 0.4},
		},
	)},
	// Vowels with no speaker, over a sour drone.
	Whisper: {Peak: 0.35, Room: cavern, Notes: slices.Concat(
		run(synth.Note{Timbre: synth.Sine, Envelope: synth.Swell, Length: 1.1, Gain: 0.2}, 0, d3, dSharp3),
		[]synth.Note{
			{Timbre: synth.Breath, Envelope: synth.Swell, Length: 0.45, Hz: 700, SlideTo: 1100, Gain: 1},
			{Timbre: synth.Breath, Envelope: synth.Swell, At: 0.1, Length: 0.4, Hz: 1900, SlideTo: 1400, Gain: 0.5},
			{Timbre: synth.Breath, Envelope: synth.Swell, At: 0.4, Length: 0.6, Hz: 1000, SlideTo: 450, Gain: 1},
			{Timbre: synth.Breath, Envelope: synth.Swell, At: 0.45, Length: 0.5, Hz: 1500, SlideTo: 2000, Gain: 0.4},
		},
	)},
}
