package camp

import "emberdeep/game/msg"

// Unlock is something that a level opens.
type Unlock struct {
	Level      int
	Name, Text msg.Text
}

var unlocks = []Unlock{
	{Level: summoningLevel, Name: "Summoning", Text: "Buy demons that you lack with Souls."},
	{Level: awakeningLevel, Name: "Awakening", Text: "Train a demon past its caps, to its rarity's top."},
}

// NextUnlock returns the first unlock above a level.
func NextUnlock(level int) (Unlock, bool) {
	for _, unlock := range unlocks {
		if unlock.Level > level {
			return unlock, true
		}
	}
	return Unlock{}, false
}
