package descentui

import (
	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/descent"
	"emberdeep/game/descent/lesson"
	"emberdeep/game/dice"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// lessonSeed names the run that teaches, so that the coach is still there after a restart.
const lessonSeed saves.Preference[dice.Seed] = "descent.lesson"

// Teach begins a standard run on a seed that suits the lesson, with the coach.
func Teach(h *host.Host) {
	rules, err := h.App.Rules().Latest(descent.ID)
	if h.Refuse(err) {
		return
	}
	h.Begin(playing.NewRun{Mode: descent.ID, Suits: func(seed dice.Seed) bool {
		suits := lesson.Suits(rules, seed)
		if suits {
			h.Refuse(lessonSeed.Store(h.Preferences, seed))
		}
		return suits
	}})
}

// drawWaysIn draws the button that begins a run, and beside it the lesson's until the player has passed its
// floors. The lesson comes first for a player who has never finished a Descent.
func (g *gate) drawWaysIn(f *kit.Frame, begin kit.Button) {
	h := g.host
	if g.depth > 0 || h.App.Profile().Highest(descent.TallyFloors) >= lesson.LastFloor {
		f.Button(begin)
		return
	}
	teach := kit.Button{
		ID: "lesson", Label: msg.Text("Take the lesson"), OnPress: func() { Teach(h) },
		Tip: kit.Note(nil, msg.Text("A real run, with a guide through its first act.")),
	}
	if len(h.App.History(playing.Query{Mode: descent.ID})) == 0 {
		teach.Look, teach.Default = kit.Primary, true
		begin.Look, begin.Default = kit.Plain, false
	}
	f.ButtonBar(begin.Box.Inset(0, 4), 8, teach, begin)
}
