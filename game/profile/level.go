package profile

import (
	"sort"
	"sync"

	"emberdeep/game/internal/exact"
)

// levelXP remembers thresholds, which are dear to work out exactly.
var levelXP sync.Map

// XPFor returns the XP that a level needs in all: ceil(250 × (level − 1)^1.65).
func XPFor(level int) int64 {
	if xp, known := levelXP.Load(level); known {
		return xp.(int64)
	}
	xp := exact.CeilPower(250, exact.Fraction{Num: int64(level - 1), Den: 1}, exact.Fraction{Num: 33, Den: 20})
	levelXP.Store(level, xp)
	return xp
}

// LevelAt returns the level that an amount of XP has reached, from 1.
func LevelAt(xp int64) int {
	const maxBound = 1 << 30
	bound := 2
	for bound < maxBound && XPFor(bound) <= xp {
		bound *= 2
	}
	return 1 + sort.Search(bound-1, func(i int) bool { return XPFor(i+2) > xp })
}
