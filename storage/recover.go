package storage

import (
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/record"
)

// Recover moves the save in dir to a new folder beside it, which it returns,
// and puts a backup in its place, or with none an empty save. It deletes nothing.
func Recover(dir string, backup *Backup) (aside string, err error) {
	lock, err := lockFolder(dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()

	hideFromOthers(dir)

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
	for _, name := range []string{FileName, FileName + logSuffix, FileName + indexSuffix, damageNote} {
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
		return "", msg.New("the save could not be replaced: %s", err)
	}
	return aside, nil
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, privateFile)
	if err == nil {
		_, err = io.Copy(target, source)
		err = errors.Join(err, target.Sync(), target.Close())
	}
	return errors.Join(err, source.Close())
}

func createEmpty(path string) error {
	if err := os.RemoveAll(path); err != nil {
		return err
	}
	if err := createPrivate(path); err != nil {
		return err
	}
	db, err := connect(path, url.Values{"_pragma": durably})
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
			body, err = decompress(body)
		}
		if failures++; err == nil && record.IDOf(body) == id {
			bodies, failures = append(bodies, body), 0
		}
	}
	return bodies
}
