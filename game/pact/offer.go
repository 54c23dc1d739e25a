package pact

import (
	"slices"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
)

const offerSize = 3

// offerWeights gives the weight of each single pact of a rarity.
var offerWeights = [demon.RarityCount]int64{demon.Common: 70, demon.Uncommon: 24, demon.Rare: 6}

// Offer draws three different pacts of a version of the Dungeon's rules by
// weight, none of them in except. It returns fewer only if except leaves fewer.
func Offer(d *dice.Stream, version int, except []ID) []ID {
	var weights [len(table)]int64
	candidates := 0
	for row := range table {
		if table[row].Versions.Holds(version) && !slices.Contains(except, table[row].ID) {
			weights[row] = offerWeights[table[row].Rarity]
			candidates++
		}
	}
	offer := make([]ID, min(offerSize, candidates))
	for i := range offer {
		row := d.Weighted(weights[:])
		offer[i], weights[row] = table[row].ID, 0
	}
	return offer
}
