package trivia

import (
	"cmp"
	"slices"

	"emberdeep/game/mode"
)

// The outcomes, besides [mode.Abandoned].
const (
	Escaped mode.Outcome = "escaped"
	Died    mode.Outcome = "died"
)

// What a ranked run pays.
const (
	XPPerRight  = 5
	EscapeSouls = 5
)

const (
	// PointsPerHP are scored for each HP left on escape.
	PointsPerHP = 5
	// PointsPerSpareRound are scored for each round left of the torch. They outweigh any answer, so that dawdling never pays.
	PointsPerSpareRound = 400

	firstOutPoints = 500
)

// earned is what the run is worth at camp, whether or not its kind pays. The encore is for score alone.
func (r *Run) earned() mode.Payout {
	earned := mode.Payout{XP: XPPerRight * (r.Player().Right - r.EncoreRight())}
	if r.Outcome == Escaped {
		earned.Souls = EscapeSouls
	}
	return earned
}

// EncoreRight returns how many of the encore's questions have been answered rightly.
func (r *Run) EncoreRight() int64 {
	if q := r.Question; r.Encore > 0 && (q.Verdict == nil || !q.Verdict.Right()) {
		return r.Encore - 1
	}
	return r.Encore
}

// Bonus is what getting out adds to a score.
type Bonus struct{ HP, FirstOut, Torch int64 }

// Total is the sum of its parts.
func (b Bonus) Total() int64 { return b.HP + b.FirstOut + b.Torch }

// Bonus returns what getting out is worth to a player. Everyone gets out of Classic, and one out of an Expedition.
func (r *Run) Bonus(seat int) Bonus {
	bonus := Bonus{HP: PointsPerHP * r.Players[seat].HP}
	switch rounds, burns := r.Torch(); {
	case burns:
		bonus.Torch = PointsPerSpareRound * int64(rounds-r.Round)
	case r.Options.Expedition && seat == r.Turn:
		bonus.FirstOut = firstOutPoints
	case r.Options.Expedition:
		return Bonus{}
	}
	return bonus
}

// progress is what places a player: the space in an Expedition, and the score in Classic.
func (r *Run) progress(seat int) int64 {
	if r.Options.Expedition {
		return int64(r.Players[seat].Space)
	}
	return r.Players[seat].Score
}

// Won reports whether a player has won. Classic can be tied.
func (r *Run) Won(seat int) bool {
	return r.Outcome == Escaped && (seat == r.Turn || !r.Options.Expedition && r.progress(seat) == r.progress(r.Turn))
}

// Standings lists the seats from first place to last.
func (r *Run) Standings() []int {
	seats := make([]int, len(r.Players))
	for i := range seats {
		seats[i] = i
	}
	slices.SortStableFunc(seats, func(a, b int) int {
		switch {
		case r.Won(a) && !r.Won(b):
			return -1
		case r.Won(b) && !r.Won(a):
			return 1
		}
		return cmp.Or(cmp.Compare(r.progress(b), r.progress(a)), cmp.Compare(r.Players[b].Score, r.Players[a].Score))
	})
	return seats
}

// finish ends a run that has reached its last question or passed the guardian.
func (r *Run) finish() {
	if r.allFallen() {
		r.end(Died)
		return
	}
	for seat := range r.Players {
		r.Players[seat].Score += r.Bonus(seat).Total()
	}
	if !r.Options.Expedition {
		r.Turn = r.Standings()[0]
	}
	r.tallyEscape()
	r.end(Escaped)
}

func (r *Run) end(outcome mode.Outcome) {
	r.Phase, r.Outcome, r.Thieves = Over, outcome, nil
	r.Tallies.Raise(tallyScore, r.Result().Score)
	r.emit(mode.Ended{Result: r.Result()})
}
