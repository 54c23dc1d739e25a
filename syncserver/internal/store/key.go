package store

import (
	"context"
	"errors"
	"time"

	"emberdeep/sync/api"
)

// ErrTooManyKeys marks an account that has no room for another key.
var ErrTooManyKeys = errors.New("too many keys")

// AddKey gives an account a key, unless it has limit already. It fails with [ErrTaken] if the account has that key.
func (s *Store) AddKey(ctx context.Context, id AccountID, key api.SSHKey, limit int) error {
	return s.write(ctx, func(c conn) error {
		if err := c.lock(id); err != nil {
			return err
		}
		if held, err := get[int](c, `SELECT count(*) FROM ssh_keys WHERE account = ?`, id); err != nil {
			return err
		} else if held >= limit {
			return ErrTooManyKeys
		}
		return c.exec(`INSERT INTO ssh_keys (fingerprint, account, public_key, comment, added) VALUES (?, ?, ?, ?, ?)`,
			key.Fingerprint, id, key.Key, key.Comment, key.Added.Unix())
	})
}

// RemoveKey takes a key from an account, if it has it.
func (s *Store) RemoveKey(ctx context.Context, id AccountID, fingerprint string) error {
	return s.writeOne(ctx, `DELETE FROM ssh_keys WHERE account = ? AND fingerprint = ?`, id, fingerprint)
}

// Keys returns an account's keys, oldest first.
func (s *Store) Keys(ctx context.Context, id AccountID) ([]api.SSHKey, error) {
	type row struct {
		api.SSHKey
		Unix int64
	}
	return listAs(s.read(ctx), func(r row) api.SSHKey {
		r.Added = time.Unix(r.Unix, 0).UTC()
		return r.SSHKey
	}, `SELECT fingerprint, public_key AS key, comment, added AS unix FROM ssh_keys WHERE account = ? ORDER BY added, fingerprint`, id)
}

// AccountWithKey returns the named account if it has a key, or else [ErrNotFound].
func (s *Store) AccountWithKey(ctx context.Context, name, fingerprint string) (Account, error) {
	account, err := s.AccountNamed(ctx, name)
	if err == nil {
		_, err = get[int](s.read(ctx), `SELECT 1 FROM ssh_keys WHERE account = ? AND fingerprint = ?`, account.ID, fingerprint)
	}
	return account, err
}
