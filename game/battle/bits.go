package battle

import "math/bits"

// set holds numbers from 0 to 31, one bit each.
type set uint32

func only(n int) set { return 1 << (n & 31) }

// first returns the lowest member of a set that is not empty.
func (s set) first() int { return bits.TrailingZeros32(uint32(s)) }

// rest returns the set without its lowest member.
func (s set) rest() set { return s & (s - 1) }

func (s set) count() int { return bits.OnesCount32(uint32(s)) }

// each yields the members from the lowest up.
func (s set) each(yield func(int) bool) {
	for s != 0 && yield(s.first()) {
		s = s.rest()
	}
}

// oneIf compiles to no branch, for conditions too erratic for a processor to predict.
func oneIf[T ~uint8 | ~uint | ~uint64](holds bool) T {
	if holds {
		return 1
	}
	return 0
}
