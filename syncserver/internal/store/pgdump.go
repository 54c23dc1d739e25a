package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"strings"

	"github.com/jackc/pgx/v5"
)

// backUp runs pg_dump. Tables that have a schema of their own are dumped alone,
// since the rest of such a database may be another program's, and unreadable.
func (u postgresURL) backUp(ctx context.Context, to string) error {
	config, err := u.config()
	if err != nil {
		return err
	}
	schema, err := schemaOfTables(ctx, config)
	if err != nil {
		return err
	}
	address, environment, err := u.forLibpq(config)
	if err != nil {
		return err
	}
	args := []string{"--format=custom", "--no-password", "--file=" + to, "--dbname=" + address}
	if schema != "public" {
		args = append(args, "--schema="+schema)
	}
	dump := exec.CommandContext(ctx, "pg_dump", args...)
	dump.Env = append(os.Environ(), environment...)
	if output, err := dump.CombinedOutput(); err != nil {
		return fmt.Errorf("pg_dump: %w: %s", err, bytes.TrimSpace(output))
	}
	return nil
}

// schemaOfTables returns the schema in which the server finds its tables, quoted if it needs to be.
func schemaOfTables(ctx context.Context, config *pgx.ConnConfig) (schema string, err error) {
	db, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return "", err
	}
	defer db.Close(ctx) //nolint:errcheck // It has only read.
	err = db.QueryRow(ctx, `SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass($1)`, versionTable).Scan(&schema)
	if errors.Is(err, pgx.ErrNoRows) {
		err = errors.New("that is not a sync server's database")
	}
	return schema, err
}

// pgxOnly are the parameters of an address that pgx reads for itself, and libpq refuses.
var pgxOnly = []string{"default_query_exec_mode", "statement_cache_capacity", "description_cache_capacity", "database", "servicefile", "krbspn"}

// forLibpq returns the address as pg_dump can read it. The password moves to
// the environment, which other users cannot see. So do settings such as
// search_path, which pgx takes in an address and libpq does not.
func (u postgresURL) forLibpq(config *pgx.ConnConfig) (address string, environment []string, err error) {
	parsed, err := url.Parse(string(u))
	if err != nil {
		return "", nil, errBadURL
	}
	query, options := parsed.Query(), config.RuntimeParams["options"]
	escape := strings.NewReplacer(`\`, `\\`, " ", `\ `).Replace
	for name, value := range config.RuntimeParams {
		if query.Del(name); name != "options" {
			options += " -c " + escape(name+"="+value)
		}
	}
	environment = []string{"PGOPTIONS=" + options, "PGPASSWORD=" + config.Password}
	if query.Has("servicefile") {
		environment = append(environment, "PGSERVICEFILE="+query.Get("servicefile"))
	}
	for _, name := range append(pgxOnly, "password", "dbname") {
		query.Del(name)
	}
	parsed.User, parsed.Path = url.User(config.User), "/"+config.Database
	parsed.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20") // libpq reads a plus as itself
	return parsed.String(), environment, nil
}
