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
	lock *flock.Flock // nil for a reader
}

// DefaultDir returns the player's data folder.
func DefaultDir() string { return filepath.Join(xdg.DataHome, "emberdeep") }

// Open opens the save in dir for writing, and creates or migrates it as needed.
// It fails with [ErrInUse] or [ErrNewer] before anything is written.
func Open(dir string) (*Save, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("the data folder cannot be made: %w", err)
	}
	// The system drops this lock when its process dies, so it is never stale.
	lock := flock.New(filepath.Join(dir, lockName))
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("the save cannot be locked: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("%w, in %s", ErrInUse, dir)
	}

	db, err := openWritable(filepath.Join(dir, FileName))
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return &Save{db: db, lock: lock}, nil
}

func openWritable(path string) (*sql.DB, error) {
	format, err := formatOf(path)
	if err != nil {
		return nil, err
	}
	db, err := connect(path, url.Values{
		"_pragma": {"journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)"},
		"_txlock": {"immediate"},
	})
	if err == nil && format < latestFormat() {
		if err = migrate(db); err != nil {
			return nil, errors.Join(fmt.Errorf("the save %s cannot be brought up to date: %w", path, err), db.Close())
		}
	}
	return db, err
}

// OpenReader opens the save in dir beside any writer. Where there is no save
// it reads as an empty one, and creates nothing.
func OpenReader(dir string) (*Save, error) {
	path := filepath.Join(dir, FileName)
	switch format, err := formatOf(path); {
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
	options["_pragma"] = append([]string{"busy_timeout(5000)"}, options["_pragma"]...)
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options.Encode()}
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
		return fmt.Errorf("the save could not be written: %w", err)
	}
	return nil
}

// collect runs a query, and reads each row with scan.
func collect[T any](s *Save, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return nil, unreadable(err)
	}
	defer rows.Close() //nolint:errcheck // rows.Err reports what went wrong.
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, unreadable(err)
		}
		all = append(all, item)
	}
	return all, unreadable(rows.Err())
}

// column scans a row of one column.
func column[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

func unreadable(err error) error {
	if err != nil {
		return fmt.Errorf("the save could not be read: %w", err)
	}
	return nil
}
