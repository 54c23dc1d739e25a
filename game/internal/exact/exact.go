// Package exact works out fractional powers in integers, because floating
// point rounds differently from one processor to the next.
package exact

import (
	"math/big"
	"sort"
)

// Fraction is Num / Den, with Num at least 0 and Den positive.
type Fraction struct{ Num, Den int64 }

// CeilPower returns the least integer that is at least factor × base^exponent.
func CeilPower(factor int64, base, exponent Fraction) int64 {
	// With exponent p/q: x ≥ factor × (n/d)^(p/q) exactly when x^q × d^p ≥ factor^q × n^p.
	target := new(big.Int).Mul(power(factor, exponent.Den), power(base.Num, exponent.Num))
	scale := power(base.Den, exponent.Num)
	reaches := func(x int64) bool {
		raised := power(x, exponent.Den)
		return raised.Mul(raised, scale).Cmp(target) >= 0
	}

	const bits = 62
	width := sort.Search(bits, func(width int) bool { return reaches(1 << width) })
	low, high := int64(0), int64(1)<<width
	for low < high {
		if middle := low + (high-low)/2; reaches(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

func power(base, exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
}
