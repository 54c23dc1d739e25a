package dungeonui

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// coach prompts one action at a time. It keeps no place of its own: the prompt follows from the run.
type coach struct {
	screen *screen
	active bool
}

func newCoach(s *screen) coach {
	return coach{screen: s, active: s.session.Live() && storedLesson.Load(s.window.Preferences, lesson{}).Seed == s.run().Seed}
}

// prompt is one thing to do, and the controls to do it with.
type prompt struct {
	text    msg.Words
	targets []kit.ID
}

func point(text msg.Text, targets ...kit.ID) prompt { return prompt{text, targets} }

func (c coach) prompt() prompt {
	s := c.screen
	run := s.run()
	switch {
	case s.battle != nil && s.battle.fight.Floor == 1:
		return point("Battles play themselves. A demon acts each time its gold meter fills. Watch, or press Skip.")
	case s.battle != nil:
		return prompt{}
	case run.Phase() == dungeon.Sealing:
		return point("Every third floor demands a pact. It helps you for the whole run, but the enemies grow too. Click one to seal it.", "offer:0", "offer:1", "offer:2")
	case s.extraction != nil:
		return point("The demon you keep is yours for good, and can start every later run. The best find is already chosen: press Extract.", "leave")
	case run.Cleared() == lastLessonFloor:
		return point("If your warband falls, most of the stake is lost, and fresh drafts fall early. Getting out with a demon is how you grow. Press Extract.", "extract")
	case run.Cleared() > lastLessonFloor:
		return prompt{}
	}
	return c.preparationPrompt(run)
}

func (c coach) preparationPrompt(run *dungeon.Run) prompt {
	team := run.Team()
	waiting := benched(run)
	if _, most := run.TeamSize(); len(team) < most && len(waiting) > 0 {
		best := slices.MaxFunc(waiting, func(a, b dungeon.Member) int { return byPower(a.Fighter, b.Fighter) })
		lead, step := msg.Text("The beaten will fight for you, and there is room for one more."), msg.Text("Drag the %s ringed in gold to the front, where it shields the rest.")
		if !best.Type.Species().PrefersFront {
			step = "Drag the %s ringed in gold to the rear, out of reach of teeth."
		}
		switch {
		case run.Phase() == dungeon.Drafting && len(team) == 0:
			lead = "You start with two demons."
		case run.Phase() == dungeon.Drafting:
			lead = "Now the second."
		}
		return prompt{msg.Join(" ", msg.New(lead), msg.New(step, best.Type)), []kit.ID{kit.Nth("demon", best.ID), sideID(battle.Player, run.FreeSlot(best.Type))}}
	}
	for i := range team {
		if battle.Blocked(dungeon.Units(team), i) && !frontIsHeld(run) {
			return prompt{msg.New("Your %s fights only from the front. Press Arrange to put everyone where they belong.", team[i].Type), []kit.ID{"arrange"}}
		}
	}
	if run.Threat() >= dungeon.ThreatHigh {
		return dangerPrompt(run)
	}
	if run.Floor == 1 {
		return point("Your enemy waits on the right. Point at any card to read what it does. When you are ready, press Fight.", "fight")
	}
	if run.Floor == lastLessonFloor {
		return point("The fallen rise again, and everyone heals between floors. Check the threat, above, and press Fight.", "fight")
	}
	return point("Your wins are building a stake, at the top right. It is not yours until you get out. For now, press Fight.", "fight")
}

// dangerPrompt is for a full warband that may well lose. It never says to fight.
func dangerPrompt(run *dungeon.Run) prompt {
	for _, m := range benched(run) {
		if weakest, better := run.Outclasses(m); better {
			text := msg.New("The threat is %s: you may well lose. Drag the %s ringed in gold onto your %s to swap them.", run.Threat(), m.Type, weakest.Type)
			return prompt{text, []kit.ID{kit.Nth("demon", m.ID), sideID(battle.Player, weakest.Slot)}}
		}
	}
	if run.Phase() == dungeon.Drafting {
		return prompt{text: msg.New("The threat is %s: you may well lose. Try another pair.", run.Threat())}
	}
	return prompt{msg.New("The threat is %s: you may well lose. That is the time to get out with a demon. Press Extract.", run.Threat()), []kit.ID{"extract"}}
}

// urges reports whether the coach is pointing at a control.
func (c coach) urges(id kit.ID) bool { return c.active && slices.Contains(c.prompt().targets, id) }

// frontIsHeld reports whether fighters fill the front, so that arranging could unblock nobody.
func frontIsHeld(run *dungeon.Run) bool {
	for slot := range battle.Slot(slotsPerDepth) {
		if m, taken := run.At(slot); !taken || !m.Type.Species().PrefersFront {
			return false
		}
	}
	return true
}

// draw shows the prompt, if there is one, at the foot of a box.
func (c *coach) draw(f *kit.Frame, box kit.Rect) bool {
	if !c.active {
		return false
	}
	p := c.prompt()
	if p.text == nil {
		return false
	}
	for _, id := range p.targets {
		if target, found := f.BoxOf(id); found {
			f.Plate(target.Inset(-5, -5), kit.Plate{Outline: kit.Gold, Radius: 12, Stroke: 3})
		}
	}
	const margin, footHeight = 18, 58
	style := kit.Body
	if f.TextHeight(p.text, box.W-2*margin, style)+footHeight > box.H {
		style = style.Sized(14)
	}
	box = box.Foot(f.TextHeight(p.text, box.W-2*margin, style) + footHeight)
	f.Layer()
	f.Plate(box, kit.Plate{Top: kit.Mix(kit.Slate, kit.Gold, 0.16), Bottom: kit.Slate, Outline: kit.Gold, Radius: 12, Stroke: 1.5})
	f.Paragraph(box.Inset(margin, 14), p.text, style)
	f.RowFromRight(box.Foot(36).Inset(8, 4), 0).Button(kit.Button{ID: "skip-lesson", Label: msg.Text("Skip the lesson"), Look: kit.Quiet, OnPress: func() {
		h := c.screen.window
		c.active = h.Refuse(storedLesson.Store(h.Preferences, lesson{Offered: true}))
	}})
	return true
}
