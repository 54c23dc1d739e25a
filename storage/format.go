package storage

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var embedded embed.FS

// migrations are numbered from 1 without gaps, and a save's format is the number of the last one applied to it.
var migrations, _ = fs.Sub(embedded, "migrations") // the name is valid

// ErrNewer refuses a save that a later version wrote.
var ErrNewer = errors.New("is from a newer version of Emberdeep")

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
		return 0, fmt.Errorf("the save is out of reach: %w", err)
	}
	format, err := readFormat(path)
	if err != nil {
		return 0, fmt.Errorf("the save %s cannot be read: %w", path, explain(err))
	}
	if latest := latestFormat(); format > latest {
		return 0, fmt.Errorf("the save %s %w: it has format %d, and this version reads up to %d", path, ErrNewer, format, latest)
	}
	return format, nil
}

func readFormat(path string) (format int, err error) {
	// A read-only connection would leave a log file behind where there is none,
	// and a writable one would fold a log that is there into the save.
	options := url.Values{"mode": {"rw"}, "_pragma": {"query_only(ON)"}}
	if _, err := os.Stat(path + "-wal"); err == nil {
		options.Set("mode", "ro")
	}
	db, err := connect(path, options)
	if err != nil {
		return 0, err
	}
	format, err = formatIn(db)
	return format, errors.Join(err, db.Close())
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
		err = damaged(errors.New("it is a database of some other program"))
	case malformed > 0, (tables > 0) != (format > 0), format <= latestFormat() && applied != format:
		err = damaged(errors.New("its list of migrations is not whole"))
	}
	return format, err
}
