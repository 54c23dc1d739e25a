package camp

import "emberdeep/game/demon"

// Rules is one version of the camp's rules. Whatever differs between versions is a field here.
type Rules struct {
	version int
	// types is how many of the demons' types, from the first, can be summoned.
	types                           int
	summoningSouls, trainingPercent [demon.RarityCount]int64
	// firstSteps is how many steps any demon takes for firstStepSouls each, at any level.
	firstSteps int
	// usefulSpeed trains speed only to values at which a demon's turns come sooner.
	usefulSpeed bool
	// summonsOutclass makes a summoned demon the equal, at least, of any fresh one that is outclassGap rarities below it.
	summonsOutclass bool
}

// editions only grows: a released version replays the same for good.
var editions = []Rules{
	{
		version: 1, types: int(demon.Babbler),
		summoningSouls:  [...]int64{20, 40, 80, 160, 320, 640},
		trainingPercent: [...]int64{100, 115, 135, 165, 210, 280},
	},
	{
		version: 2, types: int(demon.Babbler),
		summoningSouls:  [...]int64{20, 40, 80, 160, 320, 640},
		trainingPercent: [...]int64{100, 115, 135, 165, 210, 280},
		firstSteps:      3, usefulSpeed: true, summonsOutclass: true,
	},
}

// Latest returns the rules of new purchases, which this package's functions follow.
func Latest() Rules { return editions[len(editions)-1] }

// Find returns the rules that a record names.
func Find(version int) (Rules, bool) {
	for _, rules := range editions {
		if rules.version == version {
			return rules, true
		}
	}
	return Rules{}, false
}

// Version returns the number by which a record names the rules.
func (rules Rules) Version() int { return rules.version }
