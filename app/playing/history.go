package playing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"emberdeep/app/internal/records"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/storage"
)

// Runs returns the finished runs, in the order in which they reached this save.
// The slice is for reading.
func (g *Game) Runs() []profile.Entry { return g.runs }

// Query picks finished runs of one mode. An empty kind or outcome matches any.
type Query struct {
	Mode    mode.ID
	Kind    mode.Kind
	Outcome mode.Outcome
	// Board ranks the runs by score, the earlier of equals first. It leaves out
	// practice unless that is the kind asked for.
	Board bool
	// Depth and Variant pick the board, since each has its own.
	Depth   int
	Variant mode.Variant
}

// History returns the runs that match a query: the newest first, or as a board.
func (g *Game) History(q Query) []profile.Entry {
	var runs []profile.Entry
	for _, run := range g.runs {
		unranked := q.Board && (q.Kind == "" && run.Run.Kind == mode.Practice || run.Run.Depth != q.Depth || run.Variant != q.Variant)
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
func (g *Game) Outcomes(id mode.ID) []mode.Outcome {
	var outcomes []mode.Outcome
	for _, run := range g.runs {
		if run.Run.Mode == id && !slices.Contains(outcomes, run.Outcome) {
			outcomes = append(outcomes, run.Outcome)
		}
	}
	slices.Sort(outcomes)
	return outcomes
}

// FindRun returns the one finished run whose ID starts with prefix.
func (g *Game) FindRun(prefix string) (mode.RecordID, error) {
	var found mode.RecordID
	for _, run := range g.runs {
		if prefix != "" && strings.HasPrefix(string(run.ID), strings.ToLower(prefix)) {
			if found != "" {
				return "", fmt.Errorf("more than one run starts with %.64q", prefix)
			}
			found = run.ID
		}
	}
	if found == "" {
		return "", fmt.Errorf("the save has no run %.64q", prefix)
	}
	return found, nil
}

// Final returns a finished run's last state, without replaying it.
func (g *Game) Final(id mode.RecordID) (mode.Run, error) {
	stored, run, err := g.storedRun(id)
	if err != nil {
		return nil, err
	}
	return records.Restore(g.rules, run.Header, stored.Snapshot)
}

// Export returns a finished run as a replay file.
func (g *Game) Export(id mode.RecordID) (replay.File, error) {
	stored, run, err := g.storedRun(id)
	if err != nil {
		return replay.File{}, err
	}
	return replay.Of(run, stored.Entry.Result)
}

func (g *Game) storedRun(id mode.RecordID) (storage.SavedRecord, record.FinishedRun, error) {
	stored, err := g.save.Record(id)
	if err != nil {
		return stored, record.FinishedRun{}, err
	}
	r, err := g.rules.Decode(stored.Body)
	if err != nil {
		return stored, record.FinishedRun{}, err
	}
	if r.Run == nil || stored.Entry == nil {
		return stored, record.FinishedRun{}, fmt.Errorf("record %.12s is not a run", id)
	}
	return stored, *r.Run, nil
}
