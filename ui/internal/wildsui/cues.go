package wildsui

import (
	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
	"emberdeep/game/wilds"
)

var blowCues = map[wilds.Verdict]sound.Cue{wilds.Fumble: sound.Miss, wilds.Miss: sound.Miss, wilds.Hit: sound.Hit, wilds.Critical: sound.Heavy}

func cueOf(event wilds.Event) (cue sound.Cue, audible bool) {
	switch e := event.(type) {
	case wilds.Moved:
		return sound.Step, true
	case wilds.Encountered, wilds.Fled:
		return sound.Dice, true
	case wilds.Attacked:
		return blowCues[e.Verdict], true
	case wilds.Mauled:
		return blowCues[e.Verdict], true
	case wilds.Slain:
		return sound.Death, true
	case wilds.Levelled, wilds.Felled:
		return sound.Fanfare, true
	case wilds.Rested, wilds.Meditated:
		return sound.Heal, true
	case wilds.Equipped, wilds.Scrapped, wilds.Supplied:
		return sound.Loot, true
	case wilds.Reforged:
		return sound.Train, true
	case wilds.Dealt, wilds.Learned:
		return sound.Pact, true
	case wilds.Dispelled, wilds.PhaseBegan:
		return sound.Whisper, true
	case wilds.MindChanged:
		return sound.Whisper, e.To > e.From
	case wilds.TraitGained:
		return either(e.Trait.Bane(), sound.Whisper, sound.Pact), true
	case wilds.Ended:
		return either(e.Outcome == wilds.Retired, sound.Extract, sound.Defeat), true
	}
	return 0, false
}

// heat returns the music's layers: more in a fight, and all if the hero is badly hurt.
func (s *screen) heat() music.Heat {
	switch hero := s.hero(); {
	case s.shownFight == nil || s.shownFight.outcome != nil:
		return music.Calm
	case hero.HP*3 <= hero.MaxHP:
		return music.Peril
	}
	return music.Fight
}
