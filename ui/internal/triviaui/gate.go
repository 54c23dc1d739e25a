// Package triviaui is the Trivia Dungeon's screens: the set-up, the choice of
// class, the wager, the question, the trap room, the Expedition's board and the ending.
package triviaui

import (
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Mode is the Trivia Dungeon's [host.Mode].
type Mode struct{}

// ID implements [host.Mode].
func (Mode) ID() mode.ID { return trivia.ID }

// Facade implements [host.Mode].
func (Mode) Facade() host.Facade {
	return host.Facade{
		Name: "The Trivia Dungeon", Icon: art.IconBook, Guide: guide,
		Pitch: "The beasts down here love a quiz. Answer your way out, alone or racing up to three friends.",
	}
}

var guide = []host.Topic{
	{Icon: art.IconFangs, Title: msg.Text("Classic"), Text: msg.New("%d rounds, one question each, getting harder. You have %d HP. A wrong answer costs 10 of them, and sends you to the trap room. Get through, and an encore of hard questions scores until you miss.", trivia.Rounds, trivia.MaxHP)},
	{Icon: art.IconWarning, Title: msg.Text("The trap room"), Text: msg.Text("Pick one covered item. The Rock is safe. For three rounds, the Tonic removes a choice from each question, the Cloak stops your powers, and the Goblet deals 5 damage a round.")},
	{Icon: art.IconFlame, Title: msg.Text("Classes"), Text: msg.Text("The Paladin removes two wrong choices, and the Archer skips a question. The Rogue narrows a trap room to two items, and the Wizard skips it. Uses are few, and one is allowed in a phase.")},
	{Icon: art.IconXP, Title: msg.Text("Score and pay"), Text: msg.New("A right answer scores %d, %d or %d, and more in a streak. Each HP left on escape scores %d. A lone run with the usual settings is ranked: it pays %d XP for each right answer, and %d Souls on escape.", trivia.Easy.Points(), trivia.Medium.Points(), trivia.Hard.Points(), trivia.PointsPerHP, trivia.XPPerRight, trivia.EscapeSouls)},
	{Icon: art.IconDice, Title: msg.Text("Expedition"), Text: msg.New("Roll, wager HP for extra spaces, and answer rightly to move. At space %d the guardian wants %d right of %d hard questions. The first out wins; alone, you race your torch.", trivia.Spaces, trivia.TrialNeeds, trivia.TrialQuestions)},
	{Icon: art.IconPerson, Title: msg.Text("With friends"), Text: msg.Text("A missed question is open to the others, the hindmost first. The fallen still answer, and rise if they are right. Name teams, set a timer, or ask your own pack from the question library.")},
}

// StartRun implements [host.Mode].
func (Mode) StartRun(h *host.Host) { openSetup(h.Window, h.App.Packs, h.App, h.Begin) }

// Screen implements [host.Mode].
func (Mode) Screen(session *host.Session) host.RunScreen {
	return &screen{session: session, shown: map[int]trivia.TryResult{}}
}

// Summary implements [host.Mode].
func (Mode) Summary(f *kit.Frame, box kit.Rect, final mode.Run) {
	if run, ok := final.(*trivia.Run); ok {
		drawStandings(f, box, run)
	}
}
