package triviaui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *screen) drawEnding(f *kit.Frame) {
	run := s.run()
	scene, title, ink := art.SceneAshes, msg.New("The run is abandoned"), kit.Ash
	switch several := len(run.Players) > 1; {
	case several && run.Won(run.Standings()[1]):
		scene, title, ink = art.SceneDawn, msg.New("It is a tie"), kit.Gold
	case run.Outcome == trivia.Escaped && several:
		scene, title, ink = art.SceneDawn, msg.New("Victory for %s", nameOf(run, run.Turn)), kit.Gold
	case run.Outcome == trivia.Escaped:
		scene, title, ink = art.SceneDawn, msg.New("Out alive"), kit.Gold
	case run.Outcome == trivia.Died && several:
		title, ink = msg.New("Nobody gets out"), kit.Rose
	case run.Outcome == trivia.Died:
		title, ink = msg.New("Fallen in round %d", run.Round), kit.Rose
	}
	ending, reviewed := host.Ending{Scene: scene, Title: title, Ink: ink}, len(run.Log) > 0 && s.session.Live()
	if reviewed {
		ending.Panel = kit.R(130, 72, kit.Width-260, 560)
	}
	body := s.session.DrawEnding(f, ending)
	if reviewed {
		s.drawAfterGame(f, body.Foot(kit.ButtonHeight))
		body.H -= kit.ButtonHeight + 12
	}
	left, right := body.Cell(0, 2, 1, 48), body.Cell(1, 2, 1, 48)

	s.session.DrawPayout(f, left.Row(0, host.PayoutHeight))
	if note := left.Below(host.PayoutHeight + 12); run.Outcome == trivia.Died {
		drawBane(f, note, run)
	} else {
		drawReckoning(f, note, run)
	}
	drawStandings(f, right, run)
}

// drawReckoning shows how the score adds up.
func drawReckoning(f *kit.Frame, box kit.Rect, run *trivia.Run) {
	type line struct {
		name   msg.Words
		points int64
	}
	var bonus trivia.Bonus
	if run.Outcome == trivia.Escaped {
		bonus = run.Bonus(run.Turn)
	}
	var encore int64
	for _, a := range run.Log {
		if a.Encore {
			encore += a.Points
		}
	}
	total, rounds := run.Result().Score, bonus.Torch/trivia.PointsPerSpareRound
	lines := []line{{msg.Text("Answers"), total - bonus.Total() - encore}}
	for _, l := range []line{
		{msg.New("Encore of %d", run.EncoreRight()), encore},
		{msg.New("%d HP left", run.Player().HP), bonus.HP},
		{msg.Text("First to escape"), bonus.FirstOut},
		{msg.Count(rounds, "%d turn to spare", "%d turns to spare"), bonus.Torch},
	} {
		if l.points > 0 {
			lines = append(lines, l)
		}
	}
	f.Well(box, kit.Clear)
	inside := box.Inset(24, 16)
	for i, l := range lines {
		row := inside.Row(36*float32(i), 32)
		f.Text(row, l.name, kit.Body.Sized(18).In(kit.Ash))
		f.Text(row, msg.Number(l.points), kit.Body.Sized(18).Trailing())
	}
	f.Rule(inside.Foot(64).Row(0, 12))
	f.Text(inside.Foot(44), msg.Text("Score"), kit.Title)
	f.Text(inside.Foot(44), msg.Number(total), kit.Title.In(kit.Gold).Trailing())
}

// drawBane says what ended the run. A fatal question's answer is shown here, since nothing comes between it and the end.
func drawBane(f *kit.Frame, box kit.Rect, run *trivia.Run) {
	f.Well(box, kit.Clear)
	inside := box.Inset(20, 12)
	f.Label(inside.Row(0, 28), art.IconSkull, kit.Rose, banes[run.Player().Bane].slain, kit.Heading.In(kit.Rose))
	q := run.Question
	if run.Player().Bane == trivia.ByDarkness {
		f.Icon(inside.Below(40).Middle(110, 110), art.IconMoon, kit.Smoke)
		return
	}
	if q == nil {
		item := trivia.Goblet
		if run.Room != nil {
			item, _ = run.Room.Taken()
		}
		f.Picture(inside.Below(40).Middle(150, 150), prop(item))
		return
	}
	answer := msg.Verbatim(q.Choices[q.Verdict.Solution-1].Text)
	f.Hint("bane", box, kit.Note(nil, msg.Verbatim(q.Text), answer, msg.Verbatim(q.Credit)))
	f.Caption(inside.Row(32, 88), flowed(q.Text), kit.Body.Elided())
	f.Caption(inside.Row(122, 44), msg.New("The answer: %s", answer), kit.Strong.In(kit.Venom).Elided())
	if q.Verdict.Forgotten {
		f.Text(inside.Row(168, 20), forgotten, kit.Small)
	}
	f.Text(inside.Foot(16), msg.Verbatim(q.Credit), kit.Small.Sized(13).Elided())
}

// drawStandings draws a lone player large, or else everyone in a list, the winner first.
func drawStandings(f *kit.Frame, box kit.Rect, run *trivia.Run) {
	if run.Round == 0 {
		f.Text(box.Row(0, 60), msg.Text("It ended before its first round."), kit.Lore.Centered())
		return
	}
	if len(run.Players) == 1 {
		side := box.H - 104
		drawFace(f, box.Row(0, side).Middle(side, side), *run.Player())
		f.Text(box.Row(side+10, 36), facts(nameOf(run, 0), msg.Count(run.Player().Score, "%d point", "%d points")), kit.Heading.Sized(25).Centered())
		f.Text(box.Row(side+50, 26), recordOf(run, *run.Player()), kit.Body.In(kit.Ash).Centered())
		return
	}
	for place, seat := range run.Standings() {
		p, row := run.Players[seat], box.Cell(place, 1, trivia.MaxPlayers, 8)
		accent, mark := kit.Edge, art.IconXP
		if run.Won(seat) {
			accent, mark = kit.Gold, art.IconCrown
		}
		f.Plate(row, kit.Slab(accent, false))
		inside := row.Inset(8, 8)
		drawFace(f, inside.Column(0, inside.H), p)
		words := inside.After(inside.H + 12)
		f.Text(words.Row(2, 28).Column(0, words.W-96), nameOf(run, seat), kit.Heading.Elided())
		f.Label(words.Row(2, 28).Inset(6, 0), mark, kit.Gold, msg.Number(p.Score), kit.Heading.In(kit.Gold).Trailing())
		f.Text(words.Foot(26), recordOf(run, p), kit.Small)
	}
}

func recordOf(run *trivia.Run, p trivia.Player) msg.Words {
	record := facts(msg.Count(p.Right, "%d right", "%d right"), msg.Count(p.Wrong, "%d wrong", "%d wrong"), msg.New("%d HP", p.HP))
	if run.Options.Expedition {
		return facts(record, msg.New("space %d", p.Space))
	}
	return record
}
