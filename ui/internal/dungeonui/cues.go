package dungeonui

import (
	"emberdeep/assets/sound"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
)

// cueOf returns the sound of an event, if it has one.
func cueOf(event mode.Event) (sound.Cue, bool) {
	switch e := event.(type) {
	case dungeon.Formed:
		return sound.Place, true
	case dungeon.Sealed:
		return sound.Pact, true
	case mode.Ended:
		return sound.Extract, e.Outcome == dungeon.Extracted
	}
	return 0, false
}
