package trivia

import (
	"cmp"
	"slices"
)

const (
	// stealSteps is how far a steal moves its thief in an Expedition, besides the spaces that were
	// wagered on the question. A wrong one moves the thief as far back.
	stealSteps = 2
	// stealPenalty is the points that a wrong steal costs in Classic.
	stealPenalty = 100
)

// Seat returns whose choice it is: the first thief's while a question is open, and otherwise [Run.Turn].
func (r *Run) Seat() int {
	if r.Phase == Stealing {
		return r.Thieves[0]
	}
	return r.Turn
}

// throwOpen offers a missed question to the others, and reports whether it did. One choice left would be a gift, so that is not offered.
func (r *Run) throwOpen(missed int) bool {
	if !r.edition.stealing || len(r.Players) == 1 {
		return false
	}
	q := r.Question
	if q.Restored = r.restore(); missed > 0 {
		q.Choices[missed-1].Struck = ByMiss
	}
	if len(q.Open()) < 2 {
		return false
	}
	r.Phase, r.Thieves = Stealing, r.hindmostFirst()
	r.emit(Opened{Player: r.Turn, Picked: missed, Thieves: r.Thieves})
	return true
}

// hindmostFirst lists the other players: the fallen, then the rest from last place up. Equals keep the order of play.
func (r *Run) hindmostFirst() (seats []int) {
	for i := 1; i < len(r.Players); i++ {
		seats = append(seats, (r.Turn+i)%len(r.Players))
	}
	standing := func(seat int) int64 {
		if r.Players[seat].Dead() {
			return -1
		}
		return r.progress(seat)
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(standing(a), standing(b)) })
	return seats
}

// Loot returns the spaces that the open question would move its thief in an Expedition.
func (r *Run) Loot() int {
	if !r.Options.Expedition {
		return 0
	}
	return stealSteps + r.Wager.Extra
}

// Forfeit returns what a wrong steal would cost its thief. The fallen have nothing more to lose.
func (r *Run) Forfeit() (steps int, points int64) {
	switch p := r.Players[r.Seat()]; {
	case p.Dead():
		return 0, 0
	case r.Options.Expedition:
		return min(stealSteps, p.Space), 0
	default:
		return 0, min(stealPenalty, p.Score)
	}
}

func (r *Run) steal(pick int) {
	if pick == r.Solution() {
		r.emit(Stole{r.reward(pick, r.Loot())})
		r.punish(r.Question.Tries[0].Picked)
		return
	}
	p := &r.Players[r.Seat()]
	steps, points := r.Forfeit()
	try := Try{Player: r.Seat(), Picked: pick, Result: WrongAnswer, Steps: -steps, Points: -points}
	p.Score += try.Points
	p.Wrong++
	p.Streak = 0
	r.Question.Choices[pick-1].Struck = ByMiss
	r.note(try)
	r.emit(Stole{try})
	r.offerToNext()
}

func (r *Run) pass() {
	r.emit(Passed{Player: r.Seat()})
	r.offerToNext()
}

func (r *Run) offerToNext() {
	if r.Thieves = r.Thieves[1:]; len(r.Thieves) == 0 || len(r.Question.Open()) < 2 {
		r.punish(r.Question.Tries[0].Picked)
	}
}

// timeOut is a miss for the player who was asked, and a pass for a thief.
func (r *Run) timeOut() {
	if r.Phase == Stealing {
		r.pass()
	} else {
		r.miss(0)
	}
}
