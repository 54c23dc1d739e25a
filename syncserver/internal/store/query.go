package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
)

// conn runs one call's statements, in a transaction or outside any. Statements
// have ? placeholders, and a column fills the field of the same name in lower case.
type conn struct {
	ctx    context.Context
	engine engine
	db     sqlx.ExtContext
}

func (s *Store) read(ctx context.Context) conn { return conn{ctx, s.engine, s.readers} }

// write runs change in one transaction. A collision on a unique key is [ErrTaken].
func (s *Store) write(ctx context.Context, change func(conn) error) error {
	tx, err := s.writers.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing once committed.
	if err = change(conn{ctx, s.engine, tx}); err == nil {
		err = tx.Commit()
	}
	if s.engine.diskRefused(err) {
		s.diskFull.Store(true)
	}
	if s.engine.collided(err) {
		return errors.Join(ErrTaken, err)
	}
	return err
}

// writeOne runs a single statement as write does.
func (s *Store) writeOne(ctx context.Context, statement string, args ...any) error {
	return s.write(ctx, func(c conn) error { return c.exec(statement, args...) })
}

func (c conn) exec(statement string, args ...any) error {
	_, err := c.db.ExecContext(c.ctx, c.db.Rebind(statement), args...)
	return err
}

// rowsPerStatement balances round trips against SQLite's cost of binding, which is quadratic.
const rowsPerStatement = 64

// insert writes many rows, through a statement that has "VALUES ...".
func (c conn) insert(statement string, rows [][]any) error {
	for chunk := range slices.Chunk(rows, rowsPerStatement) {
		row := "(?" + strings.Repeat(",?", len(chunk[0])-1) + ")"
		values := row + strings.Repeat(","+row, len(chunk)-1)
		if err := c.exec(strings.Replace(statement, "...", values, 1), slices.Concat(chunk...)...); err != nil {
			return err
		}
	}
	return nil
}

// get returns the first row of a query, or [ErrNotFound].
func get[Row any](c conn, query string, args ...any) (row Row, err error) {
	err = sqlx.GetContext(c.ctx, c.db, &row, c.db.Rebind(query), args...)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNotFound
	}
	return row, err
}

// list returns every row of a query. The list is never nil.
func list[Row any](c conn, query string, args ...any) ([]Row, error) {
	rows := []Row{}
	err := sqlx.SelectContext(c.ctx, c.db, &rows, c.db.Rebind(query), args...)
	return rows, err
}

// listIn is list for a query whose last placeholder is "IN (?)", which takes any number of keys.
func listIn[Row, Key any](c conn, query string, keys []Key, args ...any) (rows []Row, err error) {
	for chunk := range slices.Chunk(keys, 4*rowsPerStatement) {
		expanded, all, err := sqlx.In(query, append(slices.Clip(args), chunk)...)
		if err != nil {
			return nil, err
		}
		more, err := list[Row](c, expanded, all...)
		if err != nil {
			return nil, err
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

// listAs is list for rows that are stored in another form than callers want.
func listAs[Row, T any](c conn, convert func(Row) T, query string, args ...any) ([]T, error) {
	rows, err := list[Row](c, query, args...)
	converted := make([]T, len(rows))
	for i, row := range rows {
		converted[i] = convert(row)
	}
	return converted, err
}

// jsonColumn is a value that is stored as JSON.
type jsonColumn[T any] struct{ value T }

func (j jsonColumn[T]) decoded() T { return j.value }

func (j *jsonColumn[T]) Scan(stored any) error {
	text, _ := stored.([]byte)
	return json.Unmarshal(text, &j.value)
}

func (j jsonColumn[T]) Value() (driver.Value, error) { return json.Marshal(j.value) }

func asJSON[T any](value T) jsonColumn[T] { return jsonColumn[T]{value} }
