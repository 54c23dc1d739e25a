package store

import (
	"context"
	"errors"
	"fmt"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
)

// LeagueKey names one act's league in one season.
type LeagueKey string

// LeagueOf returns a league's key.
func LeagueOf(season pit.Season, act int) LeagueKey {
	return LeagueKey(fmt.Sprintf("%s/%d", season, act))
}

// League is a league of the Pit as it was when it was read. Its migration explains each field.
type League struct {
	Key      LeagueKey `db:"league"`
	Season   pit.Season
	Act      int
	Rules    int
	Entries  int
	Serial   int64
	Revision int64
	Sheet    int
	Drawn    dice.Seed
	Stale    bool
	Drawing  dice.Seed
	Reached  int64
}

const leagueColumns = `league, season, act, rules, entries, serial, revision, sheet, drawn, stale, drawing, reached`

// Sampled reports whether the entries fight a sample, and not one another.
func (l League) Sampled() bool { return l.Drawn != "" }

// PitEntry is a team in a league.
type PitEntry struct {
	League   LeagueKey
	Serial   int64
	Account  AccountID // 0 for a team that ships with the game
	Username string
	Bot      string
	Run      mode.RecordID
	Team     pit.Code
	pit.Score
}

const pitEntryColumns = `e.league, e.serial, coalesce(account, 0) AS account, username, bot, run, team, wins, bouts`

// selectPitEntry reads entries with their scores on show.
const selectPitEntry = `SELECT ` + pitEntryColumns + `
	FROM pit_entries e JOIN pit_leagues l ON l.league = e.league
	JOIN pit_scores s ON s.league = e.league AND s.serial = e.serial AND s.sheet = l.sheet `

// League returns a league, or [ErrNotFound].
func (s *Store) League(ctx context.Context, key LeagueKey) (League, error) {
	return get[League](s.read(ctx), `SELECT `+leagueColumns+` FROM pit_leagues WHERE league = ?`, key)
}

// Leagues returns the leagues of every season, the newest season first.
func (s *Store) Leagues(ctx context.Context) ([]League, error) {
	return list[League](s.read(ctx), `SELECT `+leagueColumns+` FROM pit_leagues ORDER BY season DESC, act`)
}

