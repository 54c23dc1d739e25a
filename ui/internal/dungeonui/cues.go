package dungeonui

import (
	"emberdeep/assets/sound"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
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

// cue is cueOf for the events inside a battle.
func (v *battleView) cue(e battle.Event) (sound.Cue, bool) {
	if e.Kind == battle.Hit && v.fighter(e.Actor).Type == demon.Tombcrusher {
		return sound.Heavy, true
	}
	s, audible := v.styleOf(e)
	return s.cue, audible
}
func (v *battleView) closingCue() sound.Cue {
	switch {
	case !v.fight.Won:
		return sound.Defeat
	case v.spoils != nil && v.spoils.deepest:
		return sound.Fanfare
	}
	return sound.Victory
}
