//go:build unix

package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"emberdeep/syncserver/internal/store"
)

// Any user of a machine can read a command line, but not another's environment.
func TestThePasswordStaysOffPgDumpsCommandLine(t *testing.T) {
	dir := t.TempDir()
	const tellingDump = "#!/bin/sh\nprintf '%s with %s' \"${4#--dbname=}\" \"$PGPASSWORD\" >\"${3#--file=}\"\n"
	check(os.WriteFile(filepath.Join(dir, "pg_dump"), []byte(tellingDump), 0o700))
	t.Setenv("PATH", dir)
	for _, location := range []string{
		"postgres://ada:top%20secret@localhost/game?sslmode=require",
		"postgres://ada@localhost/game?password=top%20secret&sslmode=require",
	} {
		file := filepath.Join(t.TempDir(), "backup")
		check(store.BackUp(t.Context(), location, file))
		if got, want := string(must(os.ReadFile(file))), "postgres://ada@localhost/game?sslmode=require with top secret"; got != want {
			t.Errorf("%s: pg_dump got %q, want %q", location, got, want)
		}
	}
}
