package music

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestNoThemeRepeatsWithinTwoMinutes(t *testing.T) {
	for theme, written := range scores {
		if length := pieceOf(Theme(theme)).length; length < 120 {
			t.Errorf("%s lasts %.0f s", themeNames[theme], length)
		}
		form := written().form
		for i, s := range form {
			if slices.ContainsFunc(form[:i], func(earlier section) bool { return reflect.DeepEqual(s, earlier) }) {
				t.Errorf("section %d of %s has been heard before", i+1, themeNames[theme])
			}
		}
	}
}

func TestThemesOfFightsHaveEveryLayer(t *testing.T) {
	for _, theme := range []Theme{OfAct(1), OfAct(2), OfAct(3), Boss, Trivia, Wilds} {
		for i, s := range scores[theme]().form {
			if len(s.fight) == 0 || len(s.peril) == 0 {
				t.Errorf("section %d of %s lacks a layer", i+1, themeNames[theme])
			}
		}
	}
}

// A tune may pass through any note, but one that it dwells on a semitone from its chord is a slip of the pen.
func TestTunesAgreeWithTheirChords(t *testing.T) {
	for theme, written := range scores {
		score := written()
		for i, s := range score.form {
			changes, _, _ := readChords(s.chords, score.beats, 0)
			for _, p := range slices.DeleteFunc(slices.Clone(s.calm), func(p part) bool { return p.register != "" }) {
				steps, _, _ := readLine(p.line, score.beats)
				for _, step := range steps {
					note, _ := readPitch(step.word)
					for _, c := range changes {
						if min(step.to, c.to)-max(step.from, c.from) > 0.26 && !c.has(note) && (c.has(note-1) || c.has(note+1)) {
							t.Errorf("%s, section %d, bar %d: %s", themeNames[theme], i+1, int(step.from)+1, step.word)
						}
					}
				}
			}
		}
	}
}

func TestNotation(t *testing.T) {
	type played struct {
		at, length float64
		pitch      pitch
	}
	for name, c := range map[string]struct {
		section section
		want    []played
	}{
		"a tune, held over a bar line": {
			section{chords: "C | C", calm: parts{flute.sings("c4 . f#4 bb4 | - .", 0)}},
			[]played{{0, 0.25, 60}, {0.5, 0.25, 66}, {0.75, 0.75, 70}},
		},
		"a tune in another key and octave": {
			section{chords: "C", key: 5, calm: parts{flute.sings("a4", 0).octave(-1)}}, []played{{0, 1, 62}},
		},
		"a held chord follows the changes": {
			section{chords: "C F", calm: parts{harp.plays("12", "d4", 0)}},
			[]played{{0, 0.5, 64}, {0, 0.5, 67}, {0.5, 0.5, 65}, {0.5, 0.5, 69}},
		},
		"a bass under an inversion": {
			section{chords: "Dm/F", calm: parts{bass.plays("B F O x", "c2", 0)}},
			[]played{{0, 0.25, 41}, {0.25, 0.25, 45}, {0.5, 0.25, 53}, {0.75, 0.25, 36}},
		},
	} {
		notes, _, err := c.section.notes(4)
		var got []played
		for _, n := range notes {
			got = append(got, played{n.at, n.length, n.pitch})
		}
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, c.want)
		}
	}
}

func TestAMistakeInAScoreIsNamed(t *testing.T) {
	for want, s := range map[string]section{
		`"H7" is not a chord`:          {chords: "H7"},
		`"c" is not a note`:            {chords: "C", calm: parts{flute.sings("c", 0)}},
		`'?' is not a sign`:            {chords: "C", calm: parts{harp.plays("1?", "c3", 0)}},
		"does not divide into 4 beats": {chords: "C", calm: parts{flute.sings("c4 d4 e4", 0)}},
		"holds a rest":                 {chords: "C", calm: parts{flute.sings(". -", 0)}},
		"2 bars, which do not fill 3":  {chords: "C | F | G", calm: parts{flute.sings("c4 | d4", 0)}},
	} {
		if _, err := (score{tempo: 60, beats: 4, form: []section{s}}).compile(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
