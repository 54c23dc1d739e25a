package trivia

// Rounds is the length of Classic.
const Rounds = 10

// Sequel is where [DoNext] leads.
type Sequel int

// The sequels.
const (
	ToNextTurn Sequel = iota // or, in Classic, the next round
	ToTrapRoom
	ToGuardian // its first question, or its next
	ToRoll
	ToDaylight
)

// Sequel returns where [DoNext] leads from here.
func (r *Run) Sequel() Sequel {
	switch {
	case r.Player().Dead():
	case r.Phase == Facing:
		return ToGuardian
	case r.Phase == Gifted && r.Boon == ExtraRoll:
		return ToRoll
	case r.Phase != Answered:
	case r.Trial != nil && r.Trial.Passed(), !r.Options.Expedition && r.Round == Rounds:
		return ToDaylight
	case r.Trial != nil && !r.Trial.Failed():
		return ToGuardian
	case r.Trial == nil && r.Question.Verdict.Damage > 0:
		return ToTrapRoom
	}
	return ToNextTurn
}

func (r *Run) next() {
	switch r.Sequel() {
	case ToTrapRoom:
		r.enterRoom()
	case ToGuardian:
		r.faceGuardian()
	case ToRoll:
		r.enter(Rolling)
	case ToDaylight:
		r.escape()
	case ToNextTurn:
		if r.Phase != Sprung { // a trap room has already spent the round
			r.Player().wear(InRounds)
		}
		r.nextTurn()
	}
}

// nextTurn passes play to the next player who is alive, and survives the Goblet.
func (r *Run) nextTurn() {
	r.Question, r.Room, r.Trial, r.Dice = nil, nil, nil, nil
	for r.Phase != Over {
		if r.Turn = (r.Turn + 1) % len(r.Players); r.Turn == 0 {
			r.Round++
		}
		p := r.Player()
		if p.Cursed(Goblet) {
			r.hurt(gobletDamage, ByPoison)
		}
		switch {
		case p.Dead():
			continue
		case !r.Options.Expedition:
			r.ask()
		case p.Space == Spaces:
			r.enter(Facing)
		default:
			r.enter(Rolling)
		}
		return
	}
}

// enter begins a phase, with nothing left on show from the last.
func (r *Run) enter(phase Phase) {
	r.Phase, r.Question, r.Room, r.Boon, r.Used = phase, nil, nil, "", ""
}
