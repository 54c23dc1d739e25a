package storage

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"

	"emberdeep/game/msg"
)

// OpenReader opens the save in dir beside any writer, and sees it as it is at that moment. It changes
// nothing, and works on a full or read-only disk. Where there is no save it reads as an empty one.
func OpenReader(dir string) (*Save, error) {
	db, err := connectReader(dir)
	if err != nil {
		return nil, err
	}
	s := &Save{db: db, dir: dir}
	if s.readTx, err = db.Begin(); err == nil {
		_, err = s.readTx.Exec(`SELECT count(*) FROM sqlite_schema`) // the first read fixes what a transaction sees
	}
	if err != nil {
		return nil, errors.Join(s.unreadable(err), s.Close())
	}
	return s, nil
}

// connectReader reads the file in place if it can, and otherwise a copy in memory, which it brings up to date.
func connectReader(dir string) (*sql.DB, error) {
	path := filepath.Join(dir, FileName)
	switch format, err := formatOf(dir); {
	case errors.Is(err, errDisk):
		// Readers and writers keep in step through files beside the save, and those cannot be made.
		// The folder's lock keeps a writer away instead. If it cannot be made either, there can be no writer.
		lock := flock.New(filepath.Join(dir, lockName))
		if locked, lockErr := lock.TryRLock(); lockErr == nil && !locked {
			return nil, err
		}
		defer lock.Close() //nolint:errcheck // It ends with the process at the latest.
		return copyToMemory(path, withoutSideFiles(path))
	case err != nil:
		return nil, err
	case format == 0:
		return copyToMemory(path, url.Values{"mode": {"memory"}})
	case format < latestFormat():
		return copyToMemory(path, leavingUnchanged(path))
	}
	return connect(path, leavingUnchanged(path))
}

func hasLog(path string) bool {
	_, err := os.Stat(path + logSuffix)
	return err == nil
}

// leavingUnchanged returns the options with which a reader leaves a save's files as it found them. A read-only
// connection would leave a log behind where there is none, and a writable one would fold a log into the save.
func leavingUnchanged(path string) url.Values {
	if hasLog(path) {
		return url.Values{"mode": {"ro"}}
	}
	return url.Values{"mode": {"rw"}, "_pragma": slices.Concat(durably, []string{"query_only(ON)"})} // the last to close folds in a writer's log
}

// withoutSideFiles returns the options with which SQLite makes no file and takes no lock. Nobody may be writing.
func withoutSideFiles(path string) url.Values {
	if !hasLog(path) {
		return url.Values{"mode": {"ro"}, "immutable": {"1"}}
	}
	// An immutable file's log would be ignored. In exclusive mode the log is read, and its index is kept in memory.
	lockless := "unix-none"
	if runtime.GOOS == "windows" {
		lockless = "win32-none"
	}
	return url.Values{"mode": {"ro"}, "vfs": {lockless}, "_pragma": {"locking_mode(EXCLUSIVE)"}}
}

// copyToMemory returns a save's contents, in the latest format.
func copyToMemory(path string, source url.Values) (*sql.DB, error) {
	db, err := connect(path, url.Values{"mode": {"memory"}, "_pragma": {"foreign_keys(ON)"}})
	if err != nil {
		return nil, err
	}
	var format int
	if err = restore(db, path, source); err == nil {
		format, err = formatIn(db)
	}
	if err = checkFormat(path, format, err); err == nil {
		if err = migrate(db); err != nil {
			err = msg.New("the save %s cannot be brought up to date: %s", msg.Verbatim(path), err)
		}
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// restore copies every page of a file into db, damaged or not.
func restore(db *sql.DB, path string, options url.Values) error {
	uri, err := uriOf(path, options)
	if err != nil {
		return err
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	type restorer interface {
		NewRestore(uri string) (*sqlite.Backup, error)
	}
	return errors.Join(conn.Raw(func(driver any) error {
		copying, err := driver.(restorer).NewRestore(uri)
		if err != nil {
			return err
		}
		const everyPage = -1
		_, err = copying.Step(everyPage)
		return cmp.Or(err, copying.Finish())
	}), conn.Close())
}
