package narrate

import (
	"strings"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// PlaceName names a tile by its landmark or else its biome, as in "Standing stone" or "Forest".
func PlaceName(w *wilds.World, p land.Pos) string {
	name := string(w.Land().Biome(p))
	if landmark := w.Land().Landmark(p); landmark != "" {
		name = landmark.Info().Name
	}
	return strings.ToUpper(name[:1]) + name[1:]
}
