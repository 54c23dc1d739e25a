package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"emberdeep/game/mode"
	"emberdeep/game/record"
)

// ErrDamaged marks a save whose file is not what was written. [Recover] deals with it.
var ErrDamaged = errors.New("is damaged")

// damageNote is left beside a save that turned out to be damaged while it was open.
const damageNote = "emberdeep.damaged"

// explain puts SQLite's commonest failures in the player's terms.
func explain(err error) error {
	var cause *sqlite.Error
	if !errors.As(err, &cause) {
		return err
	}
	const primaryCode = 0xff
	switch cause.Code() & primaryCode {
	// Our statements are fixed, so one that makes no sense has met a schema that is not as we wrote it.
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR:
		return damaged(err)
	case sqlite3.SQLITE_FULL:
		return errors.New("the disk is full")
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return fmt.Errorf("the file or its folder is read-only: %w", err)
	case sqlite3.SQLITE_IOERR:
		return fmt.Errorf("the disk failed or is full: %w", err)
	}
	return err
}

func damaged(cause error) error { return fmt.Errorf("the file %w (%w)", ErrDamaged, cause) }

// note remembers damage that was met after opening, so that the next start offers a backup.
func (s *Save) note(err error) error {
	if errors.Is(err, ErrDamaged) && s.lock != nil {
		_ = os.WriteFile(filepath.Join(s.dir, damageNote), []byte(err.Error()), 0o600) // failing that, it is met again
		return fmt.Errorf("%w: the next start of the game will offer a backup", err)
	}
	return err
}

// CheckStructure reads every page of the save, and fails with [ErrDamaged] if its tables and indexes do not hold together.
func (s *Save) CheckStructure() error {
	verdicts, err := collect(s, column[string], `PRAGMA integrity_check(1)`)
	if err == nil && verdicts[0] != "ok" {
		err = s.unreadable(damaged(fmt.Errorf("%.200q", verdicts[0])))
	}
	return err
}

// checkPresence fails if a folder has held a save that is now noted as damaged, empty or gone.
func checkPresence(dir string) error {
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(filepath.Join(dir, damageNote)); err == nil {
		return fmt.Errorf("the save %s %w", path, ErrDamaged)
	}
	info, err := os.Stat(path)
	if lost := errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0; lost && len(backupsIn(dir)) > 0 {
		return fmt.Errorf("the save %s %w (it is empty or missing)", path, ErrDamaged)
	}
	return nil
}

// Recover moves the save in dir to a new folder beside it, which it returns,
// and puts a backup in its place, or with none an empty save. It deletes nothing.
func Recover(dir string, backup *Backup) (aside string, err error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()

	// The replacement is whole before anything is moved. If this is cut short
	// after that, the save is missing, which counts as damage too.
	path := filepath.Join(dir, FileName)
	replacement := path + partial
	if backup != nil {
		err = copyFile(backup.Path, replacement)
	} else {
		err = createEmpty(replacement)
	}
	if err == nil {
		aside, err = os.MkdirTemp(dir, "damaged-"+time.Now().UTC().Format(time.DateOnly)+"-")
	}
	for _, name := range []string{FileName, FileName + "-wal", FileName + "-shm", damageNote} {
		if err == nil {
			if err = os.Rename(filepath.Join(dir, name), filepath.Join(aside, name)); errors.Is(err, fs.ErrNotExist) {
				err = nil
			}
		}
	}
	if err == nil {
		err = os.Rename(replacement, path)
	}
	if err != nil {
		return "", fmt.Errorf("the save could not be replaced: %w", err)
	}
	return aside, nil
}

func createEmpty(path string) error {
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	db, err := connect(path, nil)
	if err != nil {
		return err
	}
	return errors.Join(migrate(db), db.Close())
}

// Salvage returns the records that can still be read from a save that [Recover] set aside.
func Salvage(aside string) (bodies [][]byte) {
	// With a writable schema, SQLite reads what is left of a file that was cut short.
	db, err := connect(filepath.Join(aside, FileName), url.Values{"mode": {"ro"}, "_pragma": {"writable_schema(ON)"}})
	if err != nil {
		return nil
	}
	defer db.Close() //nolint:errcheck // It was only read.

	// A bad page ends a scan, so each record is asked for by itself, until many in a row have failed.
	const giveUpAfter = 1000
	for seq, failures := 1, 0; failures < giveUpAfter; seq++ {
		var id mode.RecordID
		var body []byte
		if err = db.QueryRow(`SELECT id, body FROM records WHERE seq = ?`, seq).Scan(&id, &body); err == nil {
			body, err = unpack(body)
		}
		if failures++; err == nil && record.IDOf(body) == id {
			bodies, failures = append(bodies, body), 0
		}
	}
	return bodies
}
