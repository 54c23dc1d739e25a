package store

import (
	"context"

	"emberdeep/sync/api"
)

// Banned stands as the owner of the records and nonces of every banned account.
const Banned AccountID = -1

// Ban deletes an account, and keeps the IDs of its records and nonces so that
// no other account can upload them. It fails with [ErrNotFound] if the account is gone.
func (s *Store) Ban(ctx context.Context, a Account) error {
	name := api.FoldUsername(a.Username)
	return s.erase(ctx, func(c conn) error {
		if err := c.lock(a.ID); err != nil {
			return err
		}
		for _, statement := range []string{
			`INSERT INTO banned_records SELECT id, CAST(? AS TEXT) FROM records WHERE account = ? ON CONFLICT DO NOTHING`,
			`INSERT INTO banned_claims SELECT nonce_hash, CAST(? AS TEXT) FROM claims WHERE account = ? ON CONFLICT DO NOTHING`,
		} {
			if err := c.exec(statement, name, a.ID); err != nil {
				return err
			}
		}
		return c.deleteAccount(a.ID)
	})
}

// LiftBan lets the records that were banned under a name be uploaded again, or fails with [ErrNotFound].
func (s *Store) LiftBan(ctx context.Context, name string) error {
	name = api.FoldUsername(name)
	return s.write(ctx, func(c conn) error {
		if _, err := get[int](c, `SELECT 1 FROM banned_records WHERE name = ? LIMIT 1`, name); err != nil {
			return err
		}
		if err := c.exec(`DELETE FROM banned_records WHERE name = ?`, name); err != nil {
			return err
		}
		return c.exec(`DELETE FROM banned_claims WHERE name = ?`, name)
	})
}
