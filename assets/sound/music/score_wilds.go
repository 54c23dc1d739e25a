package music

// wilds is a walking air in F sharp minor, for fiddle and whistle over open fifths. A fight makes a jig of it.
func wilds() score {
	const (
		opening = "f#4 - a4 c#5 - b4 | b4 - g#4 e4 - - | f#4 - a4 c#5 - e5 | e5 - c#5 g#4 - - | "

		roadChords = "F#m | E | F#m | C#m | D | A | Bm | C#m"
		road       = opening + "a4 - d5 f#5 - e5 | e5 c#5 a4 c#5 - - | d5 - b4 f#4 a4 b4 | c#5 - - - - ."

		answerChords = "F#m | E | F#m | C#m | D | A | Bm E | F#m"
		answer       = opening + "f#5 - e5 d5 e5 f#5 | e5 - c#5 a4 - c#5 | b4 a4 f#4 e4 - g#4 | f#4 - - - - ."
		underAnswer  = "a3 | g#3 b3 | c#4 a3 | g#3 c#4 | d4 a3 | c#4 e4 | d4 b3 | a3"

		ridgeChords = "A | E | B | F#m | A | E | D | E"
		ridge       = `e5 a5 | g#5 f#5 e5 b4 - - | d#5 - f#5 b5 - f#5 | a5 g#5 f#5 c#5 - - |
			e5 - - a5 - b5 | g#5 - e5 b4 - e5 | f#5 - d5 a4 b4 d5 | e5 - - - - .`

		nightChords = "F#m | G | F#m | G | Bm | D | G | E"
		night       = `c#4 | d4 b3 | a3 - c#4 f#4 - - | g4 - - d4 - . |
			f#4 - - d4 - b3 | a3 - d4 f#4 - a4 | b4 - - g4 - d4 | e4 - - - - .`
	)
	drone, picked := cello.plays("BF", "e2", -13), lute.plays("1 3 4 5 4 3", "c#3", -10)
	steps, mist := drum.plays("x . . o . .", "f#2", -14), violins.plays("123", "g#3", -17)
	fight := parts{
		drum.plays("x . o x o o | x . o x . x", "b1", 1),
		spiccato.plays("B . B O F B", "f#2", -1),
		shaker.plays("x o o x o o", "f#7", -13),
	}
	peril := parts{
		spiccato.plays("1 2 3 2 1 2 3 4 3 2 3 2", "c#5", -9),
		brass.plays("123 - . 123 . .", "e3", -10),
		snare.plays(". . o x . o", "f#3", -8),
	}
	return score{tempo: 168, beats: 6, levels: [...]float64{-18.5, -19.9, -20.2}, form: []section{
		{roadChords, 0, parts{fiddle.sings(road, -2), drone, lute.plays("123 . . . . 2", "f#3", -12)}, fight, peril},
		{answerChords, 0, parts{fiddle.sings(answer, -2), drone, picked, steps}, fight, peril},
		{ridgeChords, 0, parts{flute.sings(ridge, -3), drone, picked, mist}, fight, peril},
		{answerChords, 0, parts{flute.sings(answer, -2), reed.sings(underAnswer, -10), drone, picked, steps}, fight, peril},
		{nightChords, 0, parts{horn.sings(night, -2), glass.plays(". . . . 3 . | . 2 . . . .", "d5", -11), drone, mist}, fight, peril},
		{roadChords, 0, parts{harp.sings(road, 1), drone, mist, steps}, fight, peril},
		{ridgeChords, 0, parts{fiddle.sings(ridge, -4), horn.plays("2", "e3", -10), drone, picked, steps}, fight, peril},
		{answerChords, 0, parts{fiddle.sings(answer, -3), flute.sings(answer, -10).octave(1), cello.sings(underAnswer, -10), drone, picked}, fight, peril},
	}}
}
