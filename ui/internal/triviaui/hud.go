package triviaui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// drawTop draws the title, the ways out, and how far the run has come.
func (s *screen) drawTop(f *kit.Frame, title msg.Words) {
	run := s.run()
	room := s.session.DrawTopBar(f, title)
	switch {
	case run.Phase == trivia.Choosing:
	case run.Options.Expedition:
		f.Text(room, msg.New("Round %d", run.Round), kit.Body.In(kit.Ash).Trailing())
	default:
		s.drawRounds(f, room.End(26*trivia.Rounds))
	}
}

// drawRounds draws a pip for each round. Right and wrong differ in shape as well as in colour.
func (s *screen) drawRounds(f *kit.Frame, box kit.Rect) {
	round := s.run().Round
	for i, verdict := range s.verdicts {
		icon, ink, side := art.IconGem, kit.Edge, float32(14)
		switch {
		case i+1 > round:
		case verdict == nil && i+1 == round:
			ink, side = kit.Gold, 22
		case verdict == nil, verdict.Skipped():
			ink = kit.Ash
		case verdict.Right():
			icon, ink, side = art.IconCheck, green, 18
		default:
			icon, ink, side = art.IconBlocked, red, 18
		}
		f.Icon(box.Cell(i, trivia.Rounds, 1, 0).Middle(side, side), icon, ink)
	}
}

// message is a line for the action bar.
type message struct {
	icon art.IconName
	ink  color.NRGBA
	text msg.Words
}

func (m *message) add(sentence msg.Words) { m.text = sentences(m.text, sentence) }

func (m message) draw(f *kit.Frame, box kit.Rect) {
	if m.text == nil {
		return
	}
	f.Icon(box.Column(8, 24), m.icon, m.ink)
	f.Caption(box.After(42), m.text, kit.Body.In(kit.Mix(m.ink, kit.Bone, 0.55)))
}

// drawBar draws the action bar, and returns the room inside it.
func drawBar(f *kit.Frame) kit.Rect {
	f.Plate(actionBar, kit.Plate{Top: kit.Fade(kit.Slate, 0.92), Bottom: kit.Fade(kit.Night, 0.92), Outline: kit.Edge, Radius: 12, Stroke: 1})
	return actionBar.Inset(8, 6)
}

// drawOnward fills the action bar with a message and the one thing to do next.
func (s *screen) drawOnward(f *kit.Frame, m message) {
	run, room := s.run(), drawBar(f)
	if !s.session.Live() {
		m.draw(f, room)
		return
	}
	b := kit.Button{ID: "roll", Icon: art.IconDice, Label: msg.Text("Roll"), Action: actionRoll}
	choice := trivia.Choice{Do: trivia.DoRoll}
	if run.Phase != trivia.Rolling {
		b, choice.Do = kit.Button{ID: "next", Label: sequelLabel(run), Action: actionNext}, trivia.DoNext
	}
	b.Box.W, b.Look, b.Default, b.OnPress = 250, kit.Primary, true, func() { s.choose(choice) }
	row := f.RowFromRight(room, 12)
	row.Button(b)
	m.draw(f, row.Rest())
}

func sequelLabel(run *trivia.Run) msg.Text {
	switch sequel := run.Sequel(); {
	case sequel == trivia.ToTrapRoom:
		return "To the trap room"
	case sequel == trivia.ToDaylight:
		return "Step into daylight"
	case sequel == trivia.ToRoll:
		return "Take up the die"
	case run.Phase == trivia.Facing:
		return "Face the guardian"
	case sequel == trivia.ToGuardian:
		return "Next question"
	case run.Options.Expedition:
		return "End the turn"
	}
	return "Next round"
}

// drawPrompt fills the action bar while something is to be picked: the player's power, if there is one here, or else a hint.
func (s *screen) drawPrompt(f *kit.Frame, hint message) {
	run, room := s.run(), drawBar(f)
	if !s.session.Live() {
		hint = message{}
	}
	power, has := run.Power()
	if !has {
		hint.draw(f, room)
		return
	}
	info, cast := power.Info(), trivia.Choice{Do: trivia.DoPower}
	if run.Used != "" {
		message{art.IconFlame, kit.Gold, sentences(msg.New("%s is cast.", info.Name), info.Text)}.draw(f, room)
		return
	}
	refusal, row := run.Check(cast), f.Row(room, 16)
	row.Button(kit.Button{
		ID: "power", Box: kit.Rect{W: 290}, Icon: art.IconFlame, Look: kit.Chosen, Action: actionPower,
		Label: msg.New("%s (%d)", info.Name, run.Player().Uses), Refusal: refusal, OnPress: func() { s.choose(cast) },
	})
	var text msg.Words = info.Text
	switch {
	case refusal != nil:
		text = kit.Explain(refusal)
	case power == trivia.Reflexes && run.Trial != nil:
		text = msg.Text("Skips the question, which the guardian counts as a miss.")
	}
	style := kit.Body.In(kit.Ash)
	columns := row.Rest().Columns(16, kit.Rest, kit.Fit(f.Measure(hint.text, style)+10))
	f.Caption(columns[0], text, style)
	f.Text(columns[1], hint.text, style)
}
