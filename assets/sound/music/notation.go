package music

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
)

// step is a word of a line, and the time for which it is held, in bars.
type step struct {
	word     string
	from, to float64
}

// readLine reads bars parted by "|". A bar's words share it evenly: "-" holds the word before, and "." rests.
func readLine(line string, beats int) (steps []step, bars int, err error) {
	resting := true
	for bar := range strings.SplitSeq(line, "|") {
		words := strings.Fields(bar)
		if len(words) == 0 || len(words)%beats != 0 && beats%len(words) != 0 {
			return nil, 0, fmt.Errorf("the bar %q does not divide into %d beats", bar, beats)
		}
		at := func(i int) float64 { return float64(bars) + float64(i)/float64(len(words)) }
		for i, word := range words {
			switch {
			case word == "-" && resting:
				return nil, 0, fmt.Errorf("the bar %q holds a rest", bar)
			case word == "-":
				steps[len(steps)-1].to = at(i + 1)
			case word != ".":
				steps = append(steps, step{word, at(i), at(i + 1)})
			}
			resting = word == "."
		}
		bars++
	}
	return steps, bars, nil
}

// pitch counts semitones, as MIDI does: 69 is the A at 440 Hz.
type pitch int

const octave = 12

func (p pitch) hz() float64 { return 440 * math.Exp2(float64(p-69)/octave) }

// upTo returns the first pitch from p upwards that has the same name as another.
func (p pitch) upTo(other pitch) pitch { return p + ((other-p)%octave+octave)%octave }

var (
	pitchPattern = regexp.MustCompile(`^([a-g][#b]?)([0-8])$`)
	chordPattern = regexp.MustCompile(`^([A-G][#b]?)([a-z0-9]*)(?:/([A-G][#b]?))?$`)
)

// semitones returns how far a name, such as "bb" or "F#", lies above C.
func semitones(name string) pitch {
	natural := strings.Index("c d ef g a b", strings.ToLower(name[:1]))
	return pitch(natural + strings.Count(name[1:], "#") - strings.Count(name[1:], "b"))
}

// readPitch reads a note such as "f#4". Middle C is "c4".
func readPitch(word string) (pitch, error) {
	m := pitchPattern.FindStringSubmatch(word)
	if m == nil {
		return 0, fmt.Errorf("%q is not a note", word)
	}
	return semitones(m[1]) + octave*pitch(m[2][0]-'0'+1), nil
}

// qualities are each kind of chord's notes above its root. The third of them is its fifth.
var qualities = map[string][]pitch{
	"": {0, 4, 7}, "m": {0, 3, 7}, "dim": {0, 3, 6}, "sus": {0, 5, 7},
	"7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11},
}

// change is a chord, and the bars for which it lasts. Its pitches stand for their names, in any octave.
type change struct {
	from, to float64
	bass     pitch
	tones    []pitch
}

// readChords reads a line of chords such as "Dm | Bb/D A7", and moves them by some semitones.
func readChords(line string, beats, key int) (changes []change, bars int, err error) {
	steps, bars, err := readLine(line, beats)
	for _, s := range steps {
		m := chordPattern.FindStringSubmatch(s.word)
		if m == nil || qualities[m[2]] == nil {
			return nil, 0, fmt.Errorf("%q is not a chord", s.word)
		}
		root := semitones(m[1]) + pitch(key)
		c := change{from: s.from, to: s.to, bass: root}
		if m[3] != "" {
			c.bass = semitones(m[3]) + pitch(key)
		}
		for _, interval := range qualities[m[2]] {
			c.tones = append(c.tones, root+interval)
		}
		changes = append(changes, c)
	}
	return changes, bars, err
}

func (c change) has(p pitch) bool {
	return slices.ContainsFunc(c.tones, func(tone pitch) bool { return p.upTo(tone) == p })
}

// The signs of a figure, beside the digits. Those count the chord's notes up from
// the register, so that one chord moves to the next by the smallest steps.
const (
	bassNote   = 'B'
	fifth      = 'F' // the chord's, above the bass
	bassOctave = 'O'
	hit        = 'x' // the register's own note, whatever the chord
	softHit    = 'o'
)

func (c change) pick(sign rune, register pitch) (pitch, error) {
	switch bass := register.upTo(c.bass); {
	case sign == bassNote:
		return bass, nil
	case sign == fifth:
		return bass.upTo(c.tones[2]), nil
	case sign == bassOctave:
		return bass + octave, nil
	case sign == hit, sign == softHit:
		return register, nil
	case sign < '1' || sign > '9':
		return 0, fmt.Errorf("%q is not a sign of a figure", sign)
	}
	p := register - 1
	for range sign - '0' {
		for p++; !c.has(p); {
			p++
		}
	}
	return p, nil
}
