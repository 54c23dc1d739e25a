// Package testenv finds what some tests need from the machine. Where it is
// missing the test is skipped, but under CI=true it fails.
package testenv

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

func missing(t testing.TB, message string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(message)
	}
	t.Skip(message)
}

// Program returns the path of a program.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, "this test needs "+name+", which is not installed")
	}
	return path
}

// SQLite returns the path of a new database.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "server.db") }

// Postgres returns the address of a new database, which is dropped when the test ends.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("EMBERDEEP_TEST_POSTGRES")
	if server == "" {
		missing(t, "this test needs PostgreSQL: install it and use ./test or scripts/with-postgres, or set EMBERDEEP_TEST_POSTGRES")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	run := func(statement string) {
		ctx := context.Background()
		conn, err := pgx.Connect(ctx, server)
		if err == nil {
			_, err = conn.Exec(ctx, statement)
			_ = conn.Close(ctx) // the statement has run
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	name := "emberdeep_test_" + strings.ToLower(rand.Text())
	run("CREATE DATABASE " + name)
	t.Cleanup(func() { run("DROP DATABASE " + name + " WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// EachDatabase runs a test on a new database of each engine.
func EachDatabase(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}
