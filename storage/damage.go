package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"emberdeep/game/msg"
	"emberdeep/game/record"
)

// ErrDamaged marks a save whose file is not what was written. [Recover] deals with it.
var ErrDamaged = errors.New("damage")

// errDisk marks a failure of the disk, which is full, read-only or broken, rather than of the file.
var errDisk = errors.New("the disk failed")

// damageNote is left beside a save that turned out to be damaged while it was open.
const damageNote = "emberdeep.damaged"

// explain puts SQLite's commonest failures in the player's terms.
func explain(err error) error {
	switch codeOf(err) {
	// Our statements are fixed, so one that makes no sense has met a schema that is not as we wrote it.
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR:
		return damaged(err)
	}
	return explainDisk(err)
}

func explainDisk(err error) error {
	switch codeOf(err) {
	case sqlite3.SQLITE_FULL:
		return msg.New("the disk is full").Marked(errDisk)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return msg.New("the file or its folder is read-only: %s", err).Marked(errDisk)
	case sqlite3.SQLITE_IOERR:
		return msg.New("the disk failed or is full: %s", err).Marked(errDisk)
	}
	return err
}

// codeOf returns SQLite's primary result code, or SQLITE_OK if the error is not SQLite's.
func codeOf(err error) int {
	if cause, found := errors.AsType[*sqlite.Error](err); found {
		return cause.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

func damaged(cause error) error { return msg.New("the file is damaged (%s)", cause).Marked(ErrDamaged) }

// noteDamage remembers damage that was met after opening, so that the next start offers a backup.
func (s *Save) noteDamage(err error) error {
	if errors.Is(err, ErrDamaged) && s.lock != nil {
		_ = os.WriteFile(filepath.Join(s.dir, damageNote), []byte(err.Error()), privateFile) // failing that, it is met again
		return msg.New("%s, so the game offers a backup when it starts", err)
	}
	return err
}

// Check reads every page of the save, and all that is no record: the open runs
// with their choices, and the packs. It fails with [ErrDamaged] if any cannot be read.
func (s *Save) Check() error {
	if err := s.checkPages(); err != nil {
		return err
	}
	runs, err := s.OpenRuns()
	for _, run := range runs {
		if err == nil {
			_, err = s.Choices(run.Header.Mode)
		}
	}
	if err == nil {
		err = readAll(s, scanQuestion, `SELECT question FROM pack_questions`)
	}
	return err
}

func (s *Save) checkPages() error {
	findings, err := collect(s, column[string], `PRAGMA integrity_check(1)`)
	if err == nil && findings[0] != "ok" {
		err = s.unreadable(damaged(fmt.Errorf("%.200q", findings[0])))
	}
	return err
}

// readAll scans every row of a query, and keeps none.
func readAll[T any](s *Save, scan func(*sql.Rows) (T, error), query string) error {
	_, err := collect(s, func(rows *sql.Rows) (struct{}, error) {
		_, err := scan(rows)
		return struct{}{}, err
	}, query)
	return err
}

// verify reads all of a file that nobody is writing, and holds every record to its name.
// Of an older format, whose tables may differ, it checks only the pages.
func verify(path string) (err error) {
	db, err := connect(path, url.Values{"mode": {"ro"}, "immutable": {"1"}})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	copied := &Save{db: db}
	switch format, err := formatIn(db); {
	case err != nil:
		return err
	case format == 0:
		return damaged(msg.New("it is empty"))
	case format > latestFormat():
		return ErrNewer
	case format < latestFormat():
		return copied.checkPages()
	}
	if err := copied.Check(); err != nil {
		return err
	}
	return readAll(copied, func(rows *sql.Rows) (SavedRecord, error) {
		r, err := scanRecord(rows)
		if err == nil && (record.IDOf(r.Body) != r.ID || r.Entry != nil && r.Entry.ID != r.ID) {
			err = msg.New("record %.12q does not match its name", r.ID)
		}
		return r, err
	}, selectRecords)
}

// checkPresence fails if a folder has held a save that is now noted as damaged, empty or gone.
func checkPresence(dir string) error {
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(filepath.Join(dir, damageNote)); err == nil {
		return msg.New("the save %s is damaged", msg.Verbatim(path)).Marked(ErrDamaged)
	}
	info, err := os.Stat(path)
	if lost := errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0; lost && len(backupsIn(dir)) > 0 {
		return msg.New("the save %s is damaged (it is empty or missing)", msg.Verbatim(path)).Marked(ErrDamaged)
	}
	return nil
}
