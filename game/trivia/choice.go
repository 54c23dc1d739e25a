package trivia

import (
	"fmt"
	"strings"

	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
)

// The verbs, besides [mode.Abandon], with the field of [Choice] that each takes.
const (
	DoClass  mode.Verb = "class"  // Class
	DoAnswer mode.Verb = "answer" // Pick: a choice of the question
	DoTake   mode.Verb = "take"   // Pick: a plinth of the trap room
	DoPower  mode.Verb = "power"  // the player's power for this phase
	DoRoll   mode.Verb = "roll"
	DoMove   mode.Verb = "move" // Pick: one of two dice
	DoNext   mode.Verb = "next" // leaves a result behind; see [Run.Sequel]
)

// Choice is one decision in the Trivia Dungeon.
type Choice struct {
	Do    mode.Verb `json:"do"`
	Class Class     `json:"class,omitempty"`
	Pick  int       `json:"pick,omitempty"` // counted from 1
}

// Verb implements [mode.Choice].
func (c Choice) Verb() mode.Verb { return c.Do }

// trimmed returns the choice without the fields that its verb does not take, or false for an unknown verb.
func (c Choice) trimmed() (Choice, bool) {
	t := Choice{Do: c.Do}
	switch c.Do {
	case DoClass:
		t.Class = c.Class
	case DoAnswer, DoTake, DoMove:
		t.Pick = c.Pick
	case DoPower, DoRoll, DoNext, mode.Abandon:
	default:
		return t, false
	}
	return t, true
}

// verbs is what moves each phase on.
var verbs = map[Phase]mode.Verb{
	Choosing: DoClass, Rolling: DoRoll, Steering: DoMove, Asking: DoAnswer, Trapped: DoTake,
	Facing: DoNext, Answered: DoNext, Sprung: DoNext, Gifted: DoNext,
}

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, _ mode.Loadout) ([]mode.Event, error) {
	c, err := modekit.Own[Choice](choice)
	if err == nil {
		err = r.Check(c)
	}
	if err != nil {
		return nil, err
	}
	switch c.Do {
	case DoClass:
		r.join(c.Class)
	case DoAnswer:
		r.answer(c.Pick)
	case DoTake:
		r.pick(c.Pick)
	case DoPower:
		r.usePower()
	case DoRoll:
		r.roll()
	case DoMove:
		r.move(r.Dice[c.Pick-1])
	case DoNext:
		r.next()
	case mode.Abandon:
		r.end(mode.Abandoned)
	}
	events := r.events
	r.events = nil
	return events, nil
}

// Check returns the reason for which Apply would refuse a choice, or nil.
func (r *Run) Check(c Choice) error {
	switch trimmed, known := c.trimmed(); {
	case r.Phase == Over:
		return mode.ErrOver
	case !known:
		return modekit.UnknownVerb(c.Do)
	case c != trimmed:
		return modekit.StrayField(c.Do)
	case c.Do != verbs[r.Phase] && c.Do != DoPower && c.Do != mode.Abandon:
		return fmt.Errorf("%q is not open now: %s, with %q", c.Do, strings.ToLower(nextSteps[r.Phase]), verbs[r.Phase])
	}
	switch c.Do {
	case DoClass:
		return r.checkClass(c.Class)
	case DoAnswer, DoTake, DoMove:
		return r.checkPick(c.Pick)
	case DoPower:
		return r.checkPower()
	}
	return nil
}

// picks returns the number of things that this phase lays out to pick from.
func (r *Run) picks() int {
	switch r.Phase {
	case Asking:
		return len(r.Question.Choices)
	case Trapped:
		return len(r.Room.Plinths)
	case Steering:
		return len(r.Dice)
	}
	return 0
}

func (r *Run) checkPick(pick int) error {
	switch {
	case pick < 1 || pick > r.picks():
		return fmt.Errorf("the pick is 1 to %d, not %d", r.picks(), pick)
	case r.Phase == Asking && r.Question.Choices[pick-1].Struck != "", r.Phase == Trapped && r.Room.Plinths[pick-1].Gone:
		return fmt.Errorf("number %d has been removed", pick)
	}
	return nil
}

// Choices implements [mode.Run]. Those that move the run on come first.
func (r *Run) Choices(mode.Loadout) []mode.Choice { return modekit.Accepted(r.candidates(), r.Check) }

func (r *Run) candidates() []Choice {
	var all []Choice
	for _, kit := range r.Kits() {
		all = append(all, Choice{Do: DoClass, Class: kit.Class})
	}
	for pick := range r.picks() + 1 {
		all = append(all, Choice{Do: verbs[r.Phase], Pick: pick})
	}
	return append(all, Choice{Do: DoPower}, Choice{Do: mode.Abandon})
}
