package music

// forge hammers in seven, two and two and three, in G minor: horns over anvils.
func forge() score {
	const (
		opening = "g3 - - - d4 - - | d4 - c4 - bb3 c4 d4 | "

		verseChords = "Gm | Gm | Eb | F | Gm | Cm | Ab | D"
		verse       = opening + `eb4 - - - bb3 - - | c4 - - - a3 bb3 c4 |
			d4 - - - g4 - - | g4 - f4 - eb4 f4 g4 | ab4 - eb4 - c4 - eb4 | d4 - - - - - .`

		answerChords = "Gm | Gm | Eb | F | Bb | Cm | D | Gm"
		answer       = opening + `eb4 - - - g4 - - | f4 - - - f4 g4 a4 |
			bb4 - - - f4 - - | g4 - eb4 - c4 d4 eb4 | d4 - f#4 - a4 g4 f#4 | g4 - - - - - .`
		overAnswer = "d5 | bb4 - - - d5 - - | g5 | a5 - - - f5 - - | d5 - - - f5 - - | eb5 - - - g5 - - | f#5 - - - d5 - - | d5"

		goldChords = "Eb | F/Eb | Dm | Gm | Eb | F/Eb | Dsus | D"
		gold       = `g5 - bb5 - g5 f5 eb5 | f5 - a5 - c5 - - | f5 - a5 - f5 e5 d5 | d5 - g5 - bb4 - - |
			eb5 - g5 - bb5 a5 g5 | a5 - f5 - c5 d5 f5 | g5 - - - a5 - g5 | f#5 - - - - - .`

		bellowsChords = "D | Eb | D | Cm | D | Eb | Cm | D"
		bellows       = `d4 eb4 f#4 - a4 - - | bb4 - g4 - eb4 - - | d4 eb4 f#4 - a4 bb4 a4 | g4 - - - - - . |
			a4 bb4 c5 - d5 - - | eb5 - bb4 - g4 - - | c5 - g4 - eb4 - g4 | d4 - - - - - .`
	)
	anvils, wheel := anvil.plays("x . . . o . . | x . o . x . .", "d5", -13), pizzicato.plays("B . B . O F B", "d2", -3)
	sparks, heat := lute.plays("1 3 2 3 4 3 2", "g4", -13), organ.plays("123", "d3", -18)
	deep := bass.plays("B", "d2", -8)
	fight := parts{
		spiccato.plays("B B O B O F B", "g2", -2),
		drum.plays("x . o . x . o", "g1", 1),
		snare.plays(". . x . . x o", "g3", -8),
	}
	peril := parts{
		brass.plays("123 . 123 . 123 - .", "bb3", -10),
		spiccato.plays("3 1 3 1 4 3 2", "d5", -9),
		anvil.plays(". o . x . o x", "g5", -10),
		timpani.plays("B . . . F . .", "d2", -4),
		cymbal.plays("x | . | . | .", "g7", -14),
	}
	return score{tempo: 240, beats: 7, levels: [...]float64{-20.6, -21.3, -21.9}, form: []section{
		{"Gm | Gm | Ab/G | Gm", 0, parts{bell.plays("B | .", "d3", -3), organ.plays("123", "g3", -12), wheel, anvils}, fight, peril},
		{verseChords, 0, parts{horn.sings(verse, -1), wheel, anvils}, fight, peril},
		{answerChords, 0, parts{horn.sings(answer, -1), wheel, sparks, anvils}, fight, peril},
		{goldChords, 0, parts{glass.sings(gold, -1), harp.plays("1 2 3 2 4 3 2", "g3", -9), violins.plays("123", "bb3", -16), deep}, fight, peril},
		{bellowsChords, 0, parts{reed.sings(bellows, -2), heat, wheel, anvils}, fight, peril},
		{verseChords, 0, parts{organ.sings(verse, -3).octave(1), choir.plays("123", "g3", -15), wheel, anvils}, fight, peril},
		{answerChords, 0, parts{brass.sings(answer, -1), fiddle.sings(overAnswer, -10), wheel, anvils}, fight, peril},
		{bellowsChords, 0, parts{cello.sings(bellows, -1).octave(-1), sparks, deep, anvils}, fight, peril},
		{goldChords, 0, parts{fiddle.sings(gold, -4), horn.sings(gold, -8).octave(-1), heat, wheel}, fight, peril},
		{answerChords, 0, parts{horn.sings(answer, -1), choir.sings(overAnswer, -9), wheel, sparks, anvils}, fight, peril},
	}}
}
