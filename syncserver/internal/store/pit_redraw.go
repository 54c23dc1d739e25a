package store

import (
	"context"
	"slices"
	"time"

	"emberdeep/game/dice"
)

// HoldLeague takes the lease on redrawing a league and returns the league, or fails with [ErrHeld].
func (s *Store) HoldLeague(ctx context.Context, key LeagueKey, lease Lease, now time.Time) (l League, err error) {
	err = s.write(ctx, func(c conn) (err error) {
		l, err = get[League](c, `UPDATE pit_leagues SET holder = ?, lease = ? WHERE league = ? AND lease <= ? RETURNING `+leagueColumns,
			lease.Holder, lease.Until.Unix(), key, now.Unix())
		return heldIfMissing(err)
	})
	return l, err
}

// ReleaseLeague ends a lease early, if it is still the holder's.
func (s *Store) ReleaseLeague(ctx context.Context, key LeagueKey, holder string) error {
	return s.writeOne(ctx, `UPDATE pit_leagues SET holder = '', lease = 0 WHERE league = ? AND holder = ?`, key, holder)
}

// RescoreLeague stores every entry's score against all the others, or fails with [ErrLeagueChanged].
func (s *Store) RescoreLeague(ctx context.Context, l League, entries []PitEntry) error {
	return s.write(ctx, func(c conn) error {
		_, err := get[int](c, `UPDATE pit_leagues SET revision = revision + 1, drawn = '', drawing = '', stale = FALSE
			WHERE league = ? AND revision = ? AND serial = ? RETURNING 1`, l.Key, l.Revision, l.Serial)
		if err != nil {
			return changedIfMissing(err)
		}
		return c.setPitScores(l.Key, l.Sheet, entries)
	})
}

// BeginRedraw draws a day's sample for the sheet that is not on show, and returns the league. It fails with [ErrHeld] once the lease is another's.
func (s *Store) BeginRedraw(ctx context.Context, l League, holder string, day dice.Seed, size int) (begun League, err error) {
	serials, err := list[int64](s.read(ctx), `SELECT serial FROM pit_entries WHERE league = ? ORDER BY random() LIMIT ?`, l.Key, size)
	if err != nil {
		return League{}, err
	}
	err = s.write(ctx, func(c conn) (err error) {
		begun, err = get[League](c, `UPDATE pit_leagues SET drawing = ?, reached = 0, stale = FALSE WHERE league = ? AND holder = ? RETURNING `+leagueColumns, day, l.Key, holder)
		if err != nil {
			return heldIfMissing(err)
		}
		if err := c.exec(`DELETE FROM pit_samples WHERE league = ? AND sheet <> ?`, l.Key, l.Sheet); err != nil {
			return err
		}
		_, err = listIn[int64](c, `INSERT INTO pit_samples (league, sheet, serial, account, username, bot, team)
			SELECT league, CAST(? AS BIGINT), serial, account, username, bot, team FROM pit_entries WHERE league = ? AND serial IN (?) RETURNING serial`, serials, 1-l.Sheet, l.Key)
		return err
	})
	return begun, err
}

// NextSample returns the sample of the redraw that is under way.
func (s *Store) NextSample(ctx context.Context, l League) ([]PitEntry, error) {
	return s.read(ctx).sample(l.Key, 1-l.Sheet)
}

// AdvanceRedraw stores the new scores of the entries up to a serial, renews the lease, and returns the league.
// If no entry has come since, the new sheet goes on show. It fails with [ErrHeld] once the lease is another's.
func (s *Store) AdvanceRedraw(ctx context.Context, key LeagueKey, lease Lease, scored []PitEntry, reached int64) (l League, err error) {
	err = s.write(ctx, func(c conn) (err error) {
		l, err = get[League](c, `UPDATE pit_leagues SET reached = ?, lease = ? WHERE league = ? AND holder = ? RETURNING `+leagueColumns,
			reached, lease.Until.Unix(), key, lease.Holder)
		if err != nil {
			return heldIfMissing(err)
		}
		if scored, err = c.stillEntered(key, scored); err != nil {
			return err
		}
		if err := c.setPitScores(key, 1-l.Sheet, scored); err != nil || reached < l.Serial {
			return err
		}
		l, err = get[League](c, `UPDATE pit_leagues SET sheet = 1 - sheet, drawn = drawing, drawing = '', revision = revision + 1 WHERE league = ? RETURNING `+leagueColumns, key)
		return err
	})
	return l, err
}

// stillEntered leaves out those of some entries, in the order of their serials, that have been replaced or deleted.
func (c conn) stillEntered(key LeagueKey, entries []PitEntry) ([]PitEntry, error) {
	if len(entries) == 0 {
		return nil, nil
	}
	serials, err := list[int64](c, `SELECT serial FROM pit_entries WHERE league = ? AND serial BETWEEN ? AND ? ORDER BY serial`,
		key, entries[0].Serial, entries[len(entries)-1].Serial)
	return slices.DeleteFunc(slices.Clone(entries), func(e PitEntry) bool {
		_, found := slices.BinarySearch(serials, e.Serial)
		return !found
	}), err
}
