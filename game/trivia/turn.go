package trivia

import (
	"cmp"

	"emberdeep/game/msg"
)

// Rounds is the usual length of Classic.
const Rounds = 10

// Rounds returns the length of this run of Classic.
func (r *Run) Rounds() int { return (r.turns() + len(r.Players) - 1) / len(r.Players) }

// turns returns how many questions Classic asks, of all its players together. A pack of one is asked once.
func (r *Run) turns() int {
	if r.Options.InOrder || r.ownSize == 1 {
		return r.ownSize
	}
	return cmp.Or(r.Options.Length, Rounds) * len(r.Players)
}

// turnsLeft returns how many of Classic's turns come after this one.
func (r *Run) turnsLeft() int { return r.turns() - (r.Round-1)*len(r.Players) - r.Turn - 1 }

// Sequel is where [DoNext] leads.
type Sequel int

// The sequels.
const (
	ToNextTurn Sequel = iota // or, in Classic alone, the next round
	ToTrapRoom
	ToGuardian // its first question, or its next
	ToRoll
	ToLanding  // the space that a right answer has earned
	ToDaylight // the end of the run
)

// Sequel returns where [DoNext] leads from here.
func (r *Run) Sequel() Sequel {
	switch {
	case r.Phase == Answered && !r.Options.Expedition && r.turnsLeft() == 0:
		return ToDaylight
	case r.Player().Dead():
	case r.Phase == Facing:
		return ToGuardian
	case r.Phase == Gifted && r.Boon == ExtraRoll:
		return ToRoll
	case r.Phase != Answered:
	case r.Trial != nil && r.Trial.Passed():
		return ToDaylight
	case r.Trial != nil && !r.Trial.Failed():
		return ToGuardian
	case r.Wager.Steps > 0 && r.Question.Verdict.Right():
		return ToLanding
	case r.Trial == nil && r.Question.Verdict.Damage > 0:
		return ToTrapRoom
	}
	return ToNextTurn
}

func (r *Run) next() {
	sequel := r.Sequel()
	if r.Phase == Answered && sequel != ToDaylight {
		for _, try := range r.Question.Tries {
			r.walk(try.Player, try.Steps)
		}
	}
	switch sequel {
	case ToTrapRoom:
		r.enterRoom()
	case ToGuardian:
		r.faceGuardian()
	case ToRoll:
		r.enter(Rolling)
	case ToLanding:
		r.land()
	case ToDaylight:
		r.finish()
	case ToNextTurn:
		r.endTurn()
	}
}

func (r *Run) endTurn() {
	if r.Phase != Sprung { // a trap room has already spent the round
		r.Player().wear(InRounds)
	}
	r.nextTurn()
}

// nextTurn passes play to the next player who can take a turn.
func (r *Run) nextTurn() {
	r.Question, r.Room, r.Trial, r.Dice, r.Wager = nil, nil, nil, nil, Wager{}
	if rounds, burns := r.Torch(); burns && r.Round == rounds {
		r.fall(ByDarkness)
	}
	for r.Phase != Over {
		if r.Turn = (r.Turn + 1) % len(r.Players); r.Turn == 0 {
			r.Round++
		}
		p := r.Player()
		if p.Cursed(Goblet) {
			r.hurt(gobletDamage, ByPoison)
		}
		switch {
		case r.Phase == Over, p.Dead() && !r.edition.rising:
			continue
		case !r.Options.Expedition && len(r.Players) > 1 && r.turnsLeft() < len(r.Players) && p.Score > 0:
			r.offerPoints()
		case !r.Options.Expedition, p.Dead():
			r.ask()
		case p.Space == r.Spaces():
			r.enter(Facing)
		default:
			r.enter(Rolling)
		}
		return
	}
}

// enter begins a phase, with nothing left on show from the last.
func (r *Run) enter(phase Phase) {
	r.Phase, r.Question, r.Room, r.Offer, r.Boon, r.Used, r.Wager = phase, nil, nil, nil, "", "", Wager{}
}

func (r *Run) checkEncore() error {
	switch {
	case !r.edition.encore || r.Options.Expedition || len(r.Players) > 1 || r.Sequel() != ToDaylight:
		return msg.New("only a lone player who has come through Classic gets an encore")
	case r.Encore > 0 && !r.Question.Verdict.Right():
		return msg.New("the encore ends at its first miss")
	case r.ownSize > 0 && r.Draws >= int64(r.ownSize), r.Encore == LongestEncore:
		return msg.New("no question is left to ask")
	}
	return nil
}

// LongestEncore is the most questions that an encore asks.
const LongestEncore = 500

// encore asks one more hard question of a player who is already out, and so beyond curses and harm.
func (r *Run) encore() {
	r.Encore++
	r.Player().Curses = nil
	r.ask()
}
