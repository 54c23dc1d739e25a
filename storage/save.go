// Package storage is the save: one SQLite file in the player's data folder.
// Every write is one transaction, and is on the disk when its call returns.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the "sqlite" driver
)

// FileName is the save's name inside the data folder.
const FileName = "emberdeep.db"

const lockName = "emberdeep.lock"

// ErrInUse refuses a second writer.
var ErrInUse = errors.New("another copy of Emberdeep is using this save")

// Save is an open save. It is safe for concurrent use.
type Save struct {
	db   *sql.DB
	dir  string
	lock *flock.Flock // nil for a reader

	changed   atomic.Bool // since the last backup
	backingUp sync.Mutex
}

// DefaultDir returns the player's data folder.
func DefaultDir() string { return filepath.Join(xdg.DataHome, "emberdeep") }

// Open opens the save in dir for writing, and creates it, or backs it up and
// migrates it, as needed. It fails with [ErrInUse], [ErrNewer] or [ErrDamaged]
// before anything is written.
func Open(dir string) (*Save, error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, err
	}
	db, err := openWritable(dir)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return &Save{db: db, dir: dir, lock: lock}, nil
}

// lockFolder takes a lock that the system drops when its process dies, so it is never stale.
func lockFolder(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("the data folder cannot be made: %w", err)
	}
	lock := flock.New(filepath.Join(dir, lockName))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("the data folder cannot be written: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("%w, in %s", ErrInUse, dir)
	}
	return lock, nil
}

func openWritable(dir string) (*sql.DB, error) {
	format, err := formatOf(dir)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, FileName)
	if 0 < format && format < latestFormat() {
		if err := backUp(dir, fmt.Sprint("-format-", format)); err != nil {
			return nil, fmt.Errorf("the save %s cannot be backed up before it is brought up to date: %w", path, explain(err))
		}
	}
	db, err := connect(path, url.Values{
		"_pragma": {"journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)"},
		"_txlock": {"immediate"},
	})
	if err == nil && format < latestFormat() {
		if err = migrate(db); err != nil {
			return nil, errors.Join(fmt.Errorf("the save %s cannot be written: %w", path, explain(err)), db.Close())
		}
	}
	return db, err
}

// OpenReader opens the save in dir beside any writer. Where there is no save
// it reads as an empty one, and creates nothing.
func OpenReader(dir string) (*Save, error) {
	path := filepath.Join(dir, FileName)
	switch format, err := formatOf(dir); {
	case err != nil:
		return nil, err
	case format == 0:
		return emptyReader(path)
	case format < latestFormat():
		return Open(dir)
	}
	db, err := connect(path, url.Values{"_pragma": {"query_only(ON)"}})
	if err != nil {
		return nil, err
	}
	return &Save{db: db}, nil
}

func emptyReader(path string) (*Save, error) {
	db, err := connect(path, url.Values{"mode": {"memory"}})
	if err != nil {
		return nil, err
	}
	if err = migrate(db); err == nil {
		_, err = db.Exec(`PRAGMA query_only = ON`)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Save{db: db}, nil
}

// connect passes the path as a URI, so that # % and ? in it are only characters.
func connect(path string, options url.Values) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: "_pragma=busy_timeout(5000)&" + options.Encode()}
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// Close closes the save and lets another process write it.
func (s *Save) Close() error {
	err := s.db.Close()
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}

// write runs change in one transaction.
func (s *Save) write(change func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(context.Background(), nil)
	if err == nil {
		if err = change(tx); err == nil {
			err = tx.Commit()
		}
		_ = tx.Rollback() // does nothing once committed
	}
	if err != nil {
		return s.note(fmt.Errorf("the save could not be written: %w", explain(err)))
	}
	s.changed.Store(true)
	return nil
}

// collect runs a query, and reads each row with scan. A row that scan refuses is damage.
func collect[T any](s *Save, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return nil, s.unreadable(err)
	}
	defer rows.Close() //nolint:errcheck // rows.Err reports what went wrong.
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, s.unreadable(damaged(err))
		}
		all = append(all, item)
	}
	return all, s.unreadable(rows.Err())
}

// column scans a row of one column.
func column[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

func (s *Save) unreadable(err error) error {
	if err != nil {
		return s.note(fmt.Errorf("the save could not be read: %w", explain(err)))
	}
	return nil
}
