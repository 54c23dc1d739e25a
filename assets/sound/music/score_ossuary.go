package music

// ossuary sways in five, in B minor: glass and voices over rippling water. In a fight the bones join in.
func ossuary() score {
	const (
		verseChords = "Bm | G | Bm | E | G | D | Em | F#"
		verse       = `f#5 - - d5 c#5 | b4 - - - . | f#5 - - a5 f#5 | g#5 - - e5 . |
			g5 - - f#5 d5 | f#5 - - e5 a4 | b4 - e5 d5 b4 | c#5 - - - .`

		answerChords = "Bm | G | Bm | E | C | Em | F# | Bm"
		answer       = `f#5 - - d5 c#5 | b4 - - d5 e5 | f#5 - - a5 b5 | g#5 - - e5 . |
			g5 - - e5 c5 | b4 - - g4 b4 | c#5 - - a#4 c#5 | b4 - - - .`
		underAnswer = "b3 | d4 - - b3 - | d4 | e4 - - b3 - | c4 - - e4 - | g4 - - e4 - | f#4 - - e4 - | d4"

		hymnChords = "D | Bb | D | Gm | Em | C | F#sus | F#"
		hymn       = `a4 - - f#4 a4 | bb4 - - d5 - | a4 - - f#4 d4 | g4 - - bb4 - |
			b4 - - g4 b4 | c5 - - e5 - | c#5 - - b4 - | a#4 - - - .`

		depthChords = "Em | Bm/D | C | G | Em | Bm | G | F#"
		depth       = `e3 - g3 b3 - | d4 - - b3 - | c4 - e4 g4 - | d4 - - - . |
			g4 - f#4 e4 - | f#4 - d4 b3 - | b3 - d4 e4 d4 | c#4 - - - .`
	)
	ripple, drips := harp.plays("1 2 3 4 5 4 3 4 3 2", "d3", -9), glass.plays(". . . 3 . . . . 1 . | . . 2 . . . . 4 . .", "f#5", -13)
	deep, voices := bass.plays("B", "d2", -9), choir.plays("123", "f#3", -16)
	fight := parts{
		bones.plays("1 . 3 2 . 3 1 2 4 3", "f#4", -6),
		spiccato.plays("B . B B . B O . F .", "f#2", -3),
		drum.plays("x . . o . . x . o .", "b1", -1),
	}
	peril := parts{
		brass.plays("123 - . 123 .", "f#3", -10),
		spiccato.plays("3 2 1 3 2 1 4 3 2 1", "d5", -9),
		snare.plays(". o o x . o . o x x", "b3", -10),
		bell.plays("B", "f#3", -5),
	}
	return score{tempo: 108, beats: 5, levels: [...]float64{-17.7, -19, -19.7}, form: []section{
		{verseChords, 0, parts{glass.sings(verse, 0), ripple, deep, voices}, fight, peril},
		{answerChords, 0, parts{flute.sings(answer, -4), ripple, deep, voices}, fight, peril},
		{hymnChords, 0, parts{choir.sings(hymn, -2), organ.plays("123", "d3", -17), deep, drips}, fight, peril},
		{depthChords, 0, parts{cello.sings(depth, -2), harp.plays(". 1 2 3 2", "g4", -11), deep, drips}, fight, peril},
		{verseChords, 0, parts{reed.sings(verse, -3).octave(-1), marimba.plays("1 3 2 4 3", "b4", -13), deep, voices}, fight, peril},
		{hymnChords, 0, parts{choir.sings(hymn, -3), glass.sings(hymn, -8).octave(1), ripple, deep}, fight, peril},
		{answerChords, 0, parts{glass.sings(answer, 0), cello.sings(underAnswer, -9), ripple, deep}, fight, peril},
	}}
}
