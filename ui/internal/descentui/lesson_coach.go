package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/lesson"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// coach opens each floor of the lesson with its topic, and then prompts one step at a time.
type coach struct {
	screen *screen
	active bool
	// unread is the first topic whose page the player has not put away.
	unread lesson.Topic
	// step is the advice for the run as it stands, or nil until that has been asked for.
	step *lesson.Step
	// focused means that the keyboard's focus has been sent to the step's control.
	focused bool
	// asked is the last question whose answer has been given the focus.
	asked *question
}

var actionLessonPage = kit.Action{Key: kit.KeyF1, Button: kit.PadMenu}

func newCoach(s *screen) *coach {
	return &coach{screen: s, active: s.session.Live() && s.run().Kind == mode.Standard && lessonSeed.Load(s.host.Preferences, "") == s.run().Seed}
}

// rethink drops the advice, after a choice.
func (c *coach) rethink() { c.step, c.focused = nil, false }

func (c *coach) advice() lesson.Step {
	if c.step == nil {
		step := lesson.Next(c.screen.state())
		c.step = &step
	}
	return *c.step
}

func (c *coach) stop() {
	c.active = c.screen.host.Refuse(lessonSeed.Store(c.screen.host.Preferences, ""))
}

// draw goes over all else between battles.
func (c *coach) draw(f *kit.Frame) {
	s := c.screen
	topic, teaching := lesson.TopicOf(s.state())
	switch {
	case !c.active || !teaching || s.extraction != nil:
		return
	case topic >= c.unread:
		c.drawPage(f, topic)
		return
	}
	how, targets := c.gesture(f, c.advice().Choice)
	if f.Prefer(targets[0]); !c.focused {
		c.focused = true
		s.focus(targets[0])
	}
	var taken []kit.Rect
	for _, id := range targets {
		if box, found := f.BoxOf(id); found {
			drawCoachRing(f, id, box)
			taken = append(taken, box)
		}
	}
	for _, box := range s.cardBoxes {
		taken = append(taken, box)
	}
	if _, carrying := s.hand.Carried(); !carrying {
		c.drawPrompt(f, promptBox(taken), topic, how)
	}
}

// drawCoachRing rings a control. The ring has a name, by which tours follow the lesson, but no area.
func drawCoachRing(f *kit.Frame, id kit.ID, box kit.Rect) {
	f.Control(kit.Control{ID: kit.Nth("ring", id), Box: kit.R(box.X, box.Y, 0, 0), MouseOnly: true})
	f.Plate(box.Inset(-7, -7), kit.Plate{Outline: kit.Fade(kit.Venom, 0.35), Radius: 15, Stroke: 7})
	f.Plate(box.Inset(-4, -4), kit.Plate{Outline: kit.Venom, Radius: 12, Stroke: 3})
}

// ringAnswer rings the answer to a question that leads to the advised choice.
func (c *coach) ringAnswer(f *kit.Frame, q *question) {
	if _, teaching := lesson.TopicOf(c.screen.state()); !c.active || !teaching {
		return
	}
	advised := slices.IndexFunc(q.answers, func(ways []descent.Choice) bool { return slices.Contains(ways, c.advice().Choice) })
	id := kit.Nth("answer", advised)
	if box, found := f.BoxOf(id); found {
		drawCoachRing(f, id, box)
		if f.Prefer(id); c.asked != q {
			c.asked = q
			c.screen.focus(id)
		}
	}
}

// promptBox returns a stretch of the bench, or else of a lane, that covers none of some boxes.
func promptBox(taken []kit.Rect) kit.Rect {
	const seats, gap = content.LaneDepth, 6
	rows := []kit.Rect{benchBox}
	for lane := range content.Lanes {
		rows = append(rows, benchBox.Row(placeBox(arena.Player, descent.Place(content.Lanes-lane)).Y-benchBox.Y, benchBox.H))
	}
	for _, row := range rows {
		seat := row.Cell(0, seats, 1, gap).W + gap
		for _, box := range []kit.Rect{row, row.After(seat), row.Column(0, row.W-seat)} {
			if !slices.ContainsFunc(taken, func(other kit.Rect) bool { return box.Contains(other.Center()) }) {
				return box
			}
		}
	}
	return benchBox.After(benchBox.W / seats)
}

func (c *coach) drawPrompt(f *kit.Frame, box kit.Rect, topic lesson.Topic, how msg.Words) {
	f.Layer()
	f.Plate(box, kit.Plate{Top: kit.Mix(kit.Slate, kit.Venom, 0.14), Bottom: kit.Night, Outline: kit.Venom, Radius: 10, Stroke: 1.5})
	head, reopen := box.Row(5, 24).Inset(12, 0), func() { c.unread = topic }
	f.OnAction(actionLessonPage, reopen)
	f.Control(kit.Control{
		ID: "lesson-page", Box: head, MouseOnly: true, OnPoint: func(kit.Point) { reopen() },
		Tip: kit.Note(nil, msg.Text("Read this floor's page again, or end the lesson.")),
	})
	head.W -= f.Keycap(head, f.KeyOf(actionLessonPage), kit.Bone) + 4
	f.Label(head, art.IconBook, kit.Venom, lessonPages[topic].title, kit.Heading.Sized(17).In(kit.Venom).Elided())
	action := line("", kit.Venom, how)
	drawLines(f, box.Below(30).Inset(12, 2), []kit.TipLine{line("", kit.Bone, c.advice().Why), action}, []kit.TipLine{action})
}

