package trivia

import "emberdeep/game/mode"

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

	firstOutPoints = 500
)

// earned is what the run is worth at camp, whether or not its kind pays.
func (r *Run) earned() mode.Payout {
	earned := mode.Payout{XP: XPPerRight * r.Player().Right}
	if r.Outcome == Escaped {
		earned.Souls = EscapeSouls
	}
	return earned
}

// EscapePoints returns what getting out adds to the current player's score.
func (r *Run) EscapePoints() (forHP, forFirstOut int64) {
	if r.Options.Expedition {
		forFirstOut = firstOutPoints
	}
	return PointsPerHP * r.Player().HP, forFirstOut
}

func (r *Run) escape() {
	forHP, forFirstOut := r.EscapePoints()
	r.Player().Score += forHP + forFirstOut
	r.tallyEscape()
	r.end(Escaped)
}

func (r *Run) end(outcome mode.Outcome) {
	r.Phase, r.Outcome = Over, outcome
	r.Tallies.Raise(tallyScore, r.Result().Score)
	r.emit(mode.Ended{Result: r.Result()})
}
