package music

// boss is a toccata in D minor, for organ, brass and choir. It climbs to G minor for its second half.
func boss() score {
	const (
		opening = "d4 - - d4 - - a4 - | g#4 a4 f4 - d4 - . . | f4 - - f4 - - bb4 - | a4 g4 e4 - c#4 - . . | "

		threatChords = "Dm | Dm | Bb | A | Dm | Dm | Eb | A"
		threat       = opening + "d4 - - d4 - - a4 - | g#4 a4 d5 - f5 - e5 d5 | eb5 - - bb4 - - g4 - | a4 - - ."

		answerChords = "Dm | Dm | Bb | A | Gm | Dm/F | Eb A | Dm"
		answer       = opening + "g4 - - bb4 - - d5 - | f5 - - d5 - - a4 - | bb4 - g4 - e5 - c#5 - | d5 - - ."

		chantChords = "Dm | Bbm | F | C#dim | Gm | Eb | Asus | A"
		chant       = "a4 d5 | db5 - - bb4 | c5 f5 | e5 - - c#5 | d5 g5 | g5 - eb5 bb4 | d5 e5 | c#5 - - ."

		chaseChords = "Gm | C | F | Bb | Edim | A | Dm | A"
		chase       = `g5 d5 bb4 d5 g5 a5 bb5 g5 | e5 c5 g4 c5 e5 f5 g5 e5 | f5 c5 a4 c5 f5 g5 a5 f5 | d5 bb4 f4 bb4 d5 e5 f5 d5 |
			e5 bb4 g4 bb4 e5 f5 g5 e5 | c#5 a4 e4 a4 c#5 d5 e5 c#5 | d5 e5 f5 g5 a5 f5 d5 f5 | e5 - a4 .`
	)
	pedal, pulse := organ.plays("B", "d2", -8), timpani.plays("B . . B . . . . | B . . . . . F .", "e2", -6)
	toll, voices := bell.plays("B | . | . | .", "a3", -7), choir.plays("123", "f3", -14)
	wheeling := organ.plays("3 1 2 1 3 1 2 1", "a3", -13)
	fight := parts{
		spiccato.plays("O B B O B B O F", "g2", -2),
		drum.plays("x . . x . . x . | x . . x . . x o", "a1", -1),
		snare.plays(". . x . . . x . | . . x . . o x o", "a3", -8),
	}
	peril := parts{
		brass.plays("123 . . 123 . . 123 .", "d3", -8),
		spiccato.plays("4 3 2 1 4 3 2 1 4 3 2 1 2 3 4 5", "d5", -9),
		shaker.plays("x o x o x o x o", "a7", -14),
		cymbal.plays("x | .", "a7", -14),
	}
	return score{tempo: 152, beats: 4, fromTheTop: true, levels: [...]float64{-19.6, -21.4, -21.6}, form: []section{
		{threatChords, 0, parts{organ.sings(threat, -1), pedal, pulse, toll}, fight, peril},
		{answerChords, 0, parts{brass.sings(answer, 0), pedal, pulse, voices}, fight, peril},
		{chantChords, 0, parts{choir.sings(chant, -1), wheeling, pedal, toll}, fight, peril},
		{chaseChords, 0, parts{organ.sings(chase, -3), horn.plays("12", "g3", -10), pedal}, fight, peril},
		{threatChords, 0, parts{cello.sings(threat, 0).octave(-1), violins.plays("123", "a4", -16), pedal, pulse}, fight, peril},
		{answerChords, 0, parts{brass.sings(answer, -1), organ.sings(answer, -9).octave(1), pedal, pulse, toll}, fight, peril},
		{threatChords, 5, parts{brass.sings(threat, -1), wheeling, pedal, pulse}, fight, peril},
		{chantChords, 5, parts{horn.sings(chant, -1).octave(-1), choir.sings(chant, -8), pedal, pulse, toll}, fight, peril},
		{chaseChords, 0, parts{fiddle.sings(chase, -3), voices, pedal, pulse}, fight, peril},
		{answerChords, 0, parts{organ.sings(answer, -2), brass.sings(answer, -6).octave(-1), voices, pedal, pulse, toll}, fight, peril},
	}}
}
