package dungeonui

import (
	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/host"
)

// lesson remembers which run teaches, so that the coach is still there after a restart.
type lesson struct {
	Offered bool      `json:"offered"`
	Seed    dice.Seed `json:"seed,omitempty"`
}

const storedLesson saves.Preference[lesson] = "dungeon.lesson"

// lastLessonFloor is the floor after which the coach says to extract.
const lastLessonFloor = dungeon.PactInterval

// lessonDue reports whether the next run should teach. That is for a player with
// no demon yet: their first run, and another if that fell before it taught extraction.
func lessonDue(p *profile.Profile, preferences saves.PreferenceStore) bool {
	l := storedLesson.Load(preferences, lesson{})
	last, ended := p.Paid(dungeon.ID, l.Seed)
	fellEarly := ended && last.Outcome == dungeon.Defeated && last.Score < lastLessonFloor
	return len(p.Demons()) == 0 && (!l.Offered || fellEarly)
}

// Teach begins a standard run on a seed that suits the lesson, with the coach.
func Teach(h *host.Host) {
	h.Begin(playing.NewRun{Mode: dungeon.ID, Suits: func(seed dice.Seed) bool {
		suits := dungeonbot.SuitsLesson(seed)
		if suits {
			h.Refuse(storedLesson.Store(h.Preferences, lesson{Offered: true, Seed: seed}))
		}
		return suits
	}})
}
