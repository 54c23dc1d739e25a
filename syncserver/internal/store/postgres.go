package store

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// postgresURL is the address of a PostgreSQL database. It may hold a password, so no error quotes it.
type postgresURL string

// postgresConnections is the size of each of an instance's two pools.
const postgresConnections = 8

var errBadURL = errors.New("its address is not like postgres://user:password@host:5432/name?sslmode=require")

func (u postgresURL) config() (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(string(u))
	if err != nil {
		return nil, errBadURL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	return config, nil
}

func (u postgresURL) connect(ctx context.Context) (readers, writers *sqlx.DB, err error) {
	config, err := u.config()
	if err != nil {
		return nil, nil, err
	}
	pool := func() *sqlx.DB {
		db := sqlx.NewDb(stdlib.OpenDB(*config), "pgx")
		db.SetMaxOpenConns(postgresConnections)
		db.SetMaxIdleConns(postgresConnections)
		return db
	}
	writers = pool()
	if err := writers.PingContext(ctx); err != nil {
		return nil, nil, errors.Join(err, writers.Close())
	}
	return pool(), writers, nil
}

// migrator takes a lock, since instances may start together.
func (postgresURL) migrator(db *sqlx.DB, migrations fs.FS) (*goose.Provider, error) {
	const everySeconds, tries = 1, 300
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(everySeconds, tries))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, db.DB, migrations, goose.WithTableName(versionTable), goose.WithSessionLocker(locker))
}

func (postgresURL) forUpdate() string { return " FOR NO KEY UPDATE" }

func (postgresURL) collided(err error) bool {
	const uniqueViolation, deadlock = "23505", "40P01"
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (failure.Code == uniqueViolation || failure.Code == deadlock)
}

func (postgresURL) diskRefused(err error) bool {
	const diskFull, ioError = "53100", "58030"
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (failure.Code == diskFull || failure.Code == ioError)
}

// scrub leaves it to PostgreSQL's own vacuum, and to the reuse of its log.
func (postgresURL) scrub(context.Context, *sqlx.DB) error { return nil }
