package store

import (
	"context"
	"crypto/sha256"
	"errors"
	"time"
)

// hashOf is how tokens and tickets are stored. They are random, so they need no salt.
func hashOf(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// Session is what a token stands for.
type Session struct {
	Account AccountID
	Expires time.Time
}

// AddSession signs an account in. It fails with [ErrNotFound] if the password
// is no longer a's, so that a login cannot outrun a change of password.
func (s *Store) AddSession(ctx context.Context, a Account, token string, expires time.Time) error {
	return s.write(ctx, func(c conn) error {
		if err := c.lockUnchanged(a); err != nil {
			return err
		}
		return c.exec(`INSERT INTO sessions (token_hash, account, expires) VALUES (?, ?, ?)`, hashOf(token), a.ID, expires.Unix())
	})
}

// Session returns a token's session, or [ErrNotFound] if it has none by now.
func (s *Store) Session(ctx context.Context, token string, now time.Time) (Session, error) {
	row, err := get[struct{ Account, Expires int64 }](s.read(ctx),
		`SELECT account, expires FROM sessions WHERE token_hash = ? AND expires > ?`, hashOf(token), now.Unix())
	return Session{Account: AccountID(row.Account), Expires: time.Unix(row.Expires, 0)}, err
}

// ExtendSession moves a session's end.
func (s *Store) ExtendSession(ctx context.Context, token string, expires time.Time) error {
	return s.writeOne(ctx, `UPDATE sessions SET expires = ? WHERE token_hash = ?`, expires.Unix(), hashOf(token))
}

// EndSession revokes a token.
func (s *Store) EndSession(ctx context.Context, token string) error {
	return s.writeOne(ctx, `DELETE FROM sessions WHERE token_hash = ?`, hashOf(token))
}

// AddTicket keeps a payload for whoever first shows the secret.
func (s *Store) AddTicket(ctx context.Context, secret string, payload []byte, expires time.Time) error {
	return s.writeOne(ctx, `INSERT INTO tickets (secret_hash, payload, expires) VALUES (?, ?, ?)`, hashOf(secret), payload, expires.Unix())
}

// TakeTicket returns a ticket's payload and forgets it, or fails with [ErrNotFound].
func (s *Store) TakeTicket(ctx context.Context, secret string, now time.Time) (payload []byte, err error) {
	err = s.write(ctx, func(c conn) error {
		payload, err = get[[]byte](c, `DELETE FROM tickets WHERE secret_hash = ? AND expires > ? RETURNING payload`, hashOf(secret), now.Unix())
		return err
	})
	return payload, err
}

// ClaimTicket is [Store.AddTicket] for a secret that may be in use. It fails with [ErrTaken] until that ticket has expired.
func (s *Store) ClaimTicket(ctx context.Context, secret string, payload []byte, now, expires time.Time) error {
	return s.write(ctx, func(c conn) error {
		if err := c.exec(`DELETE FROM tickets WHERE secret_hash = ? AND expires <= ?`, hashOf(secret), now.Unix()); err != nil {
			return err
		}
		return c.exec(`INSERT INTO tickets (secret_hash, payload, expires) VALUES (?, ?, ?)`, hashOf(secret), payload, expires.Unix())
	})
}

// FillTicket replaces a ticket's payload.
func (s *Store) FillTicket(ctx context.Context, secret string, payload []byte) error {
	return s.writeOne(ctx, `UPDATE tickets SET payload = ? WHERE secret_hash = ?`, payload, hashOf(secret))
}

// Ticket returns a ticket's payload and keeps it, or fails with [ErrNotFound].
func (s *Store) Ticket(ctx context.Context, secret string, now time.Time) ([]byte, error) {
	return get[[]byte](s.read(ctx), `SELECT payload FROM tickets WHERE secret_hash = ? AND expires > ?`, hashOf(secret), now.Unix())
}

// Sweep removes the sessions, tickets and unconfirmed accounts that have
// expired, and then the copies of all that has been deleted.
func (s *Store) Sweep(ctx context.Context, now time.Time) error {
	return errors.Join(
		s.DropLapsed(ctx, now),
		s.writeOne(ctx, `DELETE FROM sessions WHERE expires <= ?`, now.Unix()),
		s.writeOne(ctx, `DELETE FROM tickets WHERE expires <= ?`, now.Unix()),
		s.engine.scrub(ctx, s.writers),
	)
}
