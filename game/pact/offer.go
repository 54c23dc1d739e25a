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
//
// At most one of them is useless, unless too few of the others are left. A nil useless allows any three.
func Offer(d *dice.Stream, version int, except []ID, useless func(ID) bool) []ID {
	var weights [len(table)]int64
	candidates := 0
	for row := range table {
		if table[row].Versions.Holds(version) && !slices.Contains(except, table[row].ID) {
			weights[row] = offerWeights[table[row].Rarity]
			candidates++
		}
	}
	var offer, passedOver []ID
	hasUseless := false
	for ; candidates > 0 && len(offer) < offerSize; candidates-- {
		row := d.Weighted(weights[:])
		weights[row] = 0
		switch id := table[row].ID; {
		case useless == nil || !useless(id):
			offer = append(offer, id)
		case !hasUseless:
			offer, hasUseless = append(offer, id), true
		default:
			passedOver = append(passedOver, id)
		}
	}
	return append(offer, passedOver[:min(offerSize-len(offer), len(passedOver))]...)
}
