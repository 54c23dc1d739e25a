package music

// camp is a slow waltz in D minor, for flute and harp. Its tune comes back in the major, as the victory's.
func camp() score {
	const (
		verseChords = "Dm | F | C | G | Bb | F | Gm | A"
		verse       = `a4 - - - d5 e5 | f5 - - e5 c5 - | e5 - - d5 c5 - | d5 - b4 |
			f4 - - - bb4 c5 | c5 - - bb4 a4 - | g4 - - a4 bb4 - | a4 - .`
		underVerse = "f3 | a3 | g3 | b3 | d4 | c4 | bb3 | c#4"

		answerChords = "Dm | F | C | G | Bb | Gm | Asus - A | Dm"
		answer       = `a4 - - - d5 e5 | f5 - - g5 a5 - | g5 - - e5 c5 - | d5 - g5 |
			f5 - - d5 bb4 - | g4 bb4 d5 | e5 - - d5 c#5 - | d5 - .`
		underAnswer = "d4 | c4 | e4 - c4 | b3 | d4 | bb3 | a3 - g3 | f3"

		bridgeChords = "Bb | C | Am | Dm | Gm | C | F | A7"
		bridge       = `d5 f5 bb5 | g5 - - f5 e5 - | c5 e5 a5 | f5 - - e5 d5 - |
			bb4 d5 g5 | e5 - - d5 c5 - | a4 c5 f5 | e5 - .`

		hushChords = "Gm | Dm/F | Bb | F | Gm | Dm | Bb | A"
		hush       = `bb3 - d4 | a3 - - g3 f3 - | f3 bb3 d4 | c4 - . |
			d4 - g4 | f4 - - e4 d4 - | d4 - - c4 bb3 - | a3 - .`
	)
	rolling, waltz := harp.plays("1 2 3 4 3 2", "f3", -7), lute.plays(". 123 123", "a3", -15)
	ground, glow := harp.plays("B", "d2", -2), violins.plays("123", "a3", -17)
	return score{tempo: 84, beats: 3, levels: [...]float64{-19.2, -19.2, -19.2}, form: []section{
		{chords: "Dm | Bb/D | Gm/D | Asus - A", calm: parts{rolling, ground, glow, glass.sings(". a5 . | . f5 . | . d5 . | e5 - .", -6)}},
		{chords: verseChords, calm: parts{flute.sings(verse, -2), rolling, ground}},
		{chords: answerChords, calm: parts{flute.sings(answer, -2), rolling, ground, glow}},
		{chords: bridgeChords, calm: parts{fiddle.sings(bridge, -3), waltz, ground, glow}},
		{chords: answerChords, calm: parts{flute.sings(answer, -2), cello.sings(underAnswer, -9), rolling, ground}},
		{chords: hushChords, calm: parts{cello.sings(hush, -2), harp.plays(". . 1 2 3 .", "a4", -10), ground}},
		{chords: verseChords, calm: parts{glass.sings(verse, -1), cello.sings(underVerse, -9), waltz, ground}},
		{chords: bridgeChords, calm: parts{flute.sings(bridge, -3), horn.plays("2", "f3", -10), rolling, ground, glow}},
		{chords: answerChords, calm: parts{fiddle.sings(answer, -3), horn.sings(underAnswer, -9), waltz, ground, glow}},
	}}
}
