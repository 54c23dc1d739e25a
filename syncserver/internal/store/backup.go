package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// BackUp writes a consistent copy of a database, which may be in use, to a new
// file. The copy of a SQLite file is one too; that of PostgreSQL is for pg_restore.
// The file appears whole or not at all.
func BackUp(ctx context.Context, location, to string) error {
	engine, err := engineOf(location)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s exists, and a backup overwrites nothing", to)
	}
	partial, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".partial-")
	if err != nil {
		return fmt.Errorf("the backup cannot be written: %w", err)
	}
	err = errors.Join(engine.backUp(ctx, partial.Name()), partial.Sync(), partial.Close())
	if err == nil {
		err = os.Rename(partial.Name(), to)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("the backup failed: %w", err), os.Remove(partial.Name()))
	}
	return nil
}
