package triviaui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// drawTop draws the title, the ways out, and how far the run has come.
func (s *screen) drawTop(f *kit.Frame, title msg.Words) {
	const pipWidth, mostPips = 26, 15
	run := s.run()
	room := s.session.DrawTopBar(f, title)
	switch {
	case run.Phase == trivia.Choosing:
	case run.Options.Expedition:
		s.drawRace(f, room)
	case len(run.Players) > 1:
		f.Text(room, msg.New("Round %d of %d", run.Round, run.Rounds()), kit.Body.In(kit.Ash).Trailing())
	case run.Rounds() <= mostPips:
		s.drawRounds(f, room.End(pipWidth*float32(run.Rounds())))
	default:
		f.Bar(room.End(260).Middle(260, 8), kit.Ratio(run.Round, run.Rounds()), kit.Gold)
	}
}

// drawRounds draws a pip for each round. Right and wrong differ in shape as well as in colour.
func (s *screen) drawRounds(f *kit.Frame, box kit.Rect) {
	run := s.run()
	for i := range run.Rounds() {
		icon, ink, side := art.IconGem, kit.Edge, float32(14)
		switch result := s.resultOf(i + 1); {
		case i+1 > run.Round:
		case result == "" && i+1 == run.Round:
			ink, side = kit.Gold, 22
		case result == "", result == trivia.Skipped:
			ink = kit.Ash
		case result == trivia.RightAnswer:
			icon, ink, side = art.IconCheck, green, 18
		default:
			icon, ink, side = art.IconBlocked, red, 18
		}
		f.Icon(box.Cell(i, run.Rounds(), 1, 0).Middle(side, side), icon, ink)
	}
}

// resultOf returns how a lone player's round went, if that is known.
func (s *screen) resultOf(round int) trivia.TryResult {
	for _, a := range s.run().Log {
		if a.Round == round {
			return a.Result
		}
	}
	return s.shown[round]
}

// drawRace draws the round or the torch, and the board in miniature, so that the race is in sight during a question.
func (s *screen) drawRace(f *kit.Frame, box kit.Rect) {
	const lowTorch = 3
	run, row := s.run(), f.RowFromRight(box, 14)
	if rounds, burns := run.Torch(); burns {
		left, ink := rounds-run.Round+1, kit.Gold
		if left <= lowTorch {
			ink = red
		}
		at := row.Label(art.IconFlame, ink, msg.Count(left, "%d turn left", "%d turns left"), kit.Strong.In(ink))
		f.Hint("torch", at, kit.Note(msg.Text("The torch"), msg.New("Get out before it dies. Each turn to spare scores %d.", trivia.PointsPerSpareRound)))
	} else {
		row.Text(msg.New("Round %d", run.Round), kit.Body.In(kit.Ash))
	}
	if s.walk != nil || run.Question == nil && run.Room == nil {
		return
	}
	f.Icon(row.Take(18), art.IconCrown, violet)
	line := row.Rest().After(14)
	f.Fill(line.Middle(line.W, 2), kit.Edge)
	for i := range run.Players {
		seat := (run.Seat() + 1 + i) % len(run.Players)
		p := run.Players[seat]
		at := kit.Point{X: line.X + line.W*kit.Ratio(p.Space, run.Spaces()), Y: line.Center().Y + 3*float32(2*seat-len(run.Players)+1)}
		f.Picture(at.Square(24), classPortrait(p.Class).round())
	}
}
