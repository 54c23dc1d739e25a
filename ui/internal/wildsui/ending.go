package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// summaryHeight is the height that drawLifeSummary needs.
const summaryHeight = 304

func (s *screen) drawEnding(f *kit.Frame) {
	hero := s.hero()
	ending := host.Ending{Scene: art.SceneCairn, Title: msg.Text("The Wilds keep you"), Ink: kit.Rose, Panel: kit.R(310, 72, 950, 560)}
	switch hero.Ending.Outcome {
	case wilds.Retired:
		ending.Scene, ending.Title, ending.Ink = art.SceneWilds, msg.Text("You stay by the fire"), kit.Gold
	case mode.Abandoned:
		ending.Title, ending.Ink = msg.Text("The life is abandoned"), kit.Ash
	}
	if hero.Victorious() && hero.Ending.Outcome != mode.Abandoned {
		ending.Title, ending.Ink = msg.Text("The Wilds are quiet"), kit.Gold
	}
	inside := s.session.DrawEnding(f, ending).Inset(-8, -8)
	left, right := inside.Column(0, 440), inside.After(464)
	drawLifeSummary(f, left, hero)
	s.session.DrawPayout(f, left.Row(summaryHeight+10, host.PayoutHeight))
	s.drawStory(f, right)

	if s.session.Live() {
		f.Button(kit.Button{
			ID: "boards", Box: kit.R(120, 592, 170, 40), Icon: art.IconTrophy, Label: msg.Text("Boards"), Action: actionBoards,
			OnPress: func() { openBoards(s.host, s.session.Records(), wilds.TopBoard, nil) },
		})
	}
}

// drawLifeSummary draws a hero whose life is over, with its fate, its score and its gear.
func drawLifeSummary(f *kit.Frame, box kit.Rect, hero *wilds.Hero) {
	drawFate(f, box.Row(0, 84), hero)
	drawScore(f, box.Row(92, 156), hero)
	for i, slot := range wilds.Slots() {
		drawSlot(f, box.Row(0, summaryHeight).Foot(50).Spread(i, len(wilds.Slots()), 50, 6), hero, slot, nil)
	}
}

// drawFate draws a hero, and whatever killed it, in a box 84 high.
func drawFate(f *kit.Frame, box kit.Rect, hero *wilds.Hero) {
	if hero.Class != "" {
		f.Picture(box.Column(0, box.H), heroPortrait(hero.Class))
	}
	if hero.Ending.Outcome == wilds.Died {
		f.Picture(box.End(box.H), monsterPortrait(hero.Ending.Killer))
	}
	words := box.Inset(box.H+8, 0)
	f.Text(words.Row(4, 28), heroTitle(hero), kit.Heading.Centered())
	f.Caption(words.Below(34), fateText(hero), kit.Lore.Centered())
}

func drawScore(f *kit.Frame, box kit.Rect, hero *wilds.Hero) {
	parts := hero.ScoreParts()
	for i, part := range parts {
		row := box.Row(0, 116).Cell(i, 1, len(parts), 0)
		f.Text(row.Column(0, 150), part.Name, kit.Body.Sized(15).In(kit.Ash))
		f.Text(row.Column(150, row.W-250), msg.New("%d × %d", part.Count, part.Each), kit.Small.Trailing())
		f.Text(row.End(94), msg.Number(part.Points()), kit.Body.Sized(15).Trailing())
	}
	f.Fill(box.Foot(37).Row(0, 1), kit.Edge)
	f.Text(box.Foot(34), msg.Text("Score"), kit.Heading.Sized(25))
	f.Text(box.Foot(34), msg.Number(hero.Score()), kit.Strong.Sized(24).In(kit.Gold).Trailing())
}

// drawStory draws the life's milestones down a line, each beside the hero's age.
func (s *screen) drawStory(f *kit.Frame, box kit.Rect) {
	const perPage = 7
	hero, style := s.hero(), kit.Body.Sized(15)
	lines, ages := narrate.Story(hero), []wilds.Ticks{0}
	for _, m := range hero.Story {
		ages = append(ages, m.Age)
	}
	ages = append(ages, hero.Ending.Lived)

	f.Well(box, kit.Clear)
	room := box.Inset(16, 12)
	top := room.Row(0, 30).Columns(8, kit.Rest, kit.Fit(kit.PagerWidth))
	f.Text(top[0], msg.Text("Your story"), kit.Heading)
	from, to := s.story.Draw(f, "story", top[1], len(lines), perPage)
	room = room.Below(42)
	if hero.Kills == 0 && hero.Ending.Outcome == wilds.Died {
		f.Caption(room.Foot(70), msg.Text("A life pays nothing until its first kill. The monsters nearest the first fire are the weakest: grow on those."), kit.Lore.Centered())
	}
	for i := from; i < to; i++ {
		height := drawProse(f, room.After(96), lines[i].Spans(s.host.Language()), style) + 5
		if to-from < perPage-2 {
			height += 12
		}
		if i < to-1 {
			f.Fill(room.Row(10, height).Column(80, 1), kit.Edge)
		}
		f.Text(room.Row(0, 21).Column(0, 66), ages[i], kit.Small.Sized(13).Trailing())
		f.Icon(room.Row(0, 21).Column(75, 11), art.IconGem, kit.Gold)
		room = room.Below(height)
	}
}
