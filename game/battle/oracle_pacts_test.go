package battle_test

import (
	"math/bits"

	"emberdeep/game/pact"
)

// The oracle keeps its own copy of the pacts' numbers and its own arithmetic,
// so that a slip in the pact package cannot hide in both loops.

// term is one pact's factor on a number, in percent.
type term struct {
	pact    pact.ID
	percent uint64
}

var (
	hpTerms         = []term{{pact.BoneMail, 115}, {pact.StoneHeart, 125}, {pact.BurningWick, 75}}
	poisonTerms     = []term{{pact.BlackBile, 125}}
	poisonLifeTerms = []term{{pact.SlowRot, 140}}
	thornsTerms     = []term{{pact.BarbedHide, 140}}
	healingTerms    = []term{{pact.GraveBalm, 130}, {pact.CruelRite, 90}}
	speedTerms      = []term{
		{pact.RestlessBlood, 110}, {pact.WhettedClaws, 108}, {pact.StoneHeart, 90}, {pact.Frenzy, 120}, {pact.UnblinkingEye, 108},
	}
)

func directTerms(attacker, target *oracleDemon) []term {
	when := func(holds bool, percent uint64) uint64 {
		if holds {
			return percent
		}
		return 100
	}
	terms := []term{
		{pact.RedTithe, 112},
		{pact.AshStorm, when(attacker.Type == 4 || attacker.Type == 7, 120)},
		{pact.WhettedClaws, 108},
		{pact.CarrionInstinct, when(2*target.hp < target.HP, 135)},
		{pact.ToppleTheTall, when(target.HP > attacker.HP, 130)},
		{pact.SoftFlesh, when(len(target.stacks) > 0, 115)},
		{pact.Frenzy, 90},
		{pact.UnblinkingEye, 118},
		{pact.BurningWick, 140},
		{pact.CruelRite, 115},
	}
	for range attacker.feuds {
		terms = append(terms, term{pact.BloodFeud, 125})
	}
	return terms
}

// copies counts a side's pacts. The enemies' is nil.
type copies map[pact.ID]int64

func (c copies) scale(n int64, terms []term) int64 {
	const one = 1_000_000_000
	factor := uint64(one)
	for _, t := range terms {
		for range c[t.pact] {
			factor = min(roundedRatio(factor, t.percent, 100), 1_000_000*one)
		}
	}
	return max(1, int64(roundedRatio(uint64(n), factor, one)))
}

// roundedRatio returns a × b / divisor with halves up, by way of 128 bits.
func roundedRatio(a, b, divisor uint64) uint64 {
	high, low := bits.Mul64(a, b)
	quotient, remainder := bits.Div64(high, low, divisor)
	if 2*remainder >= divisor {
		quotient++
	}
	return quotient
}

func percentOf(n, percent int64) int64 {
	return max(1, int64(roundedRatio(uint64(n), uint64(percent), 100)))
}
