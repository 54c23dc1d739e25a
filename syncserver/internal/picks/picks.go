// Package picks counts how often each of the Descent's marks, forms and pacts is taken in verified runs, and how often it wins.
package picks

import (
	"context"
	"fmt"
	"strings"

	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/syncserver/internal/store"
)

// Cohort is the runs that are counted together: those of one version, by people or by bots.
type Cohort struct {
	Rules int
	Bots  bool
}

func (c Cohort) key() store.Cohort {
	if c.Bots {
		return store.Cohort(fmt.Sprintf("%s/v%d/bots", descent.ID, c.Rules))
	}
	return store.Cohort(fmt.Sprintf("%s/v%d", descent.ID, c.Rules))
}

// Of returns what a run counts towards. One of another mode, or that never left the first floor, counts for nothing.
func Of(run record.Header, result mode.Result) []store.Pick {
	if run.Mode != descent.ID || result.Tallies[descent.TallyFloors] == 0 {
		return nil
	}
	cohort := Cohort{Rules: run.Rules, Bots: run.Bot != ""}.key()
	picks := []store.Pick{{Cohort: cohort}}
	for tally := range result.Tallies {
		for _, kind := range []descent.TallyFamily{descent.MarkFielded, descent.FormFielded, descent.PactSealed} {
			if strings.HasPrefix(string(tally), string(kind)) {
				picks = append(picks, store.Pick{Cohort: cohort, Tally: tally})
			}
		}
	}
	return picks
}

// Totals is a cohort's counts, over all accounts.
type Totals struct {
	cohort store.Cohort
	counts store.PickCounts
}

// Read returns a cohort's totals.
func Read(ctx context.Context, db *store.Store, cohort Cohort) (Totals, error) {
	counts, err := db.PickTotals(ctx, cohort.key())
	return Totals{cohort.key(), counts}, err
}

// All counts every run of the cohort.
func (t Totals) All() store.PickCount { return t.counts[store.Pick{Cohort: t.cohort}] }

// With counts the runs that fought with a mark, a form or a pact.
func (t Totals) With(kind descent.TallyFamily, id content.ID) store.PickCount {
	return t.counts[store.Pick{Cohort: t.cohort, Tally: kind.Of(id)}]
}
