package leagues

import (
	"context"
	"errors"
	"slices"

	"emberdeep/game/pit"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// Page picks some rows of a league's table.
type Page struct {
	Act           int
	Season        string // by default, the present one
	Offset, Limit int
}

// Table returns a page of a league's table.
func (s *Service) Table(ctx context.Context, page Page) (api.PitTable, error) {
	l, err := s.league(ctx, pit.Season(page.Season), page.Act)
	if err != nil {
		return api.PitTable{}, err
	}
	table := api.PitTable{Season: string(l.Season), Act: l.Act, Rules: l.Rules, Entries: l.Entries, Teams: []api.PitEntry{}}
	if table.Sample, err = s.store.SampleSize(ctx, l); err != nil {
		return api.PitTable{}, err
	}
	offset := min(max(0, page.Offset), l.Entries)
	entries, err := s.store.PitTable(ctx, l, offset, page.Limit)
	if err != nil || len(entries) == 0 {
		return table, err
	}
	ahead, err := s.store.AheadInPit(ctx, l, entries[0].Score)
	scores := make([]pit.Score, len(entries))
	for i, e := range entries {
		scores[i] = e.Score
	}
	for i, rank := range pit.Ranks(scores, offset, ahead) {
		table.Teams = append(table.Teams, rowOf(l, entries[i], rank))
	}
	return table, err
}

func rowOf(l store.League, e store.PitEntry, rank int) api.PitEntry {
	return api.PitEntry{
		Rank: rank, PitTeam: teamOf(e), Share: float64(e.Share()) / pit.WholeShare, Score: e.Score,
		Run: e.Run, Season: string(l.Season), Act: l.Act,
	}
}

func teamOf(e store.PitEntry) api.PitTeam {
	return api.PitTeam{Username: e.Username, Bot: e.Bot, Shipped: e.Account == 0, Team: e.Team}
}

func (s *Service) ranked(ctx context.Context, l store.League, e store.PitEntry) (api.PitEntry, error) {
	ahead, err := s.store.AheadInPit(ctx, l, e.Score)
	return rowOf(l, e, ahead+1), err
}

// Field returns whom an account's team fights in one of this season's leagues, and its entry if it has one. 0 is nobody's account.
func (s *Service) Field(ctx context.Context, account store.AccountID, act int) (api.PitField, error) {
	l, err := s.league(ctx, "", act)
	if err != nil {
		return api.PitField{}, err
	}
	opponents, err := s.store.Opponents(ctx, l)
	if err != nil {
		return api.PitField{}, err
	}
	field := api.PitField{Rules: l.Rules, Opponents: []api.PitTeam{}}
	for _, e := range others(opponents, account) {
		field.Opponents = append(field.Opponents, teamOf(e))
	}
	own, err := s.store.PitEntryOf(ctx, l.Key, account)
	if errors.Is(err, store.ErrNotFound) {
		return field, nil
	} else if err != nil {
		return api.PitField{}, err
	}
	me, err := s.ranked(ctx, l, own)
	field.Me = &me
	return field, err
}

// others leaves an account's own team out of some opponents.
func others(opponents []store.PitEntry, account store.AccountID) []store.PitEntry {
	return slices.DeleteFunc(slices.Clone(opponents), func(e store.PitEntry) bool { return account != 0 && e.Account == account })
}

// EntriesOf returns an account's entries, the newest season's first.
func (s *Service) EntriesOf(ctx context.Context, account store.AccountID) ([]api.PitEntry, error) {
	entries, err := s.store.PitEntriesOf(ctx, account)
	if err != nil {
		return nil, err
	}
	rows := make([]api.PitEntry, len(entries))
	for i, e := range entries {
		l, err := s.store.League(ctx, e.League)
		if err == nil {
			rows[i], err = s.ranked(ctx, l, e)
		}
		if err != nil {
			return nil, err
		}
	}
	return rows, nil
}