// OpenSeason stores a season's leagues, given each one's first entries, unless the season is open already.
func (s *Store) OpenSeason(ctx context.Context, season pit.Season, rules int, leagues [pit.Leagues][]PitEntry) error {
	err := s.write(ctx, func(c conn) error {
		for i, entries := range leagues {
			key := LeagueOf(season, i+1)
			err := c.exec(`INSERT INTO pit_leagues (`+leagueColumns+`, holder, lease) VALUES (?, ?, ?, ?, ?, ?, 0, 0, '', FALSE, '', 0, '', 0)`,
				key, season, i+1, rules, len(entries), len(entries))
			if err != nil {
				return err
			}
			for n := range entries {
				entries[n].Serial = int64(n + 1)
			}
			if err := c.addPitEntries(key, 0, entries); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, ErrTaken) {
		return nil
	}
	return err
}

func (c conn) addPitEntries(key LeagueKey, sheet int, entries []PitEntry) error {
	rows := make([][]any, len(entries))
	for i, e := range entries {
		if rows[i] = []any{key, e.Serial, e.Account, e.Username, e.Bot, e.Run, e.Team}; e.Account == 0 {
			rows[i][2] = nil
		}
	}
	if err := c.insert(`INSERT INTO pit_entries (league, serial, account, username, bot, run, team) VALUES ...`, rows); err != nil {
		return err
	}
	return c.setPitScores(key, sheet, entries)
}

func (c conn) setPitScores(key LeagueKey, sheet int, entries []PitEntry) error {
	rows := make([][]any, len(entries))
	for i, e := range entries {
		rows[i] = []any{key, e.Serial, sheet, e.Wins, e.Bouts, e.Share()}
	}
	return c.insert(`INSERT INTO pit_scores (league, serial, sheet, wins, bouts, share) VALUES ...
		ON CONFLICT (league, serial, sheet) DO UPDATE SET wins = excluded.wins, bouts = excluded.bouts, share = excluded.share`, rows)
}

// Opponents returns whom a league's entries fight: its sample, without scores, or else every entry.
func (s *Store) Opponents(ctx context.Context, l League) ([]PitEntry, error) {
	if l.Sampled() {
		return s.read(ctx).sample(l.Key, l.Sheet)
	}
	return s.PitEntries(ctx, l, 0, l.Entries)
}

func (c conn) sample(key LeagueKey, sheet int) ([]PitEntry, error) {
	return list[PitEntry](c, `SELECT league, serial, coalesce(account, 0) AS account, username, bot, team
		FROM pit_samples WHERE league = ? AND sheet = ? ORDER BY serial`, key, sheet)
}

// SampleSize returns how many teams a league's sample has, or 0 if it has none.
func (s *Store) SampleSize(ctx context.Context, l League) (int, error) {
	if !l.Sampled() {
		return 0, nil
	}
	return get[int](s.read(ctx), `SELECT count(*) FROM pit_samples WHERE league = ? AND sheet = ?`, l.Key, l.Sheet)
}

// PitEntries returns the first of a league's entries that came after a serial, and before the league was read.
func (s *Store) PitEntries(ctx context.Context, l League, after int64, limit int) ([]PitEntry, error) {
	return list[PitEntry](s.read(ctx), selectPitEntry+`WHERE e.league = ? AND e.serial > ? AND e.serial <= ? ORDER BY e.serial LIMIT ?`, l.Key, after, l.Serial, limit)
}

// PitTable returns a page of a league's table: the highest share first, and among equals the first entered.
func (s *Store) PitTable(ctx context.Context, l League, offset, limit int) ([]PitEntry, error) {
	// The page is cut before the join, or SQLite walks the whole league to get the order.
	return list[PitEntry](s.read(ctx), `SELECT `+pitEntryColumns+`
		FROM (SELECT league, serial, wins, bouts, share FROM pit_scores WHERE league = ? AND sheet = ? ORDER BY share DESC, serial LIMIT ? OFFSET ?) s
		JOIN pit_entries e ON e.league = s.league AND e.serial = s.serial
		ORDER BY share DESC, e.serial`, l.Key, l.Sheet, limit, offset)
}

// AheadInPit counts a league's entries that have a higher share than a score.
func (s *Store) AheadInPit(ctx context.Context, l League, score pit.Score) (int, error) {
	return get[int](s.read(ctx), `SELECT count(*) FROM pit_scores WHERE league = ? AND sheet = ? AND share > ?`, l.Key, l.Sheet, score.Share())
}

// PitEntriesOf returns an account's entries, the newest season's first.
func (s *Store) PitEntriesOf(ctx context.Context, account AccountID) ([]PitEntry, error) {
	return list[PitEntry](s.read(ctx), selectPitEntry+`WHERE account = ? ORDER BY season DESC, act`, account)
}

// PitEntryOf returns an account's entry in a league, or [ErrNotFound].
func (s *Store) PitEntryOf(ctx context.Context, key LeagueKey, account AccountID) (PitEntry, error) {
	return get[PitEntry](s.read(ctx), selectPitEntry+`WHERE account = ? AND e.league = ?`, account, key)
}

// ErrLeagueChanged means that a league's opponents have changed since it was read.
var ErrLeagueChanged = errors.New("another request has changed the league")

func changedIfMissing(err error) error {
	if errors.Is(err, ErrNotFound) {
		return ErrLeagueChanged
	}
	return err
}

// EnterPit stores an entry in place of its account's earlier one, with the others'
// scores that this changes. It fails with [ErrLeagueChanged], or for a deleted account with [ErrNotFound].
func (s *Store) EnterPit(ctx context.Context, l League, entry PitEntry, rescored []PitEntry) error {
	revision := l.Revision
	if !l.Sampled() {
		revision++
	}
	return s.write(ctx, func(c conn) (err error) {
		if err := c.lock(entry.Account); err != nil {
			return err
		}
		entry.Serial, err = get[int64](c, `UPDATE pit_leagues SET serial = serial + 1, revision = ?,
			entries = entries + 1 - (SELECT count(*) FROM pit_entries WHERE account = ? AND league = ?)
			WHERE league = ? AND revision = ? RETURNING serial`, revision, entry.Account, l.Key, l.Key, l.Revision)
		if err != nil {
			return changedIfMissing(err)
		}
		if err := c.exec(`DELETE FROM pit_entries WHERE account = ? AND league = ?`, entry.Account, l.Key); err != nil {
			return err
		}
		if err := c.addPitEntries(l.Key, l.Sheet, []PitEntry{entry}); err != nil {
			return err
		}
		return c.setPitScores(l.Key, l.Sheet, rescored)
	})
}

// leavePit readies the leagues for an account's deletion. It takes them in one order, so that none deadlock.
func (c conn) leavePit(account AccountID) error {
	keys, err := list[LeagueKey](c, `SELECT league FROM pit_entries WHERE account = ? ORDER BY league`, account)
	if err != nil {
		return err
	}
	for _, key := range keys {
		err := c.exec(`UPDATE pit_leagues SET entries = entries - 1, revision = revision + 1,
			stale = (stale OR drawn = '' OR EXISTS (SELECT 1 FROM pit_samples WHERE account = ? AND league = ?)) WHERE league = ?`, account, key, key)
		if err != nil {
			return err
		}
	}
	return nil
}
