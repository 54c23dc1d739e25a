package music

// trivia goes on tiptoe in E minor, with room to think. A clock ticks while a question is open.
func trivia() score {
	const (
		opening = "e5 . g5 . b4 . e5 f#5 | e5 . c#5 . a4 . . . | e5 . g5 . b5 . a#5 b5 | a5 . f#5 . d#5 . . . | "

		riddleChords = "Em | A | Em | B7 | Em | A | C7 | B7"
		riddle       = opening + "g5 f#5 e5 . b4 . g4 b4 | c#5 . e5 . a5 . . . | g5 . e5 . c5 . bb4 . | b4 d#5 f#5 ."

		answerChords = "Em | A | Em | B7 | C | G | Am B7 | Em"
		answer       = opening + "e5 f#5 g5 . e5 . c5 . | d5 e5 d5 . b4 . g4 . | a4 . c5 . b4 . d#5 . | e5 b4 e4 ."
		underAnswer  = "g3 b3 | c#4 e4 | b3 g3 | f#3 a3 | g3 c4 | b3 d4 | c4 a3 | g3 ."

		strollChords = "G | E7 | Am | D7 | Bm | E7 | Am | B7"
		stroll       = `d4 - - g4 b4 - a4 g4 | g#4 - - b4 d5 - . . | c5 - - a4 e4 - a4 b4 | c5 a4 f#4 . |
			f#4 - - b4 d5 - c#5 b4 | g#4 b4 e5 d5 | c5 e5 a4 c5 | b4 - - .`

		ponderChords = "Cmaj7 | Bm7 | Am7 | Em | Cmaj7 | Bm7 | F#7 | B7"
		ponder       = `. g4 b4 e5 | d5 - - . | . e4 g4 c5 | b4 - - . |
			. g4 b4 e5 | f#5 - d5 . | e5 c#5 a#4 f#4 | b4 - - .`
	)
	tiptoe, walk := pizzicato.plays("B . F .", "e2", -2), pizzicato.plays("B F O F", "e2", -4)
	offbeat := lute.plays(". . 123 . . . 123 .", "g3", -14)
	question := parts{
		woodblock.plays("x . x .", "b5", -8), woodblock.plays(". x . x", "e5", -8),
		violins.plays("13", "b3", -12),
		shaker.plays(". o . x . o . x", "e7", -15),
	}
	peril := parts{
		spiccato.plays("B B B B B B O B", "a2", -5),
		timpani.plays("B B . . . . . .", "e2", -3),
		horn.plays("12 - - .", "g3", -10),
	}
	return score{tempo: 112, beats: 4, levels: [...]float64{-17.8, -18.4, -19.5}, form: []section{
		{riddleChords, 0, parts{marimba.sings(riddle, -1), tiptoe, offbeat}, question, peril},
		{answerChords, 0, parts{marimba.sings(answer, -1), reed.sings(underAnswer, -11), tiptoe, offbeat}, question, peril},
		{strollChords, 0, parts{reed.sings(stroll, -4), walk, offbeat}, question, peril},
		{answerChords, 0, parts{flute.sings(answer, -3), tiptoe, marimba.plays(". 12 . 23", "g3", -12)}, question, peril},
		{ponderChords, 0, parts{glass.sings(ponder, 1), harp.plays("1 2 3 4", "e3", -8), tiptoe}, question, peril},
		{riddleChords, 0, parts{reed.sings(riddle, -1).octave(-1), glass.plays(". . . 3", "b4", -12), walk, offbeat}, question, peril},
		{strollChords, 0, parts{flute.sings(stroll, -5).octave(1), marimba.plays("1 . 3 2 . 3 2 .", "g3", -10), walk}, question, peril},
		{answerChords, 0, parts{lute.sings(answer, -3), cello.sings(underAnswer, -10), walk, offbeat}, question, peril},
	}}
}
