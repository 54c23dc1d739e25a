package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// sqliteFile is the path of a SQLite database.
type sqliteFile string

// busyMillis is how long a statement waits for another process to release the file.
const busyMillis = 10_000

func (f sqliteFile) connect(ctx context.Context) (readers, writers *sqlx.DB, err error) {
	// Left to SQLite, a new file would be readable by everyone.
	if file, err := os.OpenFile(string(f), os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close() // nothing was written
	} else if !errors.Is(err, fs.ErrExist) {
		return nil, nil, err
	}
	if readers, err = f.open(2*runtime.GOMAXPROCS(0), "query_only(ON)", "cache_size(-16384)"); err != nil {
		return nil, nil, err
	}
	if err = f.checkOurs(ctx, readers); err == nil {
		writers, err = f.open(1, "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)", "secure_delete(ON)",
			"cache_size(-65536)", "wal_autocheckpoint(8192)")
	}
	if err != nil {
		return nil, nil, errors.Join(err, readers.Close())
	}
	return readers, writers, nil
}

// open passes the path as a URI, so that # % and ? in it are only characters.
func (f sqliteFile) open(connections int, pragmas ...string) (*sqlx.DB, error) {
	absolute, err := filepath.Abs(string(f))
	if err != nil {
		return nil, err
	}
	options := url.Values{"_pragma": append(pragmas, fmt.Sprintf("busy_timeout(%d)", busyMillis)), "_txlock": {"immediate"}}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options.Encode()}
	db, err := sqlx.Open("sqlite", uri.String())
	if err == nil {
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	}
	return db, err
}

// checkOurs refuses a file that holds anything else, such as a player's save.
func (f sqliteFile) checkOurs(ctx context.Context, db *sqlx.DB) error {
	var ours bool
	err := db.GetContext(ctx, &ours, `SELECT coalesce(max(name = ?), 1) FROM sqlite_schema`, versionTable)
	if err != nil {
		return fmt.Errorf("%s: %w", f, err)
	}
	if !ours {
		return fmt.Errorf("%s is not a sync server's database", f)
	}
	return nil
}

func (sqliteFile) migrator(db *sqlx.DB, migrations fs.FS) (*goose.Provider, error) {
	return goose.NewProvider(goose.DialectSQLite3, db.DB, migrations, goose.WithTableName(versionTable))
}

// forUpdate has nothing to add: a writer holds the whole file.
func (sqliteFile) forUpdate() string { return "" }

func (sqliteFile) collided(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (failure.Code() == sqlite3.SQLITE_CONSTRAINT_UNIQUE || failure.Code() == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY)
}

func (sqliteFile) diskRefused(err error) bool {
	const primaryCode = 0xff
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (failure.Code()&primaryCode == sqlite3.SQLITE_FULL || failure.Code()&primaryCode == sqlite3.SQLITE_IOERR)
}

// scrub empties the -wal file, which still has the pages that secure_delete has
// since overwritten. All writes wait meanwhile, so it gives way to a long reader, such as a backup.
func (sqliteFile) scrub(ctx context.Context, writers *sqlx.DB) error {
	const waitMillis = 500
	writer, err := writers.Conn(ctx)
	if err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx) // the timeout must be put back
	_, err = writer.ExecContext(ctx, fmt.Sprintf(`PRAGMA busy_timeout = %d; PRAGMA wal_checkpoint(TRUNCATE)`, waitMillis))
	_, notRestored := writer.ExecContext(ctx, fmt.Sprintf(`PRAGMA busy_timeout = %d`, busyMillis))
	return errors.Join(err, notRestored, writer.Close())
}

func (f sqliteFile) backUp(ctx context.Context, to string) error {
	if _, err := os.Stat(string(f)); err != nil {
		return err
	}
	db, err := f.open(1)
	if err != nil {
		return err
	}
	if err = f.checkOurs(ctx, db); err == nil {
		_, err = db.ExecContext(ctx, `VACUUM INTO ?`, to)
	}
	return errors.Join(err, db.Close())
}
