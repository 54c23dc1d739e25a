package triviaui

import (
	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

func stolen(q *trivia.Posed) bool {
	return q != nil && len(q.Tries) > 1 && q.Tries[len(q.Tries)-1].Result == trivia.RightAnswer
}

// cueOf returns the sound of an event, if it has one.
func cueOf(run *trivia.Run, event mode.Event) (sound.Cue, bool) {
	switch e := event.(type) {
	case trivia.ClassChosen:
		return sound.Place, true
	case trivia.Rolled:
		return sound.Dice, true
	case trivia.Cast:
		return sound.Pact, true
	case trivia.Wagered:
		return sound.Place, true
	case trivia.Opened:
		return sound.Wrong, true
	case trivia.Stole:
		return sound.Miss, e.Result != trivia.RightAnswer
	case trivia.Rose:
		return sound.Heal, true
	case trivia.Foreseen:
		return sound.Miss, true
	case trivia.Judged:
		if e.Right() || stolen(run.Question) {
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

// heat returns the music's layers: more while a question is open, and all if its player is badly hurt.
func (s *screen) heat() music.Heat {
	switch run := s.run(); {
	case s.walk != nil || run.Phase != trivia.Asking && run.Phase != trivia.Stealing:
		return music.Calm
	case run.Players[run.Seat()].HP*3 <= trivia.MaxHP:
		return music.Peril
	}
	return music.Fight
}
