package storage

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"emberdeep/game/msg"
)

const (
	backupFolder = "backups"
	// rollingBackups is how many are kept, besides the newest from before each migration.
	rollingBackups = 5
	// partial ends the name of a file that is still being written.
	partial = ".partial"
)

// Backup is a whole copy of a save. Backups are named by a rising number, so
// that a wrong clock cannot make an old one look new.
type Backup struct {
	Path string
	Made time.Time

	number int
	reason string // empty for a rolling backup
}

// backupsIn returns a save's backups, the newest first.
func backupsIn(dir string) []Backup {
	files, _ := os.ReadDir(filepath.Join(dir, backupFolder)) // with no folder there are none
	var backups []Backup
	for _, file := range files {
		name, whole := strings.CutSuffix(file.Name(), ".db")
		digits, reason, _ := strings.Cut(name, "-")
		number, err := strconv.Atoi(digits)
		if info, infoErr := file.Info(); whole && err == nil && infoErr == nil {
			backups = append(backups, Backup{Path: filepath.Join(dir, backupFolder, file.Name()), Made: info.ModTime(), number: number, reason: reason})
		}
	}
	slices.SortFunc(backups, func(a, b Backup) int { return b.number - a.number })
	return backups
}

// NewestGoodBackup returns the newest backup of the save in dir that reads whole, or nil.
func NewestGoodBackup(dir string) *Backup {
	for _, backup := range backupsIn(dir) {
		if verify(backup.Path) == nil {
			return &backup
		}
	}
	return nil
}

// BackUp makes a rolling backup, if this process has changed the save since
// the last one and that one is at least minAge old. It does not hold up other calls.
func (s *Save) BackUp(minAge time.Duration) error {
	s.backingUp.Lock()
	defer s.backingUp.Unlock()
	if backups := backupsIn(s.dir); len(backups) > 0 && time.Since(backups[0].Made).Abs() < minAge || !s.changed.Swap(false) {
		return nil
	}
	// With the log folded in, losing the log file loses nothing that a backup has.
	_, err := s.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)
	if err == nil {
		err = backUp(s.dir, "")
	}
	if err != nil {
		s.changed.Store(true)
		return s.noteDamage(msg.New("no backup could be made: %s", explain(err)))
	}
	return nil
}

// backUp copies the save in dir, checks the copy, and only then drops an old one that was made for the same reason.
func backUp(dir, reason string) error {
	older, number := backupsIn(dir), 1
	if len(older) > 0 {
		number = older[0].number + 1
	}
	name, kept := fmt.Sprintf("%06d.db", number), rollingBackups
	if reason != "" {
		name, kept = fmt.Sprintf("%06d-%s.db", number, reason), 1
	}
	path := filepath.Join(dir, backupFolder, name)
	scratch := filepath.Join(dir, backupFolder, "next"+partial)
	defer os.Remove(scratch) //nolint:errcheck // It is there only after a failure.

	err := errors.Join(os.MkdirAll(filepath.Dir(path), privateFolder), os.RemoveAll(scratch))
	if err == nil {
		err = vacuumInto(filepath.Join(dir, FileName), scratch)
	}
	if err == nil {
		err = verify(scratch)
	}
	if err == nil {
		err = os.Rename(scratch, path)
	}
	if err != nil {
		return err
	}
	older = slices.DeleteFunc(older, func(b Backup) bool { return b.reason != reason })
	for _, old := range older[min(len(older), kept-1):] {
		err = errors.Join(err, os.Remove(old.Path))
	}
	return err
}

// vacuumInto has a connection of its own, so that play goes on meanwhile. SQLite syncs the copy as it does the original.
func vacuumInto(from, to string) error {
	if err := createPrivate(to); err != nil {
		return err
	}
	db, err := connect(from, url.Values{"mode": {"rw"}, "_pragma": durably})
	if err != nil {
		return err
	}
	absolute, err := filepath.Abs(to)
	if err == nil {
		_, err = db.Exec(`VACUUM INTO ?`, absolute)
	}
	return errors.Join(err, db.Close())
}

// LastBackup returns when the newest backup was made, or the zero time.
func (s *Save) LastBackup() time.Time {
	if backups := backupsIn(s.dir); len(backups) > 0 {
		return backups[0].Made
	}
	return time.Time{}
}
