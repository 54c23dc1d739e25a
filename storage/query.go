package storage

import (
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the "sqlite" driver

	"emberdeep/game/msg"
)

// durably has each commit reach the disk itself. Without fullfsync, macOS leaves it in the drive's cache.
var durably = []string{"synchronous(FULL)", "fullfsync(ON)"}

// uriOf names a file by a URI, so that # % and ? in its path are only characters.
func uriOf(path string, options url.Values) (string, error) {
	absolute, err := filepath.Abs(path)
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: "_pragma=busy_timeout(5000)&" + options.Encode()}
	return uri.String(), err
}

func connect(path string, options url.Values) (*sql.DB, error) {
	uri, err := uriOf(path, options)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", uri)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// write runs change in one transaction.
func (s *Save) write(change func(*sql.Tx) error) error {
	if s.lock == nil {
		return msg.New("the save could not be written: it is open only for reading")
	}
	tx, err := s.db.Begin()
	if err == nil {
		if err = change(tx); err == nil {
			err = tx.Commit()
		}
		_ = tx.Rollback() // does nothing once committed
	}
	if err != nil {
		return s.noteDamage(msg.New("the save could not be written: %s", explain(err)))
	}
	s.changed.Store(true)
	return nil
}

// exec runs one statement that writes.
func (s *Save) exec(statement string, args ...any) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// collect runs a query, and reads each row with scan. A row that scan refuses is damage.
func collect[T any](s *Save, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	ask := s.db.Query
	if s.readTx != nil {
		ask = s.readTx.Query
	}
	rows, err := ask(query, args...)
	if err != nil {
		return nil, s.unreadable(err)
	}
	defer rows.Close() //nolint:errcheck // rows.Err reports what went wrong.
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, s.unreadable(damaged(err))
		}
		all = append(all, item)
	}
	return all, s.unreadable(rows.Err())
}

// column scans a row of one column.
func column[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// blob returns the one value that a query finds, or nil.
func (s *Save) blob(query string, args ...any) ([]byte, error) {
	found, err := collect(s, column[[]byte], query, args...)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}

func (s *Save) unreadable(err error) error {
	if err != nil {
		return s.noteDamage(msg.New("the save could not be read: %s", explain(err)))
	}
	return nil
}
