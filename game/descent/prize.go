package descent

import (
	"emberdeep/game/demon"
	"emberdeep/game/descent/content"
)

// FirstPrize returns the shallowest depth, and the act there, after which a demon of a rarity comes home.
func FirstPrize(rarity demon.Rarity) (act, depth int) {
	act = min(int(rarity)+1, content.Acts)
	return act, int(rarity-PrizeRarity(act, 0)) * depthsPerRarity
}
