package descentui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	campcard "emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *screen) drawEnding(f *kit.Frame) {
	run := s.run()
	ending := host.Ending{Scene: art.SceneAshes, Title: msg.Text("The run is abandoned"), Ink: kit.Ash}
	switch run.Outcome {
	case mode.Victory:
		s.drawTriumph(f)
		return
	case descent.Extracted:
		ending = host.Ending{Scene: art.SceneDawn, Title: msg.Text("Out alive"), Ink: kit.Gold}
	case descent.Defeated:
		ending.Title, ending.Ink = msg.New("Fallen on floor %d", run.Floor), kit.Rose
	}
	body := s.session.DrawEnding(f, ending)
	left, right := body.Cell(0, 2, 1, 48), body.Cell(1, 2, 1, 48)
	s.drawScore(f, left.Row(0, 28))
	s.session.DrawPayout(f, left.Row(44, host.PayoutHeight))
	s.drawLastTeam(f, left.Below(182))

	switch {
	case run.Outcome == descent.Defeated:
		s.drawDefeat(f, right)
	case run.Haul.Demon != nil:
		s.drawKept(f, right.Row(4, 250).Middle(204, 250))
		f.Paragraph(right.Row(276, 80), msg.New("This %s comes home. Your collection keeps its strongest of each kind, and one can start your next run.", run.Haul.Demon.Kind), kit.Body.In(kit.Ash).Centered())
	default:
		f.Sprite(right.Row(20, 260).Middle(260, 260), art.Effect(art.EffectRunes, ending.Ink), 1, 0.35)
		f.Icon(right.Row(105, 90), art.IconFlame, ending.Ink)
		f.Text(right.Row(300, 30), msg.Text("No demon comes home this time."), kit.Lore.Centered())
	}
}

// drawTriumph is a victory's ending, whose panel keeps clear of the dawn.
func (s *screen) drawTriumph(f *kit.Frame) {
	run, panel := s.run(), kit.R(40, 404, 1200, 230)
	s.session.DrawEnding(f, host.Ending{Scene: art.SceneVictory, Title: msg.Text("The Ember is home"), Ink: kit.Gold, Panel: panel})
	s.session.DrawPayout(f, panel.Row(100, host.PayoutHeight).Middle(440, host.PayoutHeight))
	left, right := panel.Inset(20, 20).Column(0, 340), panel.Inset(24, 20).End(350)
	s.drawLastTeam(f, left.Row(48, 150))
	if run.Haul.Demon != nil {
		s.drawKept(f, right.End(150))
		right.W -= 162
	}
	f.Text(right.Row(84, 34), msg.Count(run.Score(), "%d point", "%d points"), kit.Title.In(kit.Gold).Centered())
	news := msg.New("Depth %d is won.", run.Depth)
	if run.Kind == mode.Standard && run.Depth < descent.MaxDepth {
		news = msg.New("Depth %d is open: %s.", run.Depth+1, run.Set.Depths[run.Depth].Name)
	}
	f.Paragraph(right.Row(122, 66), news, kit.Body.Centered())
}

func (s *screen) drawScore(f *kit.Frame, box kit.Rect) {
	run := s.run()
	f.Label(box, art.IconFloor, kit.Ash, msg.Join(" · ", msg.Count(run.Cleared, "%d floor cleared", "%d floors cleared"), msg.Count(run.Score(), "%d point", "%d points")), kit.Body.Sized(18).Centered())
	f.Hint("score", box, kit.Note(msg.Text("The score"), msg.New("%d points for each floor, %d for each life left, and %d for each elite beaten.",
		descent.PointsPerFloor, descent.PointsPerLife, descent.PointsPerElite)))
}

func (s *screen) drawLastTeam(f *kit.Frame, box kit.Rect) {
	state := s.state()
	team := descent.InCellOrder(state.Team)
	s.drawInRow(f, "team", box.Row(0, 84), team)
	width := min(box.W, 30*float32(len(state.Pacts))+1)
	s.library.drawPacts(f, box.Row(92, 60).Middle(width, 60), state)
}

// drawInRow draws small cards in a centred row.
func (s *screen) drawInRow(f *kit.Frame, family kit.ID, row kit.Rect, demons []descent.Demon) {
	const gap = 4
	for i, d := range demons {
		width := min(68, (row.W+gap)/float32(len(demons))-gap)
		s.library.stranger(s.state(), d).drawWithTip(f, kit.Nth(family, i), row.Spread(i, len(demons), width, gap))
	}
}

// drawKept draws the demon that came home.
func (s *screen) drawKept(f *kit.Frame, box kit.Rect) {
	kept := *s.run().Haul.Demon
	c, tint := campcard.Of(kept), art.RarityColor(kept.Rarity)
	f.Sprite(box.Center().Square(box.H*1.5), art.Effect(art.EffectGlow, tint), 1, 0.7)
	c.Draw(f, box)
	campcard.Sparks(f, box.Center(), 190, tint, s.entering.Progress(f, 1400*time.Millisecond))
	f.Hint("kept", box, c.Tip)
}

// drawDefeat shows who ended the run, and the nearest way to have won.
func (s *screen) drawDefeat(f *kit.Frame, box kit.Rect) {
	p := s.lookBack()
	door := p.lost.Chosen()
	f.Well(box, kit.Clear)
	inside := box.Inset(18, 10)
	f.Text(inside.Row(0, 30), msg.New("Beaten by %s", p.lost.Name(door)), kit.Heading.In(kit.Rose).Centered())
	s.drawInRow(f, "victor", inside.Row(34, 84), descent.InCellOrder(p.lost.FoesAt(door)))

	headline, style := p.headline()
	f.Text(inside.Row(124, 30), headline, style.Centered())
	account := inside.Row(158, inside.H-204)
	buttons := []kit.Button{{ID: "post-mortem", Icon: art.IconEye, Label: msg.Text("Post-mortem"), OnPress: s.openPostmortem}}
	if i := p.nearest(); i >= 0 {
		drawSteps(f, account, p.alternatives[i].steps)
		buttons = append(buttons, s.whatIfButton(p.alternatives[i]))
	} else if p.alternatives != nil {
		drawLines(f, account, p.advice(), p.advice()[1:], p.advice()[1:2])
	}
	f.ButtonBar(inside.Foot(40), 8, buttons...)
}
