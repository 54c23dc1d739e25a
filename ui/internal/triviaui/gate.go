// Package triviaui is the Trivia Dungeon's screens: the set-up, the choice of
// class, the question, the trap room, the Expedition's board and the ending.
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
	{Icon: art.IconFangs, Title: msg.Text("Classic"), Text: msg.New("%d rounds, one question each, getting harder. You have %d HP. A wrong answer costs 10 of them, and sends you to the trap room. Keys 1 to 4 answer.", trivia.Rounds, trivia.MaxHP)},
	{Icon: art.IconWarning, Title: msg.Text("The trap room"), Text: msg.Text("Pick one covered item. The Rock is safe. For three rounds, the Tonic removes a choice from each question, the Cloak stops your powers, and the Goblet deals 5 damage a round.")},
	{Icon: art.IconFlame, Title: msg.Text("Classes"), Text: msg.Text("The Paladin removes two wrong choices, and the Archer skips a question. The Rogue narrows a trap room to two items, and the Wizard skips it. Uses are few, and one is allowed in a phase.")},
	{Icon: art.IconXP, Title: msg.Text("Score and pay"), Text: msg.New("A right answer scores %d, %d or %d, and each HP left on escape %d. Classic with the game's own questions is ranked: it pays %d XP for each right answer, and %d Souls on escape.", trivia.Easy.Points(), trivia.Medium.Points(), trivia.Hard.Points(), trivia.PointsPerHP, trivia.XPPerRight, trivia.EscapeSouls)},
	{Icon: art.IconDice, Title: msg.Text("Expedition"), Text: msg.New("Up to %d players race over %d spaces of monsters, traps and power-ups. Each class has a passive and two powers. The guardian wants %d right of %d hard questions, and the first out wins.", trivia.MaxPlayers, trivia.Spaces, trivia.TrialNeeds, trivia.TrialQuestions)},
	{Icon: art.IconScroll, Title: msg.Text("Your own questions"), Text: msg.Text("The question library imports your packs, and downloads from Open Trivia DB. A run on them is practice, and keeps its questions, so its replay outlives the pack.")},
}

// StartRun implements [host.Mode].
func (Mode) StartRun(h *host.Host) { openSetup(h.Window, h.App.Packs, h.Begin) }

// Screen implements [host.Mode].
func (Mode) Screen(session *host.Session) host.RunScreen {
	return &screen{session: session}
}

// Summary implements [host.Mode].
func (Mode) Summary(f *kit.Frame, box kit.Rect, final mode.Run) {
	if run, ok := final.(*trivia.Run); ok {
		drawStandings(f, box, run)
	}
}
