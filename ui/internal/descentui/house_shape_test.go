package descentui

import (
	"testing"

	"emberdeep/assets/art"
	"emberdeep/game/descent/ability"
	"emberdeep/ui/internal/kit"
)

// expectUnlikeShapes fails if what two pictures cover differs by less than a part of their square, whatever their colours.
func expectUnlikeShapes(t *testing.T, side int, least float64, pictures map[string]kit.Picture) {
	t.Helper()
	for name, picture := range pictures {
		for otherName, other := range pictures {
			a, b, apart := picture.Render(side, side).Pix, other.Render(side, side).Pix, 0.0
			for i := 3; i < len(a); i += 4 {
				apart += float64(max(a[i], b[i])-min(a[i], b[i])) / 0xff / float64(side*side)
			}
			if name < otherName && apart < least {
				t.Errorf("the shapes of %s and %s differ in only %.0f%% of their pixels", name, otherName, 100*apart)
			}
		}
	}
}

func TestHousesAndStatusesDifferInShapeAtTheirSmallest(t *testing.T) {
	houses, statuses := map[string]kit.Picture{}, map[string]kit.Picture{}
	for _, house := range builtIn.set.Houses {
		houses[string(house.ID)] = housePicture(house.ID)
	}
	for status := range ability.StatusCount {
		statuses[status.ID()] = art.Icon(statusArt(status).Icon(), kit.Bone)
	}
	expectUnlikeShapes(t, 20, 0.08, houses)
	expectUnlikeShapes(t, 14, 0.17, statuses)
}
