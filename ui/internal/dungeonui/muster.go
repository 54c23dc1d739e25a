package dungeonui

import (
	"fmt"
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// muster is the screen before a fight: the grids, the bench and the decision.
type muster struct {
	collection bool // the bench shows the collection
	pager      kit.Pager
	tray       arena.Tray[dungeon.MemberID]
	// recruiting means that this frame gave the default focus to a demon who could join.
	recruiting bool
}

var (
	centre      = kit.R(446, 58, 388, 460)
	adviceBox   = centre.Row(44, 190)
	fightButton = centre.Row(244, 56).Inset(44, 0)
)

func (s *screen) drawMuster(f *kit.Frame) {
	run := s.run()
	s.muster.recruiting = false
	s.hand.Begin(f)
	f.Backdrop(sceneOf(run.Floor))
	if run.Floor%dungeon.PactInterval == 0 {
		f.Prepare(art.SceneAltar)
	}
	s.drawTop(f, fmt.Sprint("Floor ", run.Floor))
	musterBoard.drawTeamHeader(f, run)
	s.drawBench(f)
	s.drawFormation(f)
	s.drawDecision(f)
	musterBoard.drawEnemies(f, run)
	drawPacts(f, centre.Foot(102), run.Pacts)

	f.OnAction(actionSwap, func() { s.fieldOrBench(s.hand.At(s.host.Attended())) })
	if !s.coach.draw(f, adviceBox) {
		s.drawAdvice(f)
	}
}

func (s *screen) drawDecision(f *kit.Frame) {
	run := s.run()
	if len(run.Team()) > 0 {
		drawThreat(f, centre.Row(2, 28).Middle(190, 28), run.Threat())
	}
	if !s.table.Live() {
		return
	}
	fight, fightLook, extractLook := dungeon.Choice{Do: dungeon.DoFight}, kit.Primary, kit.Plain
	leaving := s.coach.urges("extract")
	if leaving {
		fightLook, extractLook = kit.Plain, kit.Primary
	}
	f.Button(kit.Button{
		ID: "fight", Box: fightButton, Icon: art.IconSword, Label: "Fight", Look: fightLook, Default: !s.muster.recruiting && !leaving,
		Action: actionFight, Refusal: s.refusal(fight), OnPress: s.fight,
	})
	row := fightButton.Row(64, 40)
	arrange := dungeon.Choice{Do: dungeon.DoArrange}
	f.Button(kit.Button{
		ID: "arrange", Box: row.Cell(0, 2, 1, 8), Label: "Arrange", Action: actionArrange, Refusal: s.refusal(arrange),
		Tip:     kit.Note("Arrange", "Puts fighters in the front and the rest in the back."),
		OnPress: func() { s.choose(arrange) },
	})
	f.Button(kit.Button{
		ID: "extract", Box: row.Cell(1, 2, 1, 8), Label: "Extract", Action: actionExtract, Look: extractLook, Default: leaving,
		Refusal: s.refusal(dungeon.Choice{Do: dungeon.DoExtract}),
		Tip:     kit.Note("Extract", "End the run here, bank the stake and keep one demon. You choose which on the next screen."),
		OnPress: s.beginExtraction,
	})
}

// fight asks first if the team could only lose, or is in danger with recruits to hand.
func (s *screen) fight() {
	run := s.run()
	q := kit.Question{Yes: "Fight anyway", No: "Go back", OnYes: func() { s.choose(dungeon.Choice{Do: dungeon.DoFight}) }}
	switch {
	case battle.Harmless(dungeon.Units(run.Team())):
		q.Title, q.Text = "Fight without an attacker?", "Nobody in this warband attacks. Unless thorns alone can kill every enemy, the battle and the stake will be lost."
	case s.hasRoom() && len(benched(run)) > 0 && run.Threat() >= dungeon.ThreatHigh:
		q.Title, q.Text = "Fight short-handed?", fmt.Sprintf("The threat is %s, and your warband has room for a demon who is waiting below.", run.Threat())
	default:
		q.OnYes()
		return
	}
	s.host.Ask(q)
}

var threatColors = map[dungeon.Threat]color.NRGBA{
	dungeon.ThreatLow: kit.Venom, dungeon.ThreatFair: kit.Gold, dungeon.ThreatHigh: kit.Ember, dungeon.ThreatDeadly: kit.Rose,
}

func drawThreat(f *kit.Frame, box kit.Rect, threat dungeon.Threat) {
	f.Chip(box, art.IconSkull, "Threat: "+threat.String(), threatColors[threat])
	f.Hint("threat", box, kit.Note("Threat",
		"A rough reading of the numbers on the cards: low, fair, high or deadly.",
		"It does not play the battle out, and it can be wrong either way."))
}

// drawAdvice lists what a player might not have noticed, the gravest first.
func (s *screen) drawAdvice(f *kit.Frame) {
	if !s.table.Live() {
		return
	}
	const lineHeight, most = 46, 3
	advice := s.advice()
	advice = advice[:min(len(advice), most)]
	box := adviceBox.Inset(14, 0).Foot(float32(len(advice)) * (lineHeight + 6))
	for i, line := range advice {
		at := box.Row(float32(i)*(lineHeight+6), lineHeight)
		f.Plate(at, kit.Plate{Top: kit.Fade(kit.Night, 0.8), Bottom: kit.Fade(kit.Night, 0.8), Outline: kit.Fade(line.Color, 0.45), Radius: 8, Stroke: 1})
		f.Icon(at.Column(12, 18), line.Icon, line.Color)
		f.Caption(at.After(40).Column(0, at.W-48), line.Text, kit.Small.In(kit.Bone))
	}
}

func (s *screen) advice() []kit.TipLine {
	run := s.run()
	team := run.Team()
	units := dungeon.Units(team)
	_, most := run.TeamSize()
	var advice kit.Tip

	if len(team) > most {
		advice.Add(art.IconWarning, kit.Rose, "The borrowed place is gone. Send a demon to the bench.")
	}
	if len(team) > 0 && battle.Harmless(units) {
		advice.Add(art.IconWarning, kit.Rose, "This warband cannot deal damage on its own. Field an attacker.")
	}
	for i, fighter := range team {
		if battle.Blocked(units, i) {
			advice.Add(art.IconBlocked, kit.Rose, fmt.Sprintf("%s is blocked: it waits until your front has fallen.", fighter.Type))
			break
		}
	}
	switch room := most - len(team); {
	case room > 0 && run.Phase() == dungeon.Drafting:
		advice.Add(art.IconCards, kit.Gold, fmt.Sprintf("Choose %s: drag one to your grid, or double-click it.", kit.Count(room, "demon")))
	case room > 0 && len(benched(run)) > 0:
		advice.Add(art.IconCards, kit.Gold, fmt.Sprintf("There is room for %d more. Recruit from the beaten, below.", room))
	}
	switch {
	case len(run.Callable(s.table.Loadout())) == 0:
	case run.Phase() == dungeon.Drafting && !s.muster.collection:
		advice.Add(art.IconFlame, kit.Frost, "You can also start with your own demons, under Collection.")
	case run.Phase() == dungeon.Mustering:
		advice.Add(art.IconFlame, kit.Frost, "You may call one reinforcement from your collection.")
	}
	return advice.Lines
}
