package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// conn runs one call's statements, in a transaction or outside any.
type conn struct {
	ctx    context.Context
	engine engine
	db     interface {
		ExecContext(context.Context, string, ...any) (sql.Result, error)
		QueryContext(context.Context, string, ...any) (*sql.Rows, error)
	}
}

func (s *Store) read(ctx context.Context) conn { return conn{ctx, s.engine, s.readers} }

// write runs change in one transaction. A collision on a unique key is [ErrTaken].
func (s *Store) write(ctx context.Context, change func(conn) error) error {
	tx, err := s.writers.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It does nothing once committed.
	if err = change(conn{ctx, s.engine, tx}); err == nil {
		err = tx.Commit()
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
	_, err := c.db.ExecContext(c.ctx, c.engine.bind(statement), args...)
	return err
}

// rowsPerStatement balances round trips against SQLite's cost of binding, which is quadratic.
const rowsPerStatement = 64

// insert writes many rows, through a statement that has "VALUES ...".
func (c conn) insert(statement string, rows [][]any) error {
	for chunk := range slices.Chunk(rows, rowsPerStatement) {
		values := repeated("("+repeated("?", len(chunk[0]))+")", len(chunk))
		if err := c.exec(strings.Replace(statement, "...", values, 1), slices.Concat(chunk...)...); err != nil {
			return err
		}
	}
	return nil
}

func repeated(item string, n int) string { return item + strings.Repeat(","+item, n-1) }

// each runs a query, and calls visit for each row.
func (c conn) each(visit func(*sql.Rows) error, query string, args ...any) error {
	rows, err := c.db.QueryContext(c.ctx, c.engine.bind(query), args...)
	if err != nil {
		return err
	}
	defer rows.Close() //nolint:errcheck // rows.Err reports what went wrong.
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// eachIn is each, for a query that ends its arguments with "IN (...)".
func eachIn[K ~string](c conn, visit func(*sql.Rows) error, query string, keys []K, args ...any) error {
	for chunk := range slices.Chunk(keys, 4*rowsPerStatement) {
		all := slices.Clone(args)
		for _, key := range chunk {
			all = append(all, string(key))
		}
		if err := c.each(visit, strings.Replace(query, "...", repeated("?", len(chunk)), 1), all...); err != nil {
			return err
		}
	}
	return nil
}

// collect returns every row of a query. The list is never nil.
func collect[T any](c conn, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	all := []T{}
	err := c.each(func(rows *sql.Rows) error {
		item, err := scan(rows)
		all = append(all, item)
		return err
	}, query, args...)
	return all, err
}

// first returns the one row of a query, or [ErrNotFound].
func first[T any](c conn, scan func(*sql.Rows) (T, error), query string, args ...any) (item T, err error) {
	all, err := collect(c, scan, query, args...)
	if err != nil {
		return item, err
	}
	if len(all) == 0 {
		return item, ErrNotFound
	}
	return all[0], nil
}

// column scans a row of one column.
func column[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// fromJSON scans a column of JSON into the value that it points to.
type fromJSON[T any] struct{ into *T }

func (j fromJSON[T]) Scan(stored any) error {
	text, _ := stored.([]byte)
	return json.Unmarshal(text, j.into)
}

func jsonColumn[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(fromJSON[T]{&value})
	return value, err
}
