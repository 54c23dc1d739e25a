package triviaui

import (
	"fmt"
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// drawTop draws the title, the ways out, and how far the run has come.
func (s *screen) drawTop(f *kit.Frame, title string) {
	run := s.run()
	room := s.table.DrawTopBar(f, title)
	switch {
	case run.Phase == trivia.Choosing:
	case run.Options.Expedition:
		f.Text(room, fmt.Sprint("Round ", run.Round), kit.Body.In(kit.Ash).Trailing())
	default:
		drawRounds(f, room.End(26*trivia.Rounds), run.Round)
	}
}

func drawRounds(f *kit.Frame, box kit.Rect, round int) {
	for i := range trivia.Rounds {
		ink, side := kit.Edge, float32(14)
		switch {
		case i+1 < round:
			ink = kit.Ember
		case i+1 == round:
			ink, side = kit.Gold, 22
		}
		f.Icon(box.Cell(i, trivia.Rounds, 1, 0).Middle(side, side), art.IconGem, ink)
	}
}

// message is a line for the action bar.
type message struct {
	icon art.IconName
	ink  color.NRGBA
	text string
}

func (m message) draw(f *kit.Frame, box kit.Rect) {
	if m.text == "" {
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
	const width = 250
	run, room := s.run(), drawBar(f)
	m.draw(f, room.Column(0, room.W-width-12))
	if !s.table.Live() {
		return
	}
	b := kit.Button{ID: "roll", Icon: art.IconDice, Label: "Roll", Action: actionRoll}
	choice := trivia.Choice{Do: trivia.DoRoll}
	if run.Phase != trivia.Rolling {
		b, choice.Do = kit.Button{ID: "next", Label: sequelLabel(run), Action: actionNext}, trivia.DoNext
	}
	b.Box, b.Look, b.Default, b.OnPress = room.End(width), kit.Primary, true, func() { s.choose(choice) }
	f.Button(b)
}

func sequelLabel(run *trivia.Run) string {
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
	const width = 290
	run, room := s.run(), drawBar(f)
	if !s.table.Live() {
		hint = message{}
	}
	power, has := run.Power()
	if !has {
		hint.draw(f, room)
		return
	}
	info, cast := power.Info(), trivia.Choice{Do: trivia.DoPower}
	if run.Used != "" {
		message{art.IconFlame, kit.Gold, info.Name + " is cast. " + info.Text}.draw(f, room)
		return
	}
	refusal := run.Check(cast)
	f.Button(kit.Button{
		ID: "power", Box: room.Column(0, width), Icon: art.IconFlame, Look: kit.Chosen, Action: actionPower,
		Label: fmt.Sprintf("%s (%d)", info.Name, run.Player().Uses), Refusal: refusal, OnPress: func() { s.choose(cast) },
	})
	text := info.Text
	switch {
	case refusal != nil:
		text = kit.Sentence(refusal)
	case power == trivia.Reflexes && run.Trial != nil:
		text = "Skips the question, which the guardian counts as a miss."
	}
	f.Text(room.After(width+16).Column(0, 460), text, kit.Body.In(kit.Ash))
	f.Text(room.End(450).Inset(10, 0), hint.text, kit.Body.In(kit.Ash).Trailing())
}
