package wilds

import "emberdeep/game/wilds/land"

// censusSide is the number of tiles after which a census repeats.
const censusSide = 64

// census counts the heroes who are present, at any stage, by their tile. Tiles far apart
// share a count, so it can prove that a hero is alone, which spares a search of them all.
type census [censusSide][censusSide]int32

func (c *census) at(p land.Pos) *int32 { return &c[uint(p.Y)%censusSide][uint(p.X)%censusSide] }

// count adds a hero to the census of a shared world, or with -1 takes it out. Do both around any change of its tile.
func (w *World) count(h *Hero, by int32) {
	if w.census != nil {
		*w.census.at(h.At) += by
	}
}

// surelyAlone reports true only if a present hero has its tile to itself.
func (w *World) surelyAlone(h *Hero) bool { return w.census != nil && *w.census.at(h.At) == 1 }
