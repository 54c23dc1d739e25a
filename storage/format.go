package storage

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"

	"emberdeep/game/msg"
)

//go:embed migrations/*.sql
var embedded embed.FS

// migrations are numbered from 1 without gaps, and a save's format is the number of the last one applied to it.
var migrations, _ = fs.Sub(embedded, "migrations") // the name is valid

// ErrNewer refuses a save that a later version wrote.
var ErrNewer = errors.New("the format is too new")

func latestFormat() int {
	files, _ := fs.ReadDir(migrations, ".") // embedded, so it is there
	return len(files)
}

// migrate applies each migration that is lacking, whole or not at all.
func migrate(db *sql.DB) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations)
	if err != nil {
		return err
	}
	_, err = provider.Up(context.Background())
	return err
}

// formatOf returns a save's format, or 0 if it has yet to be made. It leaves
// the file as it is, and fails with [ErrNewer] for a format that it cannot read.
func formatOf(dir string) (int, error) {
	if err := checkPresence(dir); err != nil {
		return 0, err
	}
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	} else if err != nil {
		return 0, msg.New("the save is out of reach: %s", err)
	}
	db, err := connect(path, leavingUnchanged(path))
	if err != nil {
		return 0, err
	}
	format, err := formatIn(db)
	return format, checkFormat(path, format, errors.Join(err, db.Close()))
}

// checkFormat explains what came of asking a file for its format.
func checkFormat(path string, format int, failure error) error {
	if failure != nil {
		return msg.New("the save %s cannot be read: %s", msg.Verbatim(path), explain(failure))
	}
	if latest := latestFormat(); format > latest {
		return msg.New("the save %s is from a newer version of Emberdeep: it has format %d, and this version reads up to %d", msg.Verbatim(path), format, latest).Marked(ErrNewer)
	}
	return nil
}

func formatIn(db *sql.DB) (format int, err error) {
	const ours = 0x456d6272 // set by the first migration
	var tables, versioned, application, applied, malformed int
	err = db.QueryRow(`
		SELECT count(*) FILTER (WHERE name NOT IN ('goose_db_version', 'sqlite_sequence')),
			count(*) FILTER (WHERE name = 'goose_db_version'), (SELECT * FROM pragma_application_id)
		FROM sqlite_schema WHERE type = 'table'`).Scan(&tables, &versioned, &application)
	if err == nil && versioned > 0 {
		err = db.QueryRow(`
			SELECT coalesce(max(version_id) FILTER (WHERE typeof(version_id) = 'integer'), 0),
				count(*) FILTER (WHERE version_id > 0), count(*) FILTER (WHERE typeof(version_id) != 'integer')
			FROM goose_db_version`).Scan(&format, &applied, &malformed)
	}
	switch {
	case err != nil:
	case tables > 0 && application != ours:
		err = damaged(msg.New("it is a database of some other program"))
	case malformed > 0, (tables > 0) != (format > 0), format <= latestFormat() && applied != format:
		err = damaged(msg.New("its list of migrations is not whole"))
	}
	return format, err
}
