package dungeonui

import (
	"fmt"
	"slices"

	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/battle"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// lesson remembers which run teaches, so that the coach is still there after a restart.
type lesson struct {
	Offered bool      `json:"offered"`
	Seed    dice.Seed `json:"seed,omitempty"`
}

const storedLesson saves.Preference[lesson] = "dungeon.lesson"

// lastLessonFloor is the floor after which the coach says to extract.
const lastLessonFloor = dungeon.PactInterval

// lessonDue reports whether the next run should teach. That is for a player with
// no demon yet: their first run, and another if that fell before it taught extraction.
func lessonDue(h *host.Host) bool {
	p, l := h.App.Profile(), storedLesson.Load(h.Preferences, lesson{})
	last, ended := p.Paid(dungeon.ID, l.Seed)
	fellEarly := ended && last.Outcome == dungeon.Defeated && last.Score < lastLessonFloor
	return len(p.Demons()) == 0 && (!l.Offered || fellEarly)
}

// Teach begins a standard run on a kind seed, with the coach.
func Teach(h *host.Host) {
	h.Begin(playing.NewRun{Mode: dungeon.ID, Suits: func(seed dice.Seed) bool {
		kind := dungeonbot.KindSeed(seed)
		if kind {
			h.Refuse(storedLesson.Store(h.Preferences, lesson{Offered: true, Seed: seed}))
		}
		return kind
	}})
}

// coach prompts one action at a time. It keeps no place of its own: the prompt follows from the run.
type coach struct {
	screen *screen
	active bool
}

func newCoach(s *screen) coach {
	return coach{screen: s, active: s.table.Live() && storedLesson.Load(s.host.Preferences, lesson{}).Seed == s.run().Seed}
}

// prompt is one thing to do, and the controls to do it with.
type prompt struct {
	text    string
	targets []kit.ID
}

func point(text string, targets ...kit.ID) prompt { return prompt{text, targets} }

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
		return point("If your warband falls, the whole stake is lost, and fresh drafts fall early. Getting out with a demon is how you grow. Press Extract.", "extract")
	case run.Cleared() > lastLessonFloor:
		return prompt{}
	}
	return c.musterPrompt(run)
}

func (c coach) musterPrompt(run *dungeon.Run) prompt {
	team := run.Team()
	waiting := benched(run)
	if _, most := run.TeamSize(); len(team) < most && len(waiting) > 0 {
		best := slices.MaxFunc(waiting, func(a, b dungeon.Member) int { return byPower(a.Fighter, b.Fighter) })
		place := "front, where it shields the rest"
		if !best.Type.Species().PrefersFront {
			place = "rear, out of reach of teeth"
		}
		lead := "The beaten will fight for you, and there is room for one more."
		switch len(team) {
		case 0:
			lead = "You start with two demons."
		case 1:
			lead = "Now the second."
		}
		return point(fmt.Sprintf("%s Drag the %s ringed in gold to the %s.", lead, best.Type, place),
			kit.Nth("demon", best.ID), sideID(battle.Player, run.FreeSlot(best.Type)))
	}
	for i := range team {
		if battle.Blocked(dungeon.Units(team), i) && !frontIsHeld(run) {
			return point(fmt.Sprintf("A %s fights only from the front. Press Arrange to put everyone where they belong.", team[i].Type), "arrange")
		}
	}
	if run.Floor == 1 {
		return point("Your enemy waits on the right. Point at any card to read what it does. When you are ready, press Fight.", "fight")
	}
	if run.Floor == lastLessonFloor {
		return point("The fallen rise again, and everyone heals between floors. Check the threat, above, and press Fight.", "fight")
	}
	return point("Your wins are building a stake, at the top right. It is not yours until you get out. For now, press Fight.", "fight")
}

// urges reports whether the coach is pointing at a control.
func (c coach) urges(id kit.ID) bool { return c.active && slices.Contains(c.prompt().targets, id) }

// frontIsHeld reports whether fighters fill the front, so that arranging could unblock nobody.
func frontIsHeld(run *dungeon.Run) bool {
	for slot := range battle.Slot(3) {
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
	if p.text == "" {
		return false
	}
	for _, id := range p.targets {
		if target, found := f.BoxOf(id); found {
			f.Plate(target.Inset(-5, -5), kit.Plate{Outline: kit.Gold, Radius: 12, Stroke: 3})
		}
	}
	box = box.Foot(f.TextHeight(p.text, box.W-36, kit.Body) + 58)
	f.Layer()
	f.Plate(box, kit.Plate{Top: kit.Mix(kit.Slate, kit.Gold, 0.16), Bottom: kit.Slate, Outline: kit.Gold, Radius: 12, Stroke: 1.5})
	f.Paragraph(box.Inset(18, 14), p.text, kit.Body)
	f.Button(kit.Button{ID: "skip-lesson", Box: box.Foot(36).Inset(8, 4).End(140), Label: "Skip the lesson", Look: kit.Quiet, OnPress: func() {
		h := c.screen.host
		c.active = h.Refuse(storedLesson.Store(h.Preferences, lesson{Offered: true}))
	}})
	return true
}
