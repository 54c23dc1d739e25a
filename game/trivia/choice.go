package trivia

import (
	"slices"

	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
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

	DoWager   mode.Verb = "wager"   // Pick: one of the offer's wagers
	DoPass    mode.Verb = "pass"    // declines an open question
	DoTimeout mode.Verb = "timeout" // the time for an answer has run out
	DoEncore  mode.Verb = "encore"  // one more hard question, after Classic's last round
)

// Choice is one decision in the Trivia Dungeon.
type Choice struct {
	Do    mode.Verb `json:"do"`
	Class Class     `json:"class,omitempty"`
	Pick  int       `json:"pick,omitempty"` // counted from 1
}

// Verb implements [mode.Choice].
func (c Choice) Verb() mode.Verb { return c.Do }

// verbs has those that move the run on first.
var verbs = modekit.Verbs[*Run, Choice]{
	Bare: func(verb mode.Verb) Choice { return Choice{Do: verb} },
	Open: (*Run).checkOpen,
	Rows: []modekit.Verb[*Run, Choice]{
		{
			Name:       DoClass,
			Takes:      func(c Choice) Choice { return Choice{Do: c.Do, Class: c.Class} },
			Check:      func(r *Run, c Choice, _ mode.Loadout) error { return r.checkClass(c.Class) },
			Do:         func(r *Run, c Choice, _ mode.Loadout) { r.join(c.Class) },
			Candidates: (*Run).classChoices,
		},
		picking(DoAnswer, (*Run).answer),
		picking(DoTake, (*Run).pick),
		picking(DoMove, func(r *Run, pick int) { r.move(r.Dice[pick-1]) }),
		picking(DoWager, (*Run).wager),
		{Name: DoRoll, Do: func(r *Run, _ Choice, _ mode.Loadout) { r.roll() }},
		{Name: DoNext, Do: func(r *Run, _ Choice, _ mode.Loadout) { r.next() }},
		{Name: DoPass, Do: func(r *Run, _ Choice, _ mode.Loadout) { r.pass() }},
		{
			Name:  DoEncore,
			Check: func(r *Run, _ Choice, _ mode.Loadout) error { return r.checkEncore() },
			Do:    func(r *Run, _ Choice, _ mode.Loadout) { r.encore() },
		},
		{
			Name:  DoTimeout,
			Check: func(r *Run, _ Choice, _ mode.Loadout) error { return r.checkTimeout() },
			Do:    func(r *Run, _ Choice, _ mode.Loadout) { r.timeOut() },
		},
		{
			Name:  DoPower,
			Check: func(r *Run, _ Choice, _ mode.Loadout) error { return r.checkPower() },
			Do:    func(r *Run, _ Choice, _ mode.Loadout) { r.usePower() },
		},
		{Name: mode.Abandon, Do: func(r *Run, _ Choice, _ mode.Loadout) { r.end(mode.Abandoned) }},
	},
}

// picking is a verb that picks one of the things that its phase lays out.
func picking(verb mode.Verb, do func(r *Run, pick int)) modekit.Verb[*Run, Choice] {
	return modekit.Verb[*Run, Choice]{
		Name:  verb,
		Takes: func(c Choice) Choice { return Choice{Do: c.Do, Pick: c.Pick} },
		Check: func(r *Run, c Choice, _ mode.Loadout) error { return r.checkPick(c.Pick) },
		Do:    func(r *Run, c Choice, _ mode.Loadout) { do(r, c.Pick) },
		Candidates: func(r *Run, _ mode.Loadout) (all []Choice) {
			for i := range r.picks() {
				all = append(all, Choice{Do: verb, Pick: i + 1})
			}
			return all
		},
	}
}

// phaseVerbs are those that belong to each phase, the usual way on first.
var phaseVerbs = map[Phase][]mode.Verb{
	Choosing: {DoClass}, Rolling: {DoRoll}, Steering: {DoMove}, Wagering: {DoWager}, Trapped: {DoTake},
	Asking: {DoAnswer, DoTimeout}, Stealing: {DoAnswer, DoPass, DoTimeout}, Answered: {DoNext, DoEncore},
	Facing: {DoNext}, Sprung: {DoNext}, Gifted: {DoNext},
}

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, loadout mode.Loadout) ([]mode.Event, error) {
	err := verbs.Apply(r, choice, loadout)
	events := r.events
	r.events = nil
	return events, err
}

// Check returns the reason for which Apply would refuse a choice, or nil.
func (r *Run) Check(c Choice) error { return verbs.Check(r, c, mode.Loadout{}) }

// Choices implements [mode.Run].
func (r *Run) Choices(loadout mode.Loadout) []mode.Choice { return verbs.Choices(r, loadout) }

func (r *Run) checkOpen(verb mode.Verb) error {
	switch {
	case r.Phase == Over:
		return mode.ErrOver
	case !slices.Contains(phaseVerbs[r.Phase], verb) && verb != DoPower && verb != mode.Abandon:
		return msg.New("%q is not open now. %s, with %q", verb, nextSteps[r.Phase], phaseVerbs[r.Phase][0])
	}
	return nil
}

func (r *Run) checkTimeout() error {
	if r.Options.Seconds == 0 {
		return msg.New("this run has no timer")
	}
	return nil
}

func (r *Run) classChoices(mode.Loadout) (all []Choice) {
	for _, kit := range r.Kits() {
		all = append(all, Choice{Do: DoClass, Class: kit.Class})
	}
	return all
}

// picks returns the number of things that this phase lays out to pick from.
func (r *Run) picks() int {
	switch r.Phase {
	case Asking, Stealing:
		return len(r.Question.Choices)
	case Wagering:
		return len(r.Offer.Wagers)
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
		return msg.New("the pick is 1 to %d, not %d", r.picks(), pick)
	case (r.Phase == Asking || r.Phase == Stealing) && r.Question.Choices[pick-1].Struck != "", r.Phase == Trapped && r.Room.Plinths[pick-1].Gone:
		return msg.New("number %d has been removed", pick)
	}
	return nil
}
