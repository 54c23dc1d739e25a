package wilds

import (
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Wanderer is the name of the hero of a [Run].
const Wanderer Name = "Wanderer"

// Run is the state of one life, alone in a world of its own. Read it freely;
// change it only through Apply, whose events are all [Event].
type Run struct {
	Kind  mode.Kind
	world *World
}

// World returns the run's world, for reading.
func (r *Run) World() *World { return r.world }

// Hero returns the run's hero, for reading.
func (r *Run) Hero() *Hero { return r.world.heroes[0] }

// Result implements [mode.Run]. Its score is the hero's.
func (r *Run) Result() mode.Result {
	h := r.Hero()
	return mode.Result{Outcome: h.result(), Score: h.Score(), Payout: modekit.Payout(r.Kind, h.outcome(), r.world.edition.earned(h)), Tallies: h.tallies()}
}

// Briefing implements [mode.Run].
func (r *Run) Briefing() mode.Briefing {
	h := r.Hero()
	b := mode.Briefing{
		Chapter: mode.Chapter{ID: h.Level, Title: msg.New("Level %d", h.Level)}, Next: msg.New("Walk on"),
		Stake: modekit.Stake(r.Kind, h.outcome(), r.world.edition.earned(h)),
	}
	switch f := r.world.FightOf(h); {
	case h.Stage == Dead:
		b.Next = msg.Message{}
	case h.Stage == ChoosingClass:
		b.Next = msg.New("Choose a class")
	case h.Stage == SpendingPoints:
		b.Next = msg.New("Spend your points")
	case f != nil:
		b.Next = msg.New("Face the %s", f.Monster.Name())
	case len(h.Prompts) > 0:
		b.Next = msg.New(promptTitles[h.Prompts[0].Kind])
	}
	return b
}

var promptTitles = map[PromptKind]msg.Text{
	ConfirmEquip:   "Equip it or leave it",
	ConfirmReforge: "Reforge it or leave it",
	KeepReforged:   "Keep the new or the old",
	ReplaceBoon:    "Make room for a boon",
	ReplaceBane:    "Make room for a bane",
}
