package music

// victory is a fanfare, and then the camp's tune as a procession in D major.
func victory() score {
	const (
		fanfareChords = "D | Bb C | D | A"
		fanfare       = `d4 - - d4 d4 d4 a4 - - - - - | bb4 - - bb4 a4 bb4 c5 - - g4 - c5 |
			d5 - - - - - a4 f#4 a4 d5 - - | e5 - - .`

		verseChords = "D | D/F# | A | G | Bm | F#m | G | A"
		verse       = `a4 - - - - - d5 e5 | f#5 - - e5 d5 - a4 - | e5 - - d5 c#5 - a4 - | d5 - b4 . |
			f#4 - - - - - b4 c#5 | c#5 - - b4 a4 - f#4 - | g4 - - a4 b4 - d5 - | a4 - - .`

		answerChords = "D | D/F# | A | G | Bm | Em | Asus A | D"
		answer       = `a4 - - - - - d5 e5 | f#5 - - g5 a5 - f#5 - | e5 - - c#5 a4 - c#5 - | d5 - g5 - |
			f#5 - - d5 b4 - d5 - | g4 b4 e5 g5 | e5 - - d5 c#5 - e5 - | d5 - - .`
		underAnswer = "f#4 d4 | a3 d4 | c#4 e4 | b3 d4 | d4 f#4 | e4 b3 | a3 g4 | f#4"

		climbChords = "G | A/G | F#m | Bm | Em | A | Bb | C"
		climb       = `b4 d5 g5 - | e5 - - d5 c#5 - a4 - | a4 c#5 f#5 - | d5 - - c#5 b4 - f#4 - |
			g4 b4 e5 - | c#5 - - d5 e5 - a4 - | d5 f5 | e5 g5`

		dawnChords = "Bm | G | D | A | Bm | G | Em | A"
		dawn       = `d4 f#4 | g4 - - f#4 e4 - d4 - | f#4 a3 | c#4 - - . |
			d4 - f#4 b4 | b4 - - a4 g4 - d4 - | e4 g4 | e4 - - .`
	)
	ground, light := bass.plays("B - - F", "d2", -8), violins.plays("123", "a3", -15)
	sweep, peal := harp.plays("1 2 3 4 5 4 3 2", "f#3", -9), glass.plays("4 3 2 1", "d5", -13)
	march, drums := snare.plays("x . . o x . o o", "a3", -18), timpani.plays("B . . . | B . . . . . F F", "e2", -7)
	crash := cymbal.plays("x | . | . | .", "a7", -17)
	return score{tempo: 100, beats: 4, fromTheTop: true, levels: [...]float64{-18.7, -18.7, -18.7}, form: []section{
		{chords: fanfareChords, calm: parts{brass.sings(fanfare, -1), horn.plays("123", "d3", -12), ground, drums, crash}},
		{chords: verseChords, calm: parts{horn.sings(verse, -1).octave(-1), peal, light, ground, march}},
		{chords: answerChords, calm: parts{brass.sings(answer, -2), sweep, light, ground, march, drums}},
		{chords: climbChords, calm: parts{fiddle.sings(climb, -3), horn.plays("2", "f#3", -9), sweep, ground}},
		{chords: dawnChords, calm: parts{cello.sings(dawn, -2), harp.plays(". 1 2 3", "a4", -9), choir.plays("123", "f#3", -16), ground}},
		{chords: verseChords, calm: parts{flute.sings(verse, -2), sweep, ground}},
		{chords: climbChords, calm: parts{choir.sings(climb, -3), peal, light, ground, march}},
		{chords: answerChords, calm: parts{brass.sings(answer, -2), horn.sings(underAnswer, -8), peal, ground, march, drums, crash}},
	}}
}
