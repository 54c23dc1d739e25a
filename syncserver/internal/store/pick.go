package store

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"emberdeep/game/mode"
)

// Cohort names the runs whose picks are counted together.
type Cohort string

// Pick is something that a run may take, within a cohort. With no tally it stands for every run there.
type Pick struct {
	Cohort Cohort
	Tally  mode.Tally
}

// PickCount is how many runs took something, and how many of those were won.
type PickCount struct{ Runs, Wins int64 }

// PickCounts has a count for each of some picks.
type PickCounts map[Pick]PickCount

// Count adds one run to each of its picks.
func (p *PickCounts) Count(picks []Pick, won bool) {
	if *p == nil {
		*p = PickCounts{}
	}
	for _, pick := range picks {
		count := (*p)[pick]
		if count.Runs++; won {
			count.Wins++
		}
		(*p)[pick] = count
	}
}

// rows are in one order, so that no two transactions deadlock over the totals. Each starts with the given columns.
func (p PickCounts) rows(first ...any) (rows [][]any) {
	for _, pick := range slices.SortedFunc(maps.Keys(p), func(a, b Pick) int {
		return cmp.Or(cmp.Compare(a.Cohort, b.Cohort), cmp.Compare(a.Tally, b.Tally))
	}) {
		rows = append(rows, append(slices.Clip(first), pick.Cohort, pick.Tally, p[pick].Runs, p[pick].Wins))
	}
	return rows
}

func (c conn) insertPicks(account AccountID, p Additions) error {
	err := c.insert(`INSERT INTO picks (account, cohort, pick, runs, wins) VALUES ...
		ON CONFLICT (account, cohort, pick) DO UPDATE SET runs = picks.runs + excluded.runs, wins = picks.wins + excluded.wins`, p.Picks.rows(account))
	if err != nil {
		return err
	}
	return c.addToPickTotals(p.Picks)
}

func (c conn) addToPickTotals(counts PickCounts) error {
	return c.insert(`INSERT INTO pick_totals (cohort, pick, runs, wins) VALUES ...
		ON CONFLICT (cohort, pick) DO UPDATE SET runs = pick_totals.runs + excluded.runs, wins = pick_totals.wins + excluded.wins`, counts.rows())
}

// leavePicks takes an account's runs out of the totals.
func (c conn) leavePicks(account AccountID) error {
	negated, err := c.pickCounts(`SELECT cohort, pick AS tally, -runs AS runs, -wins AS wins FROM picks WHERE account = ?`, account)
	if err != nil {
		return err
	}
	return c.addToPickTotals(negated)
}

// PickTotals returns the counts of a cohort, over all accounts.
func (s *Store) PickTotals(ctx context.Context, cohort Cohort) (PickCounts, error) {
	return s.read(ctx).pickCounts(`SELECT cohort, pick AS tally, runs, wins FROM pick_totals WHERE cohort = ?`, cohort)
}

func (c conn) pickCounts(query string, args ...any) (PickCounts, error) {
	rows, err := list[struct {
		Pick
		PickCount
	}](c, query, args...)
	counts := PickCounts{}
	for _, row := range rows {
		counts[row.Pick] = row.PickCount
	}
	return counts, err
}
