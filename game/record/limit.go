package record

import (
	"errors"
	"fmt"

	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

const (
	// MaxChoices is the most choices in a run: well over a hundred hours in the Wilds.
	MaxChoices = 1_000_000
	// MaxBytes is the size of the largest record.
	MaxBytes = 16 << 20
	// MaxDemons is far more than a record can draw from a collection, even one that changes during a run.
	MaxDemons = 4 * demon.KindCount
)

// Limit bounds the JSON of a run.
type Limit struct{ Choices, Bytes int }

var (
	// PlayLimit is what can be played, and so what a server takes.
	PlayLimit = Limit{Choices: MaxChoices, Bytes: MaxBytes}
	// FileLimit is what a replay file or an exported profile may hold of one run. It leaves room
	// for a file that was indented or saved as UTF-16, and for a run that was played before there was a limit.
	FileLimit = Limit{Choices: 4 * MaxChoices, Bytes: 8 * MaxBytes}
)

// ErrTooLong marks JSON that is past a [Limit].
var ErrTooLong = errors.New("too long")

// Check returns [ErrTooLong] or nil. It takes one pass and no memory, whereas
// decoding a stranger's list of tiny items takes a hundred times the text's size.
func (l Limit) Check(text []byte) error {
	if len(text) > l.Bytes {
		return msg.New("it is over %d MB, the most that is read", l.Bytes>>20).Marked(ErrTooLong)
	}
	var commas [16]int // in the list or object that is open at each depth; any deeper share the last
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '[' || c == '{':
			if depth++; depth < len(commas) {
				commas[depth] = 0
			}
		case c == ']' || c == '}':
			depth = max(0, depth-1)
		case c == ',':
			count := &commas[min(depth, len(commas)-1)]
			if *count++; *count >= l.Choices {
				return msg.New("it has over %d choices, the most that are read", l.Choices).Marked(ErrTooLong)
			}
		}
	}
	return nil
}

func checkPossible(demons []mode.Owned) error {
	if len(demons) > MaxDemons {
		return fmt.Errorf("it holds %d demons, and at most %d can be drawn from a collection", len(demons), MaxDemons)
	}
	for _, owned := range demons {
		if !owned.Valid() || owned.Origin == "" {
			return errors.New("it holds a demon that cannot exist")
		}
	}
	return nil
}

// Guarded returns the same rules, but calls proceed before each choice of a
// replay, and fails with its error. It lets a caller who has a clock stop a
// replay that takes too long.
func (b *Rulebook) Guarded(proceed func() error) *Rulebook {
	return &Rulebook{versions: b.versions, proceed: proceed, choices: b.choices}
}
