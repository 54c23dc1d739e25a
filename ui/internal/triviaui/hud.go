package triviaui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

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
	b.Box.W, b.Look, b.Default, b.OnPress = 250, kit.Primary, true, func() { s.chooseSeen(choice) }
	row := f.RowFromRight(room, 12)
	if offersEncore(run) { // it risks nothing, so the key that goes on takes it
		leave := kit.Button{ID: "leave", Label: b.Label, OnPress: func() { s.choose(trivia.Choice{Do: trivia.DoNext}) }}
		b.Label, choice.Do = msg.Text("Encore"), trivia.DoEncore
		row.Button(b)
		b = leave
	}
	row.Button(b)
	m.draw(f, row.Rest())
}

func sequelLabel(run *trivia.Run) msg.Text {
	switch sequel := run.Sequel(); {
	case sequel == trivia.ToTrapRoom:
		return "To the trap room"
	case sequel == trivia.ToLanding:
		return "Move"
	case sequel == trivia.ToDaylight && !run.Options.Expedition && (len(run.Players) > 1 || run.Player().Dead()):
		return "To the scores"
	case sequel == trivia.ToDaylight:
		return "Step into daylight"
	case sequel == trivia.ToRoll:
		return "Take up the die"
	case run.Phase == trivia.Facing:
		return "Face the guardian"
	case sequel == trivia.ToGuardian:
		return "Next question"
	case run.Options.Expedition, len(run.Players) > 1:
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
	case run.Phase == trivia.Asking && run.Question.Addled() && run.UndoesTonic(power):
		text = sentences(msg.Text("Gives back the forgotten choice."), info.Text)
	case power == trivia.Reflexes && run.Wager.Steps > 0:
		text = msg.Text("Skips the question: no move, and no harm.")
	case power == trivia.Reflexes && run.Trial != nil:
		text = msg.Text("Skips the question, which the guardian counts as a miss.")
	}
	style := kit.Body.In(kit.Ash)
	columns := row.Rest().Columns(16, kit.Rest, kit.Fit(f.Measure(hint.text, style)+10))
	f.Caption(columns[0], text, style)
	f.Text(columns[1], hint.text, style)
}
