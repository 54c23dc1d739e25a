package battle

import "fmt"

// Roller supplies the Babblers' draws. A *dice.Stream is one.
type Roller interface {
	// Pick returns one of 0 to n-1.
	Pick(n int64) int64
}

// Script is a Roller that replays recorded rolls. Check Err after the battle.
type Script struct {
	rolls []int64
	next  int
	err   error
}

// NewScript returns a script at the first of the rolls.
func NewScript(rolls []int64) *Script { return &Script{rolls: rolls} }

// Pick returns the next roll. If there is none, or it is not one of 0 to n-1,
// Pick returns 0 from then on, and Err says why.
func (s *Script) Pick(n int64) int64 {
	if s.err != nil {
		return 0
	}
	if s.next == len(s.rolls) {
		s.err = fmt.Errorf("the rolls ran out after %d", len(s.rolls))
		return 0
	}
	roll := s.rolls[s.next]
	s.next++
	if roll < 0 || roll >= n {
		s.err = fmt.Errorf("roll %d must be from 0 to %d, not %d", s.next, n-1, roll)
		return 0
	}
	return roll
}

// Rewind returns to the first roll and forgets any error.
func (s *Script) Rewind() { s.next, s.err = 0, nil }

// Err reports the first roll that was missing or out of range.
func (s *Script) Err() error { return s.err }
