package dungeon

import (
	"emberdeep/game/demon"
	"emberdeep/game/dice"
)

// WeightsOf returns the spawn weights of a floor, by type and by rarity.
func WeightsOf(floor int, lastDrawn bool) (types, rarities []int64) {
	w := weightsOf(floor, lastDrawn)
	return w.types, w.rarities
}

// RawEnemies returns a floor's first draw, which a fair opening may pass over.
func RawEnemies(seed dice.Seed, floor int) []Fighter {
	return drawEnemies(enemyDice(seed, floor), floor)
}

// RawDraft returns a draft's first draw, which a fair opening may pass over.
func RawDraft(seed dice.Seed) []demon.Demon { return edition{}.draft(seed) }

// BeatableBy returns the enemies that a fair floor deals to one roster.
func BeatableBy(roster []demon.Demon, seed dice.Seed, floor int) []Fighter {
	return drawBeatable(seed, floor, []trial{newTrial(roster...)})
}

// DealtInTurn returns the enemies of the fair floors as a run deals them, keeping its opening.
func DealtInTurn(seed dice.Seed) (floors [FairFloors][]Fighter) {
	var kept opening
	for i := range floors {
		floors[i] = latest().dealFloor(seed, i+1, &kept)
	}
	return floors
}
