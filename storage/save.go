// Package storage is the save: one SQLite file in the player's data folder.
// Every write is one transaction, and is on the disk when its call returns.
package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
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
	lock *flock.Flock // a writer's
	view *sql.Tx      // a reader's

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
	path := filepath.Join(dir, FileName)
	if err := checkWritable(path); err != nil {
		return nil, err
	}
	format, err := formatOf(dir)
	if err != nil {
		return nil, err
	}
	if 0 < format && format < latestFormat() {
		if err := backUp(dir, fmt.Sprint("format-", format)); err != nil {
			return nil, fmt.Errorf("the save %s cannot be backed up before it is brought up to date: %w", path, explain(err))
		}
	}
	db, err := connect(path, url.Values{
		"_pragma": {"journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)"},
		"_txlock": {"immediate"},
	})
	if err != nil || format == latestFormat() {
		return db, err
	}
	if err := migrate(db); err != nil {
		// The file has just been checked or made, so a statement that fails is no sign of damage.
		return nil, errors.Join(fmt.Errorf("the save %s cannot be brought up to date: %w", path, explainDisk(err)), db.Close())
	}
	return db, nil
}

// checkWritable names a write-protected file of the save. SQLite would open
// it for reading, and go on refusing to write once that was mended.
func checkWritable(path string) error {
	for _, name := range []string{path, path + "-wal", path + "-shm"} {
		if file, err := os.OpenFile(name, os.O_RDWR, 0); err == nil {
			_ = file.Close() // nothing was written
		} else if !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("the save is read-only or out of reach: %w", err)
		}
	}
	return nil
}

// OpenReader opens the save in dir beside any writer, and sees it as it is at
// that moment. Where there is no save it reads as an empty one, and creates
// nothing. One of an older format is first migrated, as by [Open].
func OpenReader(dir string) (*Save, error) {
	format, err := formatOf(dir)
	if err == nil && 0 < format && format < latestFormat() {
		var writer *Save
		if writer, err = Open(dir); err == nil {
			err = writer.Close()
		}
	}
	if err != nil {
		return nil, err
	}

	options := url.Values{"_pragma": {"query_only(ON)"}}
	if format == 0 {
		options = url.Values{"mode": {"memory"}}
	}
	db, err := connect(filepath.Join(dir, FileName), options)
	if err != nil {
		return nil, err
	}
	s := &Save{db: db, dir: dir}
	if format == 0 {
		err = migrate(db)
	}
	if err == nil {
		s.view, err = db.Begin()
	}
	if err == nil {
		_, err = s.view.Exec(`SELECT count(*) FROM sqlite_schema`) // the first read fixes what a transaction sees
	}
	if err != nil {
		return nil, errors.Join(s.unreadable(err), s.Close())
	}
	return s, nil
}

// Writable reports whether the save came from [Open] rather than [OpenReader].
func (s *Save) Writable() bool { return s.lock != nil }

// Close closes the save and lets another process write it.
func (s *Save) Close() error {
	if s.view != nil {
		_ = s.view.Rollback() // it only read
	}
	err := s.db.Close()
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}
