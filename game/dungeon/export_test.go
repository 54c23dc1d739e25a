package dungeon

// WeightsOf returns the spawn weights of a floor, by type and by rarity.
func WeightsOf(floor int, lastDrawn bool) (types, rarities []int64) {
	w := weightsOf(floor, lastDrawn)
	return w.types, w.rarities
}
