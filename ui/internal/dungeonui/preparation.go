package dungeonui

import (
	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/picker"
)

// preparation is the screen before a fight: the grids, the bench and the decision.
type preparation struct {
	collection bool // the bench shows the collection
	pager      kit.Pager
	picker     picker.Picker
	tray       arena.Tray[dungeon.MemberID]
	// recruiting means that this frame gave the default focus to a demon who could join.
	recruiting bool
}

var (
	middleColumn = kit.R(446, 58, 388, 460)
	threatBox    = middleColumn.Row(2, 50)
	adviceBox    = middleColumn.Row(56, 180)
	fightButton  = middleColumn.Row(244, 56).Inset(30, 0)
)

func (s *screen) drawPreparation(f *kit.Frame) {
	run := s.run()
	s.preparation.recruiting = false
	s.hand.Begin(f)
	f.Backdrop(sceneOf(run.Floor))
	if run.Floor%dungeon.PactInterval == 0 {
		f.Prepare(art.SceneAltar)
	}
	s.drawTop(f, msg.New("Floor %d", run.Floor))
	preparationBoard.drawTeamHeader(f, run)
	s.drawBench(f)
	s.drawFormation(f)
	s.drawDecision(f)
	preparationBoard.drawEnemies(f, "Next enemies", run)
	drawPacts(f, middleColumn.Foot(102), run.Pacts)

	f.OnAction(actionSwap, func() { s.fieldOrBench(s.hand.At(s.window.Attended())) })
	if !s.coach.draw(f, adviceBox) {
		s.drawAdvice(f, adviceBox.Inset(14, 0))
	}
}

func (s *screen) drawDecision(f *kit.Frame) {
	run := s.run()
	if len(run.Team()) > 0 {
		drawThreat(f, threatBox, run.Forecast())
	}
	if !s.session.Live() {
		return
	}
	fight, fightLook, extractLook := dungeon.Choice{Do: dungeon.DoFight}, kit.Primary, kit.Plain
	leaving := s.coach.urges("extract")
	if leaving {
		fightLook, extractLook = kit.Plain, kit.Primary
	}
	f.Button(kit.Button{
		ID: "fight", Box: fightButton, Icon: art.IconSword, Label: msg.Text("Fight"), Look: fightLook, Default: !s.preparation.recruiting && !leaving,
		Action: actionFight, Refusal: s.refusal(fight), OnPress: s.fight,
	})
	arrange, extractTip := dungeon.Choice{Do: dungeon.DoArrange}, msg.Text("End the run here, and bank the stake.")
	if run.Kind == mode.Standard {
		extractTip = "End the run here, bank the stake and keep one demon. You choose which on the next screen."
	}
	f.ButtonBar(fightButton.Row(64, 40), 8, kit.Button{
		ID: "arrange", Label: msg.Text("Arrange"), Action: actionArrange, Refusal: s.refusal(arrange),
		Tip:     kit.Note(msg.Text("Arrange"), msg.Text("Puts fighters in the front and the rest in the back.")),
		OnPress: func() { s.choose(arrange) },
	}, kit.Button{
		ID: "extract", Label: msg.Text("Extract"), Action: actionExtract, Look: extractLook, Default: leaving,
		Refusal: s.refusal(dungeon.Choice{Do: dungeon.DoExtract}),
		Tip:     kit.Note(msg.Text("Extract"), extractTip),
		OnPress: s.beginExtraction,
	})
}

// fight asks first if the team could only lose, or is in danger with recruits to hand.
func (s *screen) fight() {
	run := s.run()
	q := kit.Question{Yes: msg.Text("Fight anyway"), No: msg.Text("Go back"), OnYes: func() { s.choose(dungeon.Choice{Do: dungeon.DoFight}) }}
	switch {
	case battle.Harmless(dungeon.Units(run.Team())):
		q.Title, q.Text = msg.Text("Fight without an attacker?"), msg.Text("Nobody in this warband attacks. Unless thorns alone can kill every enemy, the battle will be lost.")
	case s.hasRoom() && len(benched(run)) > 0 && run.Threat() >= dungeon.ThreatHigh:
		q.Title, q.Text = msg.Text("Fight short-handed?"), msg.New("The threat is %s, and your warband has room for a demon who is waiting below.", run.Threat())
	default:
		q.OnYes()
		return
	}
	s.window.Ask(q)
}
