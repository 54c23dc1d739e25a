package triviaui

import (
	"cmp"
	"slices"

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
	case run.Outcome == trivia.Escaped && several:
		scene, title, ink = art.SceneDawn, msg.New("%s wins", nameOf(run, run.Turn)), kit.Gold
	case run.Outcome == trivia.Escaped:
		scene, title, ink = art.SceneDawn, msg.New("Out alive"), kit.Gold
	case run.Outcome == trivia.Died && several:
		title, ink = msg.New("Nobody gets out"), kit.Rose
	case run.Outcome == trivia.Died:
		title, ink = msg.New("Fallen in round %d", run.Round), kit.Rose
	}
	body := s.session.DrawEnding(f, host.Ending{Scene: scene, Title: title, Ink: ink})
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
	total, health, firstOut := run.Result().Score, int64(0), int64(0)
	if run.Outcome == trivia.Escaped {
		health, firstOut = run.EscapePoints()
	}
	lines := []line{{msg.Text("Right answers"), total - health - firstOut}}
	if health > 0 {
		lines = append(lines, line{msg.New("%d HP left", run.Player().HP), health})
	}
	if firstOut > 0 {
		lines = append(lines, line{msg.Text("First to escape"), firstOut})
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
	won := func(seat int) bool { return run.Outcome == trivia.Escaped && seat == run.Turn }
	seats := []int{0, 1, 2, 3}[:len(run.Players)]
	slices.SortStableFunc(seats, func(a, b int) int {
		switch {
		case won(a):
			return -1
		case won(b):
			return 1
		}
		return cmp.Compare(run.Players[b].Score, run.Players[a].Score)
	})
	for place, seat := range seats {
		p, row := run.Players[seat], box.Cell(place, 1, trivia.MaxPlayers, 8)
		accent, mark := kit.Edge, art.IconXP
		if won(seat) {
			accent, mark = kit.Gold, art.IconCrown
		}
		f.Plate(row, kit.Slab(accent, false))
		inside := row.Inset(8, 8)
		drawFace(f, inside.Column(0, inside.H), p)
		words := inside.After(inside.H + 12)
		f.Text(words.Row(2, 28), nameOf(run, seat), kit.Heading)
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
