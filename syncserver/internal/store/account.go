package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"emberdeep/sync/api"
)

// AccountID names an account inside one database. It is random, so that a deleted account's is not reused.
type AccountID int64

// Account is a player.
type Account struct {
	ID       AccountID
	Username string
	Password string // a hash; empty if only providers sign in
	Email    string // verified, and in lower case; or empty
	Created  time.Time

	Pending       api.Activation // what it has yet to pass; empty once it is active
	Administrator bool
}

func (s *Store) findAccount(ctx context.Context, where string, args ...any) (Account, error) {
	row, err := get[struct {
		Account
		Unix int64
	}](s.read(ctx), `SELECT id, username, password, coalesce(email, '') AS email, created AS unix, pending, administrator FROM accounts `+where, args...)
	if err != nil {
		return Account{}, err
	}
	row.Created = time.Unix(row.Unix, 0).UTC()
	return row.Account, nil
}

// CreateAccount adds an account with its identities, and returns it with its
// ID. It fails with [ErrTaken] if its name, address or an identity is in use.
func (s *Store) CreateAccount(ctx context.Context, a Account, identities ...api.Identity) (Account, error) {
	return s.createAccount(ctx, a, func(c conn, id AccountID) error {
		for _, identity := range identities {
			if err := c.exec(insertIdentity, identity.Provider, identity.Subject, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// createAccount adds an account, and calls also in the same transaction.
func (s *Store) createAccount(ctx context.Context, a Account, also func(conn, AccountID) error) (Account, error) {
	a.ID, a.Created = AccountID(1+rand.Int64N(1<<62)), a.Created.Truncate(time.Second).UTC()
	return a, s.write(ctx, func(c conn) error {
		if err := c.dropLapsed(a.Created); err != nil { // one of them may hold the name
			return err
		}
		err := c.exec(`INSERT INTO accounts (id, username, folded, password, email, created, pending) VALUES (?, ?, ?, ?, nullif(?, ''), ?, ?)`,
			a.ID, a.Username, api.FoldUsername(a.Username), a.Password, a.Email, a.Created.Unix(), a.Pending)
		if err != nil {
			return err
		}
		if err := also(c, a.ID); err != nil || a.Pending != "" {
			return err
		}
		return c.openStanding(a.ID)
	})
}

// Account returns an account by its ID, or [ErrNotFound].
func (s *Store) Account(ctx context.Context, id AccountID) (Account, error) {
	return s.findAccount(ctx, `WHERE id = ?`, id)
}

// AccountNamed returns an account by its name in any case, or [ErrNotFound].
func (s *Store) AccountNamed(ctx context.Context, name string) (Account, error) {
	folded := api.FoldUsername(name)
	if api.CheckUsername(folded) != nil {
		return Account{}, ErrNotFound // and PostgreSQL would refuse some such text
	}
	return s.findAccount(ctx, `WHERE folded = ?`, folded)
}

// AccountWithEmail returns the account that has verified an address, or [ErrNotFound].
func (s *Store) AccountWithEmail(ctx context.Context, email string) (Account, error) {
	return s.findAccount(ctx, `WHERE email = ?`, email)
}

// AccountWithIdentity returns the account that an identity is linked to, or [ErrNotFound].
func (s *Store) AccountWithIdentity(ctx context.Context, identity api.Identity) (Account, error) {
	return s.findAccount(ctx, `WHERE id = (SELECT account FROM identities WHERE provider = ? AND subject = ?)`, identity.Provider, identity.Subject)
}

const insertIdentity = `INSERT INTO identities (provider, subject, account) VALUES (?, ?, ?)`

// Link adds an identity to an account, or fails with [ErrTaken].
func (s *Store) Link(ctx context.Context, id AccountID, identity api.Identity) error {
	return s.writeOne(ctx, insertIdentity, identity.Provider, identity.Subject, id)
}

// Identities returns those linked to an account.
func (s *Store) Identities(ctx context.Context, id AccountID) ([]api.Identity, error) {
	return list[api.Identity](s.read(ctx), `SELECT provider, subject FROM identities WHERE account = ? ORDER BY provider, subject`, id)
}

// SetPassword stores a new hash, and ends every session but the one with the
// token keep. It fails with [ErrNotFound] if the password is no longer a's.
func (s *Store) SetPassword(ctx context.Context, a Account, hash, keep string) error {
	return s.write(ctx, func(c conn) error {
		if err := c.lockUnchanged(a); err != nil {
			return err
		}
		if err := c.exec(`UPDATE accounts SET password = ? WHERE id = ?`, hash, a.ID); err != nil {
			return err
		}
		return c.exec(`DELETE FROM sessions WHERE account = ? AND token_hash <> ?`, a.ID, hashOf(keep))
	})
}

// lock holds an account's row until the transaction ends, or fails with [ErrNotFound].
func (c conn) lock(id AccountID) error {
	_, err := get[AccountID](c, `SELECT id FROM accounts WHERE id = ?`+c.engine.forUpdate(), id)
	return err
}

// lockUnchanged holds an account's row, provided that its password is still the one that was checked.
func (c conn) lockUnchanged(a Account) error {
	_, err := get[AccountID](c, `SELECT id FROM accounts WHERE id = ? AND password = ?`+c.engine.forUpdate(), a.ID, a.Password)
	return err
}

// DeleteAccount removes an account and all that is its own. One that is gone already is no error.
func (s *Store) DeleteAccount(ctx context.Context, id AccountID) error {
	err := s.erase(ctx, func(c conn) error { return c.deleteAccount(id) })
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// erase is write for a change that deletes personal data, which must not linger in the engine's files.
func (s *Store) erase(ctx context.Context, change func(conn) error) error {
	if err := s.write(ctx, change); err != nil {
		return err
	}
	_ = s.engine.scrub(context.WithoutCancel(ctx), s.writers) // the deletion stands, and [Store.Sweep] scrubs again
	return nil
}

func (c conn) deleteAccount(id AccountID) error {
	if err := c.lock(id); err != nil {
		return err
	}
	m := censusChanges{}
	if err := errors.Join(c.leavePit(id), c.leavePicks(id), c.leaveStanding(id, m), c.leaveBoards(id, m)); err != nil {
		return err
	}
	if err := c.exec(`DELETE FROM accounts WHERE id = ?`, id); err != nil {
		return err
	}
	return c.recount(m)
}
