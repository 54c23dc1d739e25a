//go:build unix

package store_test

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

// Any user of a machine can read a command line, but not another's environment.
func TestThePasswordStaysOffPgDumpsCommandLine(t *testing.T) {
	address, dir := must(url.Parse(testenv.Postgres(t))), t.TempDir()
	open(t, address.String())
	const tellingDump = "#!/bin/sh\nprintf '%s\\n%s' \"$*\" \"$PGPASSWORD\" >\"${3#--file=}\"\n"
	check(os.WriteFile(filepath.Join(dir, "pg_dump"), []byte(tellingDump), 0o700))
	t.Setenv("PATH", dir)

	password, _ := address.User.Password()
	password = cmp.Or(password, "top-secret") // a server that needs none takes any
	address.User = url.User(address.User.Username())
	inQuery := withParameters(address.String(), "password="+url.QueryEscape(password))
	address.User = url.UserPassword(address.User.Username(), password)
	for _, location := range []string{address.String(), inQuery} {
		file := filepath.Join(t.TempDir(), "backup")
		check(store.BackUp(t.Context(), location, file))
		line, variable, _ := strings.Cut(string(must(os.ReadFile(file))), "\n")
		if strings.Contains(line, ":"+password) || strings.Contains(line, "="+password) || variable != password {
			t.Errorf("%s: pg_dump got %q, and the password %q", location, line, variable)
		}
	}
}
