package triviaui

import (
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// drawParty draws a card for each player along the foot of the stage.
func (s *screen) drawParty(f *kit.Frame) {
	const width, gap = 302, 8
	run := s.run()
	if len(run.Players) > 1 {
		for seat := range run.Players {
			box := partyBar.Spread(seat, len(run.Players), width, gap)
			s.drawPlayer(f, box, seat)
			drawCurseMarks(f, box.Foot(32).After(86).Row(0, 26), seat, run.Players[seat])
		}
		return
	}
	box := partyBar.Column(0, width)
	s.drawPlayer(f, box, 0)
	note := msg.Count(run.Player().Right, "%d right answer", "%d right answers")
	if run.Kind != mode.Practice {
		note = facts(msg.Count(run.Player().Right, "%d right", "%d right"), msg.New("%d XP", run.Briefing().Stake.XP+run.Result().Payout.XP))
	}
	f.Text(box.Foot(32).After(88).Row(0, 26), note, kit.Small)
	drawCurses(f, partyBar.After(width+gap), *run.Player())
}

func (s *screen) drawPlayer(f *kit.Frame, box kit.Rect, seat int) {
	run := s.run()
	p, accent := run.Players[seat], kit.Edge
	if seat == s.seat() {
		accent = classColors[p.Class]
	}
	f.Plate(box, kit.Slab(accent, seat == s.seat() && len(run.Players) > 1))
	face := box.Inset(8, 8).Column(0, 74)
	drawFace(f, face, p)
	if p.Streak > 1 {
		f.Chip(face.Foot(20).Inset(8, 0).Shift(0, 4), art.IconSpeed, msg.New("×%d", p.Streak), kit.Gold)
	}
	f.Hint(kit.Nth("player", seat), face, func() kit.Tip { return kitTip(run.Kit(p.Class)) })

	body := box.Inset(10, 6).After(78)
	head := f.RowFromRight(body.Row(0, 26), 6)
	head.Label(art.IconXP, kit.Gold, msg.Number(p.Score), kit.Strong.Sized(15).In(kit.Gold))
	f.Text(head.Rest(), nameOf(run, seat), kit.Heading.Sized(19).Elided())
	health := body.Row(29, 19).Column(0, 156)
	f.Bar(health, kit.Ratio(p.HP, trivia.MaxHP), kit.Blood)
	f.Text(health, msg.New("%d / %d", p.HP, trivia.MaxHP), kit.Strong.Sized(13).Centered())
	uses := body.Row(27, 23).End(44)
	f.Label(uses, art.IconFlame, kit.Ember, msg.Number(p.Uses), kit.Strong.Sized(15).Trailing())
	f.Hint(kit.Nth("uses", seat), uses, kit.Note(msg.Text("Power"), msg.Count(p.Uses, "%d use left.", "%d uses left.")))

	if change := s.changes[seat]; change != 0 && s.flash > 0 && s.flash < 1 {
		figure := kit.Lettering{Text: msg.New("%+d", change), Color: kit.Venom}
		if change < 0 {
			figure.Color = kit.Rose
			f.Sprite(face.Center().Square(110), art.Effect(art.EffectClaws, kit.Rose), 1, 1-s.flash)
		}
		f.Lettering(face.Shift(0, -40*kit.EaseOut(s.flash)).Center(), 38, figure, 1, 1-kit.Phase(s.flash, 0.7, 1))
	}
}

// drawFace draws a player's portrait, greyed under a skull once they have fallen.
func drawFace(f *kit.Frame, box kit.Rect, p trivia.Player) {
	if !p.Dead() {
		f.Picture(box, classPortrait(p.Class))
		return
	}
	f.Sprite(box, portraitOf(string(p.Class), kit.Smoke), 1, 0.45)
	f.Icon(box.Inset(box.W/4, box.H/4), art.IconSkull, kit.Bone)
}

func kitTip(k trivia.Kit) kit.Tip {
	tip := kit.Tip{Title: k.Name, Accent: classColors[k.Class]}
	for _, t := range traitsOf(k) {
		tip.Add(t.icon, classColors[k.Class], msg.New("%s: %s", t.name, t.text))
	}
	return tip
}

// affliction is a curse, or the frost, as the party bar shows it.
type affliction struct {
	picture          art.Drawing
	name, text, left msg.Words
	count            int64
}

func afflictionsOf(p trivia.Player) []affliction {
	var all []affliction
	for _, curse := range p.Curses {
		info := curse.Item.Info()
		all = append(all, affliction{prop(curse.Item), info.Name, info.Text, info.Unit.Left(curse.Left), curse.Left})
	}
	if p.Chilled {
		all = append(all, affliction{art.Effect(art.EffectSpark, kit.Frost), trivia.Frost.Name(), trivia.Frost.Text(), trivia.InRolls.Left(1), 1})
	}
	return all
}

// drawCurses draws a lone player's curses by name.
func drawCurses(f *kit.Frame, box kit.Rect, p trivia.Player) {
	all := afflictionsOf(p)
	for i, a := range all {
		at := box.Cell(i, max(3, len(all)), 1, 8)
		f.Plate(at, kit.Slab(violet, false))
		f.Hint(kit.Nth("curse", i), at, kit.Note(a.name, a.text))
		side := min(70, at.W/4)
		f.Picture(at.Column(8, side).Middle(side, side), a.picture)
		words := at.Inset(8, 8).After(side + 8)
		f.Caption(words.Row(0, 48), a.name, kit.Strong.Sized(15))
		f.Text(words.Foot(24), a.left, kit.Small.In(kit.Rose))
	}
}

// drawCurseMarks draws curses small, each with its count.
func drawCurseMarks(f *kit.Frame, box kit.Rect, seat int, p trivia.Player) {
	all := afflictionsOf(p)
	for i, a := range all {
		at := box.Cell(i, max(5, len(all)), 1, 0)
		f.Picture(at.Column(0, box.H), a.picture)
		f.Lettering(kit.Point{X: at.X + box.H + 1, Y: at.Bottom() - 7}, 15, kit.Lettering{Text: msg.Number(a.count), Color: kit.Rose}, 1, 1)
		f.Hint(kit.Nth(kit.Nth("curse", seat), i), at, kit.Note(a.name, a.text, a.left))
	}
}
