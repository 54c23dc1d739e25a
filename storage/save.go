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
	"slices"
	"sync"
	"sync/atomic"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"emberdeep/game/msg"
)

// FileName is the save's name inside the data folder.
const FileName = "emberdeep.db"

const (
	lockName = "emberdeep.lock"

	// SQLite's side files: the latest commits, and an index to them.
	logSuffix   = "-wal"
	indexSuffix = "-shm"
)

// ErrInUse refuses a second writer.
const ErrInUse msg.Text = "the save is in use"

// Save is an open save. It is safe for concurrent use.
type Save struct {
	db     *sql.DB
	dir    string
	lock   *flock.Flock // a writer's
	readTx *sql.Tx      // a reader's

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
	if err := os.MkdirAll(dir, privateFolder); err != nil {
		return nil, msg.New("the data folder cannot be made: %s", err)
	}
	lock := flock.New(filepath.Join(dir, lockName))
	if locked, err := lock.TryLock(); err != nil {
		return nil, msg.New("the data folder cannot be written: %s", err)
	} else if !locked {
		return nil, msg.New("another copy of Emberdeep is using this save, in %s", msg.Verbatim(dir)).Marked(ErrInUse)
	}
	return lock, nil
}

func openWritable(dir string) (*sql.DB, error) {
	path := filepath.Join(dir, FileName)
	hideFromOthers(dir)
	if err := checkWritable(path); err != nil {
		return nil, err
	}
	format, err := formatOf(dir)
	if err != nil {
		return nil, err
	}
	if 0 < format && format < latestFormat() {
		if err := backUp(dir, fmt.Sprint("format-", format)); err != nil {
			return nil, msg.New("the save %s cannot be backed up before it is brought up to date: %s", msg.Verbatim(path), explain(err))
		}
	}
	if err := createPrivate(path); err != nil {
		return nil, msg.New("the data folder cannot be written: %s", err)
	}
	db, err := connect(path, url.Values{
		"_pragma": slices.Concat(durably, []string{"journal_mode(WAL)", "foreign_keys(ON)"}),
		"_txlock": {"immediate"},
	})
	if err != nil || format == latestFormat() {
		return db, err
	}
	if err := migrate(db); err != nil {
		// The file has just been checked or made, so a statement that fails is no sign of damage.
		return nil, errors.Join(msg.New("the save %s cannot be brought up to date: %s", msg.Verbatim(path), explainDisk(err)), db.Close())
	}
	return db, nil
}

// checkWritable names a write-protected file of the save. SQLite would open
// it for reading, and go on refusing to write once that was mended.
func checkWritable(path string) error {
	for _, name := range []string{path, path + logSuffix, path + indexSuffix} {
		if file, err := os.OpenFile(name, os.O_RDWR, 0); err == nil {
			_ = file.Close() // nothing was written
		} else if !errors.Is(err, fs.ErrNotExist) {
			return msg.New("the save is read-only or out of reach: %s", err)
		}
	}
	return nil
}

// Writable reports whether the save came from [Open] rather than [OpenReader].
func (s *Save) Writable() bool { return s.lock != nil }

// Close closes the save and lets another process write it.
func (s *Save) Close() error {
	if s.readTx != nil {
		_ = s.readTx.Rollback() // it only read
	}
	err := s.db.Close()
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}