// gesture says how to make a choice, and returns the controls that it takes, in order.
func (c *coach) gesture(f *kit.Frame, choice descent.Choice) (how msg.Words, targets []kit.ID) {
	s := c.screen
	state := s.state()
	press := func(how msg.Text, id kit.ID) (msg.Words, []kit.ID) { return how, []kit.ID{id} }
	if s.atDoors {
		return press("Go back through the ringed door, or try another.", kit.Nth("door", state.Door-1))
	}
	switch choice.Do {
	case descent.DoDoor:
		return press("Open the ringed door.", kit.Nth("door", choice.Door-1))
	case descent.DoFight:
		return press("Press Fight.", "fight")
	case descent.DoLeave:
		if state.Phase == descent.Drafting {
			return press("Press Descend.", "leave")
		}
		return press("Press Move on.", "leave")
	case descent.DoRedraw:
		return press("Press Redraw.", "redraw")
	case descent.DoRefuse:
		return press("Refuse them all.", "refuse")
	case descent.DoDescend:
		return msg.Text("The choice is yours."), []kit.ID{"stairs-down", "extract"}
	case descent.DoSeal:
		return press("Seal the ringed pact.", kit.Nth("seal", slices.Index(state.Offer, choice.Pact)))
	case descent.DoForm:
		forms := state.Set.Type(s.demonAt(spot{demon: choice.Demon}).Type).Forms
		return press("Choose the ringed form.", kit.Nth("form", slices.Index(forms, state.Set.Body(choice.Form))))
	case descent.DoRelease:
		return msg.Text("Drag the ringed demon to Release."), []kit.ID{c.controlOf(f, choice.Demon), "release"}
	case descent.DoPlace:
		return msg.New("Drag your %s to the ringed cell.", c.nameOf(choice.Demon)), []kit.ID{c.controlOf(f, choice.Demon), cellID(choice.Cell)}
	}
	return c.takingGesture(f, choice)
}

// takingGesture is the gesture for a recruit, a meal or a ware: an offer's button if that does it, or else a drag.
func (c *coach) takingGesture(f *kit.Frame, choice descent.Choice) (how msg.Words, targets []kit.ID) {
	s := c.screen
	for _, o := range s.onOffer() {
		ways, _ := s.waysToUse(o.piece)
		switch card := kit.Nth("offer", o.slot); {
		case slices.Contains(ways, choice):
			return msg.Text("Press the ringed button."), []kit.ID{takeID(o.slot)}
		case o.piece.kind != offerSpot:
		case choice.Do == descent.DoRecruit && o.piece.demon == choice.Demon:
			return msg.Text("Drag it to the ringed seat."), []kit.ID{card, c.freeSeat(f)}
		case choice.Do == descent.DoFeed && o.piece.demon == choice.From:
			return msg.New("Drag the ringed %s onto it.", c.nameOf(choice.From)), []kit.ID{card, c.controlOf(f, choice.Demon)}
		}
	}
	return msg.New("Drag your benched %s onto its Feed strip.", c.nameOf(choice.From)), []kit.ID{c.controlOf(f, choice.From), c.controlOf(f, choice.Demon)}
}

func (c *coach) nameOf(id descent.DemonID) msg.Text {
	return c.screen.state().Body(c.screen.demonAt(spot{demon: id})).Name
}

// controlOf returns the control of a member's card.
func (c *coach) controlOf(f *kit.Frame, id descent.DemonID) kit.ID {
	if d, _ := c.screen.state().Member(id); d.Fielded() {
		return cellID(d.Place)
	}
	return findSeat(f, func(seat kit.Rect) bool { return seat.Contains(c.screen.cardBoxes[id].Center()) })
}

func (c *coach) freeSeat(f *kit.Frame) kit.ID {
	return findSeat(f, func(seat kit.Rect) bool {
		return !slices.ContainsFunc(c.screen.state().Team, func(d descent.Demon) bool { return seat.Contains(c.screen.cardBoxes[d.ID].Center()) })
	})
}

// findSeat returns the first seat of the bench that passes a test, or else an ID that no control has.
func findSeat(f *kit.Frame, wanted func(kit.Rect) bool) kit.ID {
	for i := 0; ; i++ {
		if seat, found := f.BoxOf(kit.Nth("bench", i)); !found || wanted(seat) {
			return kit.Nth("bench", i)
		}
	}
}
