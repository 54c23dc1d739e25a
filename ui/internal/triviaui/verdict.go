package triviaui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

const forgotten msg.Text = "The Tonic had removed the right answer."

// verdictOf says how the question on show went, for the player who was asked and for any thief.
func verdictOf(run *trivia.Run) message {
	q, m := run.Question, ownVerdict(run)
	if q.Verdict.Forgotten {
		m.add(forgotten)
	}
	for _, try := range q.Tries {
		if try.Player != run.Turn {
			m.add(theftText(run, try))
		}
	}
	switch {
	case run.Player().Dead() && q.Verdict.Damage > 0:
		m.icon = art.IconSkull
		m.add(msg.New("%s fell.", nameOf(run, run.Turn)))
	case run.Trial != nil && run.Trial.Passed():
		m.add(msg.Text("The guardian stands aside."))
	case run.Trial != nil && run.Trial.Failed():
		m.add(msg.Text("The guardian turns you away until your next turn."))
	case run.Encore == 0 && offersEncore(run):
		m.add(msg.Text("You are through! The encore's hard questions score until you miss one, and risk nothing."))
	case run.Encore > 0 && !q.Verdict.Right():
		m.add(msg.Text("That ends the encore."))
	}
	return m
}

func offersEncore(run *trivia.Run) bool { return run.Check(trivia.Choice{Do: trivia.DoEncore}) == nil }

func ownVerdict(run *trivia.Run) message {
	v := run.Question.Verdict
	switch {
	case v.Skipped():
		return message{art.IconSpeed, kit.Frost, msg.Text("You slip past: no score, and no harm.")}
	case v.Right():
		return rightVerdict(run)
	}
	m := message{art.IconBlocked, kit.Rose, msg.Text("Wrong.")}
	if v.Late {
		m.text = msg.Text("Out of time.")
	}
	switch name := nameOf(run, run.Turn); {
	case run.Wager.Points > 0:
		m.add(msg.New("%s lost the stake of %d.", name, run.Wager.Points))
	case v.Damage > 0 && len(run.Players) > 1:
		m.add(msg.New("%s lost %d HP.", name, v.Damage))
	case v.Damage > 0:
		m.add(msg.New("You lost %d HP.", v.Damage))
	}
	return m
}

func rightVerdict(run *trivia.Run) message {
	q := run.Question
	m := message{art.IconCheck, kit.Venom, msg.Count(q.Verdict.Points, "Right! %d point.", "Right! %d points.")}
	if steps := run.Wager.Steps; steps > 0 {
		m.add(msg.Count(steps, "You move %d space.", "You move %d spaces."))
	}
	if len(q.Tries) > 0 && q.Tries[0].Rose {
		m.add(risenText(run, run.Turn))
	}
	if streak := run.Player().Streak; streak > 1 {
		m.add(msg.Count(streak, "That is %d in a row.", "That is %d in a row."))
	}
	return m
}

func risenText(run *trivia.Run, seat int) msg.Message {
	return msg.New("%s rose again, with %d HP.", nameOf(run, seat), trivia.RisenHP)
}

func theftText(run *trivia.Run, try trivia.Try) msg.Words {
	switch name := nameOf(run, try.Player); {
	case try.Rose:
		return msg.New("%s stole it, and rose again!", name)
	case try.Steps > 0:
		return msg.Count(try.Steps, "%[2]s stole it, for %[1]d space!", "%[2]s stole it, for %[1]d spaces!", name)
	case try.Result == trivia.RightAnswer:
		return msg.Count(try.Points, "%[2]s stole it, for %[1]d point!", "%[2]s stole it, for %[1]d points!", name)
	case try.Steps < 0:
		return msg.New("%s went back %d.", name, -try.Steps)
	case try.Points < 0:
		return msg.New("%s lost %d.", name, -try.Points)
	default:
		return msg.New("%s missed too.", name)
	}
}

// drawSteal fills the action bar while a missed question is open.
func (s *screen) drawSteal(f *kit.Frame) {
	run, row := s.run(), f.RowFromRight(drawBar(f), 12)
	thief, last := run.Players[run.Seat()], run.Question.Tries[len(run.Question.Tries)-1]
	m := message{art.IconEye, classColors[thief.Class], msg.New("%s missed.", nameOf(run, last.Player))}
	if last.Result == trivia.OutOfTime {
		m.text = msg.New("%s ran out of time.", nameOf(run, last.Player))
	}
	m.add(msg.New("%s may steal it.", nameOf(run, run.Seat())))
	switch steps, points := run.Forfeit(); {
	case thief.Dead():
		m.add(msg.Text("A right answer raises the fallen."))
	case steps == 0 && points == 0:
		m.add(msg.Text("There is nothing to lose."))
	case run.Options.Expedition:
		m.add(msg.New("Right moves %d forward, and wrong %d back.", run.Loot(), steps))
	default:
		m.add(msg.New("Right scores %d, and wrong costs %d.", run.Worth(), points))
	}
	if s.session.Live() {
		pass := func() { s.chooseSeen(trivia.Choice{Do: trivia.DoPass}) }
		row.Button(kit.Button{ID: "pass", Box: kit.Rect{W: 170}, Label: msg.Text("Pass"), Action: actionNext, OnPress: pass})
	}
	m.draw(f, row.Rest())
}
