// Package store is the server's database: one SQLite file, or PostgreSQL shared
// by any number of instances. Both run the same SQL. Every write is one
// transaction, and is on the disk when its call returns.
package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"strings"
	"sync/atomic"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
)

var (
	// ErrNotFound marks a row that is not there.
	ErrNotFound = errors.New("not found")
	// ErrTaken marks a name, an address or an identity that another account has.
	ErrTaken = errors.New("already taken")
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	engine  engine
	readers *sqlx.DB
	writers *sqlx.DB
	// diskFull is set by a write that the disk refuses, and cleared by [Store.CheckWritable].
	diskFull atomic.Bool
}

// engine is all that differs between SQLite and PostgreSQL.
type engine interface {
	connect(ctx context.Context) (readers, writers *sqlx.DB, err error)
	migrator(db *sqlx.DB, migrations fs.FS) (*goose.Provider, error)
	// forUpdate ends a SELECT whose rows no other transaction may change meanwhile.
	forUpdate() string
	// collided reports whether a write failed on a unique key, or in a deadlock over one.
	collided(err error) bool
	// diskRefused reports whether a write failed because the disk is full or failing.
	diskRefused(err error) bool
	// scrub removes the copies of deleted rows from the engine's files, as far as a client can.
	scrub(ctx context.Context, writers *sqlx.DB) error
	backUp(ctx context.Context, to string) error
}

func engineOf(location string) (engine, error) {
	switch scheme, _, isURL := strings.Cut(location, "://"); {
	case !isURL:
		return sqliteFile(location), nil
	case scheme == "postgres", scheme == "postgresql":
		return postgresURL(location), nil
	default:
		return nil, fmt.Errorf("the database is a file or a postgres:// address, not %.20s://", scheme)
	}
}

// Open opens a SQLite file or a postgres:// address, and creates or migrates its tables.
func Open(ctx context.Context, location string) (*Store, error) {
	return openAt(ctx, location, math.MaxInt64)
}

// MigrateTo brings a database up to a version of the schema and no further, so that later migrations can be tested on it.
func MigrateTo(ctx context.Context, location string, version int64) error {
	s, err := openAt(ctx, location, version)
	if err != nil {
		return err
	}
	return s.Close()
}

func openAt(ctx context.Context, location string, version int64) (*Store, error) {
	engine, err := engineOf(location)
	if err != nil {
		return nil, err
	}
	s := &Store{engine: engine}
	if s.readers, s.writers, err = engine.connect(ctx); err != nil {
		return nil, fmt.Errorf("the database cannot be opened: %w", err)
	}
	if err := s.migrate(ctx, version); err != nil {
		return nil, errors.Join(fmt.Errorf("the database cannot be brought up to date: %w", err), s.Close())
	}
	return s, nil
}

//go:embed migrations/*.sql
var migrationFiles embed.FS

const versionTable = "server_versions"

func (s *Store) migrate(ctx context.Context, version int64) error {
	migrations, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	migrator, err := s.engine.migrator(s.writers, migrations)
	if err != nil {
		return err
	}
	if _, err := migrator.UpTo(ctx, version); err != nil {
		return err
	}
	current, latest, err := migrator.GetVersions(ctx)
	if err == nil && current > latest {
		err = fmt.Errorf("a newer server wrote it (schema %d, and this one knows %d)", current, latest)
	}
	return err
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writers.Close()) }
