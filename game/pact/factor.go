package pact

// Factor is a multiplier in fixed point, with nine decimals, up to 1,000,000.
type Factor struct {
	whole, billionths uint32
}

const (
	billion   = 1_000_000_000
	maxFactor = 1_000_000
)

var one = Factor{whole: 1}

// Scale returns n × f, rounded with halves up, and at least 1. It cannot
// overflow for n from 0 to 9,000,000,000.
func (f Factor) Scale(n int64) int64 {
	fraction := (uint64(n)*uint64(f.billionths) + billion/2) / billion
	return max(1, n*int64(f.whole)+int64(fraction))
}

// with returns f changed by b, rounded to nine decimals and held at maxFactor.
func (f Factor) with(b Bonus) Factor {
	if b == 0 {
		return f
	}
	fixed := int64(f.whole)*billion + int64(f.billionths)
	fixed = min(maxFactor*billion, (fixed*int64(100+b)+50)/100)
	return Factor{whole: uint32(fixed / billion), billionths: uint32(fixed % billion)}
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
