package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Daily is one mode's ranked daily of one day.
type Daily struct {
	Mode  mode.ID
	Day   dice.Seed
	Rules int
	// Secret is empty for a board that was filled by uploads, before there were attempts.
	Secret dice.Secret
	Closed bool
}

// Daily returns a daily, or [ErrNotFound] if nobody has attempted it.
func (s *Store) Daily(ctx context.Context, id mode.ID, day dice.Seed) (Daily, error) {
	return get[Daily](s.read(ctx), `SELECT mode, day, rules, secret, closed FROM dailies WHERE mode = ? AND day = ?`, id, day)
}

// OpenDaily stores a daily unless its mode and day have one, and returns the one that stands.
func (s *Store) OpenDaily(ctx context.Context, d Daily) (Daily, error) {
	if stored, err := s.Daily(ctx, d.Mode, d.Day); !errors.Is(err, ErrNotFound) {
		return stored, err
	}
	err := s.writeOne(ctx, `INSERT INTO dailies (mode, day, rules, secret, closed) VALUES (?, ?, ?, ?, FALSE) ON CONFLICT DO NOTHING`,
		d.Mode, d.Day, d.Rules, d.Secret)
	if err != nil {
		return Daily{}, err
	}
	return s.Daily(ctx, d.Mode, d.Day)
}

// CloseDaily stops a daily from taking choices, through any instance and whatever that one's clock says.
func (s *Store) CloseDaily(ctx context.Context, id mode.ID, day dice.Seed) error {
	return s.writeOne(ctx, `UPDATE dailies SET closed = TRUE WHERE mode = ? AND day = ?`, id, day)
}

// AttemptKey names an attempt.
type AttemptKey struct {
	Account AccountID
	Mode    mode.ID
	Day     dice.Seed
}

// Attempt is an account's run of a ranked daily.
type Attempt struct {
	AttemptKey
	Nonce   string
	Choices []json.RawMessage
	Dice    dice.Revealed
	Chosen  time.Time // when the player last chose, or else started
	Ended   bool
	Ranked  bool // its record and its score have been posted
}

const (
	selectAttempt = `SELECT account, mode, day, nonce, choices AS list, dice, chosen AS micros, ended, ranked FROM attempts `
	isAttempt     = `account = ? AND day = ? AND mode = ?`
)

type attemptRow struct {
	Attempt
	List   jsonColumn[[]json.RawMessage]
	Micros int64
}

func (r attemptRow) attempt() Attempt {
	r.Choices, r.Chosen = r.List.decoded(), time.UnixMicro(r.Micros).UTC()
	return r.Attempt
}

// Attempt returns an attempt, or [ErrNotFound].
func (s *Store) Attempt(ctx context.Context, key AttemptKey) (Attempt, error) {
	row, err := get[attemptRow](s.read(ctx), selectAttempt+`WHERE `+isAttempt, key.Account, key.Day, key.Mode)
	return row.attempt(), err
}

// Attempts returns an account's attempts of a day, by mode.
func (s *Store) Attempts(ctx context.Context, account AccountID, day dice.Seed) ([]Attempt, error) {
	return listAs(s.read(ctx), attemptRow.attempt, selectAttempt+`WHERE account = ? AND day = ? ORDER BY mode`, account, day)
}

// UnrankedAttempts names the attempts of the days before one that have not reached their boards.
func (s *Store) UnrankedAttempts(ctx context.Context, before dice.Seed) ([]AttemptKey, error) {
	return list[AttemptKey](s.read(ctx), `SELECT account, mode, day FROM attempts WHERE ranked = FALSE AND day < ?`, before)
}

// StartAttempt stores an attempt that has no choices, unless the account has one. It returns the one that stands.
func (s *Store) StartAttempt(ctx context.Context, a Attempt) (Attempt, error) {
	err := s.write(ctx, func(c conn) error {
		if err := c.lock(a.Account); err != nil {
			return err
		}
		return c.exec(`INSERT INTO attempts (account, mode, day, nonce, choices, step, dice, chosen, ended, ranked)
			VALUES (?, ?, ?, ?, ?, 0, ?, ?, FALSE, FALSE) ON CONFLICT DO NOTHING`,
			a.Account, a.Mode, a.Day, a.Nonce, asJSON([]json.RawMessage{}), a.Dice, a.Chosen.UnixMicro())
	})
	if err != nil {
		return Attempt{}, err
	}
	return s.Attempt(ctx, a.AttemptKey)
}

// ErrOvertaken means that an attempt has changed since it was read.
var ErrOvertaken = errors.New("another request has advanced the attempt")

// AdvanceAttempt stores an attempt that has gained choices since a step, or returns [ErrOvertaken].
func (s *Store) AdvanceAttempt(ctx context.Context, a Attempt, from int) error {
	err := s.write(ctx, func(c conn) error {
		_, err := get[int](c, `UPDATE attempts SET choices = ?, step = ?, dice = ?, chosen = ?, ended = ? WHERE `+isAttempt+` AND step = ? RETURNING step`,
			asJSON(a.Choices), len(a.Choices), a.Dice, a.Chosen.UnixMicro(), a.Ended, a.Account, a.Day, a.Mode, from)
		return err
	})
	if errors.Is(err, ErrNotFound) {
		return ErrOvertaken
	}
	return err
}

// MarkRanked notes that an attempt's record and score have been posted.
func (s *Store) MarkRanked(ctx context.Context, key AttemptKey) error {
	return s.writeOne(ctx, `UPDATE attempts SET ranked = TRUE WHERE `+isAttempt, key.Account, key.Day, key.Mode)
}

// ForgetAttempts removes the ranked attempts of the days before one. Their records and scores stay.
func (s *Store) ForgetAttempts(ctx context.Context, before dice.Seed) error {
	return s.writeOne(ctx, `DELETE FROM attempts WHERE ranked = TRUE AND day < ?`, before)
}
