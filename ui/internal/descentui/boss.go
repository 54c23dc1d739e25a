package descentui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

func (s *screen) bossCard() card { return s.library.stranger(s.state(), s.state().BossFoes()[0]) }

// bossLines returns the act's boss's rules, and what they ask of a team.
func (s *screen) bossLines() (lines []kit.TipLine) {
	state, c := s.state(), s.bossCard()
	boss := state.Set.Boss(state.Act.Boss)
	for _, sentence := range boss.Describe(c.Wearer()) {
		lines = append(lines, line(art.IconBoss, c.outline(), sentence))
	}
	if state.Act.Wounds > 0 {
		lines = append(lines, line(art.IconArrowDown, kit.Venom, msg.New("Wounded: its side has lost %d%% of its health and attack.", 10*state.Act.Wounds)))
	}
	return append(lines, line(art.IconEye, kit.Gold, boss.Advice))
}

// drawBossPlaque draws the boss at the end of the track. Pressing it shows all about it.
func (s *screen) drawBossPlaque(f *kit.Frame, box kit.Rect) {
	c := s.bossCard()
	open := func() {
		s.host.Open(kit.ScreenFunc(func(f *kit.Frame) {
			room := f.Modal(msg.New("On floor %d", s.state().ActNumber()*content.FloorsPerAct), 1160, 590)
			s.drawBoss(f, room.Row(0, 420), 1)
			f.OnAction(actionBoss, s.host.Close)
			f.CloseButton(room)
		}))
	}
	f.OnAction(actionBoss, open)
	state := f.Control(kit.Control{ID: "boss", Box: box, OnPress: open, Tip: func() kit.Tip {
		tip := kit.Tip{Title: c.Body.Name, Accent: c.outline(), Lines: s.bossLines()}
		tip.Add("", kit.Ash, msg.New("Click, or press %s, to see its escorts.", f.KeyOf(actionBoss)))
		return tip
	}})
	plate := kit.Slab(c.outline(), state.Hot || s.state().BossFloor())
	plate.Radius = 8
	f.Plate(box, plate)
	c.drawThumb(f, box.Column(0, box.H))
	f.Caption(box.After(box.H).Inset(4, 0), c.Body.Name, kit.Heading.Sized(15).Centered())
}

// drawBoss draws the boss's likeness, its rules and its side's formation, side by side. The likeness comes with an entrance.
func (s *screen) drawBoss(f *kit.Frame, box kit.Rect, entrance float32) {
	state, c := s.state(), s.bossCard()
	parts := box.Columns(20, kit.Fit(360), kit.Rest, kit.Fit(324))
	f.Sprite(parts[0].Center().Square(380), vignette{c.portrait()}, 0.8+0.2*entrance, entrance)

	text := f.Column(parts[1].Below(24), 10)
	f.Text(text.Take(44), c.Body.Name, kit.Display.Sized(38).In(kit.Mix(c.outline(), kit.Bone, 0.4)))
	text.Paragraph(c.Body.Lore, kit.Lore.Sized(16))
	drawLines(f, text.Rest().Below(8), s.bossLines())

	grid := parts[2].Middle(324, 390)
	s.drawFoes(f, state.BossFoes(), func(cell arena.Cell) kit.Rect { return foeCell(grid, cell, 6) }, func(d descent.Demon, c card, at kit.Rect) {
		c.drawWithTip(f, kit.Nth("escort", d.Place), at)
	})
}

// foeCell returns a cell of a grid whose front is at the left.
func foeCell(grid kit.Rect, cell arena.Cell, gap float32) kit.Rect {
	return grid.Cell(int(cell)%3*3+int(cell)/3, 3, 3, gap)
}

// drawFoes draws the empty cells of a formation of enemies, and has draw draw each of them.
func (s *screen) drawFoes(f *kit.Frame, foes []descent.Demon, boxOf func(arena.Cell) kit.Rect, draw func(descent.Demon, card, kit.Rect)) {
	var taken [arena.Cells]bool
	for _, d := range foes {
		taken[d.Place.Cell()] = true
	}
	for cell := range arena.Cell(arena.Cells) {
		if !taken[cell] {
			arena.Slot(f, boxOf(cell), nil, kit.Clear)
		}
	}
	for _, d := range descent.InCellOrder(foes) {
		draw(d, s.library.stranger(s.state(), d), boxOf(arena.Cell(d.Place.Cell())))
	}
}

// drawArrival announces an act: its place, and who waits at its end.
func (s *screen) drawArrival(f *kit.Frame) {
	const lingerInReplay = 3 * time.Second
	state := s.state()
	act, leave := state.Set.Acts[state.ActNumber()-1], func() { s.arrival = nil }
	var come float32
	if f.Inert() {
		progress := s.arrival.Wait(f, lingerInReplay)
		if come = kit.Phase(progress, 0, 0.3); progress == 1 {
			leave()
		}
	} else {
		come = s.arrival.Progress(f, 900*time.Millisecond)
	}
	f.Backdrop(art.ActScene(state.ActNumber()))
	f.Fill(kit.Whole, kit.Fade(kit.Night, 1-0.55*kit.EaseOut(come)))
	f.Text(kit.Whole.Row(18, 28), msg.New("Act %s", rankName(state.ActNumber())), kit.Heading.In(kit.Gold).Centered())
	f.Text(kit.Whole.Row(46, 60), act.Name, kit.Display.Sized(54).Centered())
	f.Text(kit.Whole.Row(108, 26), act.Lore, kit.Lore.Sized(18).In(kit.Bone).Centered())

	panel := kit.R(60, 156, 1160, 474)
	f.Panel(panel)
	f.Text(panel.Row(16, 26), msg.New("Waiting on floor %d", state.ActNumber()*content.FloorsPerAct), kit.Heading.Sized(18).In(kit.Ash).Centered())
	s.drawBoss(f, panel.Below(20).Inset(28, 20), kit.EaseOut(come))
	for i, n := range noveltiesOf(state.Set, state.ActNumber()) {
		n.draw(f, kit.Whole.Row(638, 74).Spread(i, 2, 436, 288))
	}
	f.OnBack(leave)
	f.Buttons(kit.Whole.Row(648, 54), 260, kit.Button{ID: "arrive", Label: msg.Text("To the doors"), Look: kit.Primary, Action: actionOnward, Default: true, OnPress: leave})
}
