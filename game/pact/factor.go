package pact

// Factor is a multiplier in fixed point, with nine decimals.
type Factor int64

const (
	one       = 1_000_000_000
	maxFactor = 1_000_000 * one
)

// Scale returns n × f, rounded with halves up, and at least 1. It cannot
// overflow for n from 0 to 9,000,000,000.
func (f Factor) Scale(n int64) int64 {
	whole, fraction := int64(f)/one, int64(f)%one
	return max(1, n*whole+(n*fraction+one/2)/one)
}

// with returns f changed by b, rounded to nine decimals and held at maxFactor.
func (f Factor) with(b Bonus) Factor {
	return min(maxFactor, (f*Factor(100+b)+50)/100)
}

// Conditions is a set of facts about one direct hit. Sets merge with |.
type Conditions uint8

// The facts on which a pact's direct bonus may depend.
const (
	Sweeping       Conditions = 1 << iota // the attacker hits many targets at once
	TargetWounded                         // the target is below half of its max HP
	TargetTaller                          // the target's max HP is above the attacker's
	TargetPoisoned                        // the target has a poison stack

	conditionSets = 1 << iota
)

// HitFactors holds the factor of a direct hit under each set of Conditions.
type HitFactors [conditionSets]Factor

// add applies b to every set that holds all of the required conditions.
func (h *HitFactors) add(b Bonus, required Conditions) {
	if b == 0 {
		return
	}
	for set := range h {
		if Conditions(set)&required == required {
			h[set] = h[set].with(b)
		}
	}
}
