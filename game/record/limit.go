package record

import (
	"errors"
	"fmt"

	"emberdeep/game/demon"
	"emberdeep/game/mode"
)

const (
	// MaxChoices is the most choices in a run that is shared or uploaded: some two
	// hundred hours in the Wilds. A longer one still counts on its own machine.
	MaxChoices = 1_000_000
	// MaxDemons is far more than a record can draw from a collection, even one that changes during a run.
	MaxDemons = 4 * demon.KindCount
)

// ErrTooLong refuses JSON with a list of over [MaxChoices] items.
var ErrTooLong = errors.New("it has over a million choices, the most that are read")

// CheckLength returns [ErrTooLong] or nil. It takes one pass and no memory, whereas
// decoding a stranger's list of tiny items takes a hundred times the text's size.
func CheckLength(text []byte) error {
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
			if *count++; *count >= MaxChoices {
				return ErrTooLong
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
	return &Rulebook{versions: b.versions, proceed: proceed}
}
