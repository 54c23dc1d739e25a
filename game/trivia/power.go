package trivia

import (
	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// Power is something that a class can spend a use on.
type Power string

// The question powers, then the trap powers.
const (
	Blessing  Power = "blessing"
	Reflexes  Power = "reflexes"
	Sleight   Power = "sleight"
	Foresight Power = "foresight"

	Consecrate   Power = "consecrate"
	PinningShot  Power = "pinning"
	TrapSense    Power = "sense"
	Chronomancer Power = "chronomancer"
)

const blessingRemoves = 2

// PowerInfo describes a power.
type PowerInfo struct {
	Name, Text msg.Text
	// narrows marks a power that is no use on a question with one choice left.
	narrows bool
	// cast is what it does at once. Those without it act later, through [Run.Used].
	cast func(*Run)
}

var powers = map[Power]PowerInfo{
	Blessing:  {Name: "Divine Blessing", Text: "Removes two wrong choices.", narrows: true, cast: (*Run).bless},
	Reflexes:  {Name: "Lightning Reflexes", Text: "Skips the question, for no score and no harm.", cast: (*Run).skip},
	Sleight:   {Name: "Sleight", Text: "Swaps the question for another.", cast: (*Run).swap},
	Foresight: {Name: "Foresight", Text: "Gives a second try if the first is wrong.", narrows: true},

	Consecrate:   {Name: "Consecrate", Text: "The curse picked lasts only one round."},
	PinningShot:  {Name: "Pinning Shot", Text: "Destroys one cursed item.", cast: (*Run).pin},
	TrapSense:    {Name: "Trap Sense", Text: "Leaves two items: one safe, one cursed.", cast: (*Run).sense},
	Chronomancer: {Name: "Chronomancer", Text: "Skips the trap room, with no penalty.", cast: (*Run).leaveRoom},
}

// Info describes the power.
func (p Power) Info() PowerInfo { return powers[p] }

// Power returns the current player's power for this phase, if there is one.
func (r *Run) Power() (Power, bool) {
	var power Power
	switch kit := r.Kit(r.Player().Class); {
	case r.Player().Dead(), r.Encore > 0:
	case r.Phase == Asking:
		power = kit.QuestionPower
	case r.Phase == Trapped:
		power = kit.TrapPower
	}
	return power, power != ""
}

func (r *Run) checkPower() error {
	power, has := r.Power()
	switch p := r.Player(); {
	case !has:
		return msg.New("this class has no power to use here")
	case r.Used != "":
		return msg.New("a power is used only once in a phase")
	case p.Cursed(Cloak):
		return msg.New("the Cloak smothers every power")
	case p.Uses == 0:
		return msg.New("no uses are left")
	case power.Info().narrows && len(r.Question.Open()) == 1:
		return msg.New("%s is no help with one choice left", power.Info().Name)
	}
	return nil
}

// UndoesTonic reports whether a power first gives back what the Tonic took, so that it cannot leave only wrong choices.
func (r *Run) UndoesTonic(power Power) bool { return power.Info().narrows && r.edition.fairTonic }

func (r *Run) usePower() {
	r.Used, _ = r.Power()
	r.Player().Uses--
	r.Tallies.Add(tallyPowers, 1)
	r.emit(Cast{Player: r.Turn, Power: r.Used})
	if r.UndoesTonic(r.Used) {
		r.restore()
	}
	if cast := r.Used.Info().cast; cast != nil {
		cast(r)
	}
}

func (r *Run) bless() {
	open, right := r.Question.Open(), r.Solution()
	dice.Shuffle(r.stream("blessing", r.Draws), open)
	left := min(blessingRemoves, len(open)-1)
	for _, pick := range open {
		if pick != right && left > 0 {
			r.Question.Choices[pick-1].Struck = ByBlessing
			left--
		}
	}
}

func (r *Run) skip() {
	r.note(Try{Player: r.Turn, Result: Skipped})
	r.settle(Verdict{})
}

func (r *Run) swap() {
	r.draw(r.Question.Wanted)
	r.pose(r.Question.Wanted)
}

func (r *Run) pin() {
	i := r.somePlinth(false)
	r.Room.Plinths[i] = Plinth{Item: r.hidden()[i], Gone: true}
}

func (r *Run) sense() {
	safe, cursed := r.somePlinth(true), r.somePlinth(false)
	for i := range r.Room.Plinths {
		r.Room.Plinths[i].Gone = i != safe && i != cursed
	}
}
