package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// betweenBox is the room between the two grids.
var betweenBox = kit.R(400, 92, 480, 540)

// inspects reports whether a demon that is pointed at is explained between the grids, where a tooltip would hide whom it reaches.
func (s *screen) inspects(f *kit.Frame) bool {
	state := s.state()
	return state.Phase == descent.Arranging && !s.atDoors && !f.Inert() && !slices.ContainsFunc(state.Team, descent.Demon.NeedsForm)
}

// drawFaceOff draws the enemies behind the open door, against which the player arranges the team.
func (s *screen) drawFaceOff(f *kit.Frame) {
	state := s.state()
	door, header := state.Chosen(), musterBoard.Header(arena.Enemy)
	foes := state.FoesAt(door)
	f.Text(header, state.Name(door), kit.Heading.In(kit.Rose).Trailing())

	if door.Kind == descent.BossDoor {
		f.Picture(betweenBox.Row(-10, 320).Center().Square(320), vignette{s.bossCard().portrait()})
	}

	inspected, _ := state.Member(s.attended.demon)
	if piece, carrying := s.hand.Carried(); carrying {
		inspected, _ = state.Member(piece.demon)
	}
	tip := func() kit.Tip { return s.memberTip(f, inspected) }
	s.drawFoes(f, foes, func(cell arena.Cell) kit.Rect { return musterBoard.Box(arena.Enemy, cell) }, func(d descent.Demon, c card, box kit.Rect) {
		control := kit.Control{ID: arena.CellID(arena.Enemy, arena.Cell(d.Place.Cell())), Box: box}
		if !s.inspects(f) {
			control.Tip = c.tip
		}
		if c.lit = arena.Hot(f.Control(control)); c.lit != kit.Clear && inspected.ID == 0 {
			inspected, tip = d, c.tip
		}
		c.draw(f, box)
	})
	s.drawPrize(f, kit.R(header.X, toolsBox.Y, header.W, phaseBox.Bottom()-toolsBox.Y), foes)

	warnings := state.Warnings()
	for _, w := range warnings {
		if d, found := state.Member(w.Demon); found && !f.Dragging() {
			f.Picture(placeBox(arena.Player, d.Place).Row(-8, 26).Middle(26, 26), medallion{glyph: art.Icon(art.IconWarning, kit.Gold), rim: kit.Gold})
		}
	}
	if inspected.ID != 0 && s.inspects(f) {
		if !s.preview.shown() {
			s.drawInspection(f, inspected, tip())
		}
	} else {
		s.drawBriefing(f, warnings)
	}

	s.drawBackToDoors(f, kit.R(betweenBox.X, header.Y, 130, 30))
	s.drawPostmortemButton(f, kit.R(betweenBox.Right()-140, header.Y, 140, 30))
	for i := range state.Doors {
		f.OnAction(pick(i), func() { s.enter(i) })
	}
	if giveUp := (descent.Choice{Do: descent.DoGiveUp}); s.refusal(giveUp) == nil {
		f.Button(kit.Button{ID: "give-up", Box: kit.R(betweenBox.X, header.Y, 130, 30), Label: msg.Text("Give up"), OnPress: func() {
			s.host.Ask(kit.Question{
				Title: msg.Text("Give up?"), Text: msg.Text("The run ends here as a defeat. You keep its XP, and lose the rest of the stake."),
				Yes: msg.Text("Give up"), No: msg.Text("Fight on"), OnYes: func() { s.choose(giveUp) },
			})
		}})
	}
	s.drawOnward(f, kit.Button{ID: "fight", Icon: art.IconSword, Label: msg.Text("Fight"), Default: true}, descent.DoFight, "Fight anyway")
}

// drawPrize draws the enemies' strength, and what beating them would bring.
func (s *screen) drawPrize(f *kit.Frame, box kit.Rect, foes []descent.Demon) {
	f.Well(box, kit.Clear)
	s.drawStrength(f, box.Row(4, 28).Inset(12, 0), "enemy-house", foes)
	if s.state().Floor < content.FloorCount {
		s.drawProspects(f, box.Below(34).Inset(12, 2), s.state().Chosen())
	} else {
		drawLines(f, box.Below(34).Inset(12, 2), []kit.TipLine{line(art.IconFlame, kit.Gold, msg.Text("The last fight. Win it, and the Ember is yours."))})
	}
}

// drawBriefing draws the enemies' plan, and the oversights in the formation.
func (s *screen) drawBriefing(f *kit.Frame, warnings []descent.Warning) {
	state := s.state()
	door := state.Chosen()
	tip := kit.Tip{Title: state.Name(door), Accent: kit.Rose}
	tip.Add("", kit.Ash, planOf(state, door))
	switch door.Kind {
	case descent.BossDoor:
		tip.Lines = append(tip.Lines, s.bossLines()...)
	case descent.EliteDoor:
		tip.Add(art.IconElite, kit.Rose, msg.Text("An elite: a win also pays a pact."))
	default:
	}
	if state.Lives == 1 {
		tip.Add(art.IconLife, kit.Rose, msg.Text("This is your last life."))
	}
	for _, w := range warnings {
		tip.Add(art.IconWarning, kit.Gold, w.Text)
	}
	if s.session.Live() {
		tip.Add("", hintInk, msg.Text("Point at any demon to see whom it strikes. Drag yours to move them."))
	}
	drawPanel(f, betweenBox, tip)
}

// drawPanel draws a tip at the foot of a box, as tall as it needs.
func drawPanel(f *kit.Frame, box kit.Rect, tip kit.Tip) {
	const top, padding = 46, 18
	box = box.Foot(min(box.H, top+layLines(f, box.Inset(padding, 0), tip.Lines, largestLines, false)+padding))
	f.Layer()
	f.Plate(box, kit.Plate{Top: kit.Mix(kit.Slate, tip.Accent, 0.08), Bottom: kit.Mix(kit.Slate, kit.Night, 0.6), Outline: kit.Mix(kit.Edge, tip.Accent, 0.5), Radius: 12, Stroke: 1})
	f.Text(box.Row(12, 28).Inset(padding, 0), tip.Title, kit.Heading.Sized(23).In(kit.Mix(tip.Accent, kit.Bone, 0.3)))
	drawLines(f, box.Row(top, box.H-top-padding+4).Inset(padding, 0), tip.Lines)
}
