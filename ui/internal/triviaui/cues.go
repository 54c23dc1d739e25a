package triviaui

import (
	"emberdeep/assets/sound"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

// cueOf returns the sound of an event, if it has one.
func cueOf(event mode.Event) (sound.Cue, bool) {
	switch e := event.(type) {
	case trivia.ClassChosen:
		return sound.Place, true
	case trivia.Rolled:
		return sound.Dice, true
	case trivia.Cast:
		return sound.Pact, true
	case trivia.Foreseen:
		return sound.Miss, true
	case trivia.Judged:
		if e.Right() {
			return sound.Right, true
		}
		return sound.Wrong, !e.Skipped()
	case trivia.Picked:
		if e.Item == trivia.Rock {
			return sound.Loot, true
		}
		return sound.Whisper, true
	case trivia.Hurt:
		return sound.Poison, e.Cause == trivia.ByPoison
	case trivia.Fell:
		return sound.Death, true
	case mode.Ended:
		if e.Outcome == trivia.Escaped {
			return sound.Extract, true
		}
		return sound.Defeat, e.Outcome == trivia.Died
	}
	return 0, false
}
