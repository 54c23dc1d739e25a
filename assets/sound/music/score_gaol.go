package music

// gaol is a prisoners' march in A minor, over a falling bass and dragged chains.
func gaol() score {
	const (
		opening = "e4 - - a4 a4 - b4 c5 | b4 - a4 - e4 - . . | f4 - - a4 a4 - b4 c5 | "

		verseChords = "Am | Am/G | F | E | Am | Dm | F | E"
		verse       = opening + `b4 - g#4 - e4 - . . |
			e4 - - a4 c5 - d5 e5 | f5 - - e5 d5 - a4 - | c5 - - b4 a4 - c5 - | b4 - - .`

		answerChords = "Am | Am/G | F | E | Dm | Am | Bb E | Am"
		answer       = opening + `b4 - d5 - e5 - . . |
			f5 - - e5 d5 - e5 f5 | e5 - c5 - a4 - . . | bb4 - d5 - b4 - g#4 - | a4 - - .`
		underAnswer = "c4 | e4 c4 | a3 c4 | b3 g#3 | a3 d4 | c4 e4 | f4 e4 | c4"

		windowChords = "C | G/B | Dm | Am | F | C/E | B7 | E"
		window       = `g4 - c5 e5 | d5 - - . | f4 - a4 d5 | c5 - - . |
			a4 - c5 f5 | e5 - - d5 c5 - g4 - | f#4 - a4 - d#5 - b4 - | e5 - - .`

		cellChords = "Am | Fm | Am | Fm | Dm | Bb | Esus | E"
		cell       = `e5 - c5 . | f5 - ab4 . | e5 - a4 . | c5 - ab4 . |
			a4 - d5 f5 | f5 - d5 bb4 | a4 - b4 - | g#4 - - .`
	)
	tread, chains := pizzicato.plays("B - . B F - . .", "e2", -3), chain.plays(". . . x | . . . . . o x .", "a6", -16)
	strum, picked := lute.plays(". 123 . 123", "g3", -15), lute.plays("1 3 2 3 4 3 2 3", "e3", -11)
	damp := violins.plays("123", "e3", -17)
	fight := parts{
		spiccato.plays("B B O B B O B F", "a2", -2),
		drum.plays("x . . o x . . . | x . . o x . o o", "a1", -1),
		snare.plays(". . x . . . x o", "a3", -8),
	}
	peril := parts{
		brass.plays("123 - . 123 . . 123 .", "g3", -9),
		spiccato.plays("1 2 3 2 1 2 3 2 1 2 3 2 4 3 2 1", "e5", -10),
		timpani.plays("B . . . | B . . . . . B B", "e2", -5),
		cymbal.plays("x | . | . | .", "a7", -14),
	}
	return score{tempo: 96, beats: 4, levels: [...]float64{-18.5, -19.7, -20.5}, form: []section{
		{verseChords, 0, parts{reed.sings(verse, -2), tread, strum, chains}, fight, peril},
		{answerChords, 0, parts{reed.sings(answer, -2), tread, strum, damp, chains}, fight, peril},
		{windowChords, 0, parts{fiddle.sings(window, -3), bass.plays("B", "e2", -8), picked, damp}, fight, peril},
		{answerChords, 0, parts{reed.sings(answer, -2), cello.sings(underAnswer, -9), tread, picked}, fight, peril},
		{cellChords, 0, parts{glass.sings(cell, 0), bell.plays("B | .", "e3", -7), choir.plays("123", "a3", -13), bass.plays("B", "e2", -9), chains}, fight, peril},
		{verseChords, 0, parts{cello.sings(verse, -1).octave(-1), tread, harp.plays(". 1 2 3", "a4", -10), chains}, fight, peril},
		{windowChords, 0, parts{flute.sings(window, -2), horn.plays("2", "e3", -10), tread, picked}, fight, peril},
		{answerChords, 0, parts{fiddle.sings(answer, -3), horn.sings(underAnswer, -9), tread, strum, damp, chains}, fight, peril},
	}}
}
