package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"emberdeep/sync/api"
)

// LinkLifetime is how long an account waits for its mailed link to be followed.
const LinkLifetime = 24 * time.Hour

// Lapsed reports whether an account's mailed link has run out, which is the end of the account.
func (a Account) Lapsed(now time.Time) bool {
	return a.Pending == api.ActivationEmail && !now.Before(a.Created.Add(LinkLifetime))
}

// DropLapsed removes the accounts that have lapsed.
func (s *Store) DropLapsed(ctx context.Context, now time.Time) error {
	return s.write(ctx, func(c conn) error { return c.dropLapsed(now) })
}

func (c conn) dropLapsed(now time.Time) error {
	return c.exec(`DELETE FROM accounts WHERE pending = ? AND created <= ?`, api.ActivationEmail, now.Add(-LinkLifetime).Unix())
}

// CreateApplicant is [Store.CreateAccount] for the sign-up page. link is the secret of a mailed link, or empty.
func (s *Store) CreateApplicant(ctx context.Context, a Account, application api.Application, link string) (Account, error) {
	var linkHash sql.Null[[]byte]
	if link != "" {
		linkHash = sql.Null[[]byte]{V: hashOf(link), Valid: true}
	}
	return s.createAccount(ctx, a, func(c conn, id AccountID) error {
		return c.exec(`INSERT INTO applications (account, email, note, link_hash) VALUES (?, ?, ?, ?)`, id, application.Email, application.Note, linkHash)
	})
}

// Application returns what an account wrote as it signed up. It is empty if the account was made some other way.
func (s *Store) Application(ctx context.Context, id AccountID) (api.Application, error) {
	application, err := get[api.Application](s.read(ctx), `SELECT email, note FROM applications WHERE account = ?`, id)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return application, err
}

// SetAddress replaces an account's e-mail address, and erases the old one. It fails with
// [ErrTaken] if the address is verified, and another account has verified it too.
func (s *Store) SetAddress(ctx context.Context, id AccountID, email string, verified bool) error {
	proven := sql.Null[string]{V: email, Valid: verified}
	return s.erase(ctx, func(c conn) error {
		if _, err := get[AccountID](c, `UPDATE accounts SET email = ? WHERE id = ? RETURNING id`, proven, id); err != nil {
			return err
		}
		return c.exec(`INSERT INTO applications (account, email, note) VALUES (?, ?, '')
			ON CONFLICT (account) DO UPDATE SET email = excluded.email`, id, email)
	})
}

// AccountWithLink returns the account that was mailed a secret, or [ErrNotFound].
func (s *Store) AccountWithLink(ctx context.Context, link string) (Account, error) {
	return s.findAccount(ctx, `WHERE id = (SELECT account FROM applications WHERE link_hash = ?)`, hashOf(link))
}

// Applicant is an account as administrators see it.
type Applicant struct {
	ID       AccountID
	Username string
	Created  time.Time
	Verified bool // whether Email is proven
	api.Application
}

// Applicants returns the accounts that are pending an activation, oldest first; or for "" the active ones, newest first.
func (s *Store) Applicants(ctx context.Context, pending api.Activation, limit int) ([]Applicant, error) {
	order := "created"
	if pending == "" {
		order = "created DESC"
	}
	type row struct {
		Applicant
		Unix int64
	}
	return listAs(s.read(ctx), func(r row) Applicant {
		r.Created = time.Unix(r.Unix, 0).UTC()
		return r.Applicant
	}, `SELECT id, username, created AS unix, accounts.email IS NOT NULL AS verified,
		coalesce(accounts.email, applications.email, '') AS email, coalesce(note, '') AS note
		FROM accounts LEFT JOIN applications ON account = id WHERE pending = ? ORDER BY `+order+`, folded LIMIT ?`, pending, limit)
}

// Activate ends an account's wait, and records the address that it proved, if any.
// It fails with [ErrNotFound] unless the account is pending, and with [ErrTaken] if the address is another's.
func (s *Store) Activate(ctx context.Context, id AccountID, verifiedEmail string) error {
	return s.write(ctx, func(c conn) error {
		_, err := get[AccountID](c,
			`UPDATE accounts SET pending = '', email = coalesce(nullif(?, ''), email) WHERE id = ? AND pending <> '' RETURNING id`, verifiedEmail, id)
		if err != nil {
			return err
		}
		return c.openStanding(id)
	})
}

// DeletePending removes an account, or fails with [ErrNotFound] unless it is pending.
func (s *Store) DeletePending(ctx context.Context, id AccountID) error {
	return s.erase(ctx, func(c conn) error {
		_, err := get[AccountID](c, `DELETE FROM accounts WHERE id = ? AND pending <> '' RETURNING id`, id)
		return err
	})
}

// SetAdministrator gives an account the right to approve others, or takes it away.
func (s *Store) SetAdministrator(ctx context.Context, id AccountID, is bool) error {
	return s.writeOne(ctx, `UPDATE accounts SET administrator = ? WHERE id = ?`, is, id)
}
