package app

import (
	"cmp"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

// Query picks finished runs of one mode. An empty kind or outcome matches any.
type Query struct {
	Mode    mode.ID
	Kind    mode.Kind
	Outcome mode.Outcome
	// Board ranks the runs by score, the earlier of equals first. It leaves out
	// practice unless that is the kind asked for.
	Board bool
}

// History returns the runs that match a query: the newest first, or as a board.
func (a *App) History(q Query) []profile.Entry {
	var runs []profile.Entry
	for _, run := range a.runs {
		unranked := q.Board && q.Kind == "" && run.Run.Kind == mode.Practice
		if run.Run.Mode == q.Mode && cmp.Or(q.Kind, run.Run.Kind) == run.Run.Kind && cmp.Or(q.Outcome, run.Outcome) == run.Outcome && !unranked {
			runs = append(runs, run)
		}
	}
	slices.SortStableFunc(runs, func(x, y profile.Entry) int { return cmp.Compare(x.Run.Ended, y.Run.Ended) })
	if q.Board {
		slices.SortStableFunc(runs, func(x, y profile.Entry) int { return cmp.Compare(y.Score, x.Score) })
	} else {
		slices.Reverse(runs)
	}
	return runs
}

// Outcomes returns the ways in which a mode's runs have ended, in alphabetical order.
func (a *App) Outcomes(id mode.ID) []mode.Outcome {
	var outcomes []mode.Outcome
	for _, run := range a.runs {
		if run.Run.Mode == id && !slices.Contains(outcomes, run.Outcome) {
			outcomes = append(outcomes, run.Outcome)
		}
	}
	slices.Sort(outcomes)
	return outcomes
}
