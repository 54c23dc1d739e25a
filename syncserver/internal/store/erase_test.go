package store_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

const address = "ada.lovelace@example.org"

// filesWithAddress returns those of a SQLite database's files that hold the address.
func filesWithAddress(location string) (names []string) {
	for _, file := range must(filepath.Glob(location + "*")) {
		if bytes.Contains(must(os.ReadFile(file)), []byte(address)) {
			names = append(names, filepath.Base(file))
		}
	}
	return names
}

func applyWithAddress(t *testing.T, s *store.Store) store.Account {
	pending := store.Account{Username: "ada", Email: address, Pending: api.ActivationEmail, Created: noon}
	return must(s.CreateApplicant(t.Context(), pending, api.Application{Email: address}, "link"))
}

func TestADeletedAddressIsInNoFile(t *testing.T) {
	for way, remove := range map[string]func(*store.Store, store.Account) error{
		"deleted":  func(s *store.Store, a store.Account) error { return s.DeleteAccount(t.Context(), a.ID) },
		"declined": func(s *store.Store, a store.Account) error { return s.DeletePending(t.Context(), a.ID) },
		"banned":   func(s *store.Store, a store.Account) error { return s.Ban(t.Context(), a) },
		"lapsed":   func(s *store.Store, _ store.Account) error { return s.Sweep(t.Context(), noon.Add(store.LinkLifetime)) },
	} {
		location := testenv.SQLite(t)
		server, operator := open(t, location), open(t, location)
		ada := applyWithAddress(t, server)
		if len(filesWithAddress(location)) == 0 {
			t.Fatal("the address was never in a file")
		}
		check(remove(operator, ada))
		if files := filesWithAddress(location); len(files) > 0 {
			t.Errorf("%s, the address is still in %s", way, files)
		}
	}
}

func TestAnAddressDeletedDuringABackupGoesAtTheNextSweep(t *testing.T) {
	location := testenv.SQLite(t)
	s, backup := open(t, location), must(sql.Open("sqlite", location))
	defer func() { check(backup.Close()) }()
	ada := applyWithAddress(t, s)
	reading := must(backup.Query(`SELECT id FROM accounts`))
	reading.Next()
	check(s.DeleteAccount(t.Context(), ada.ID))
	check(errors.Join(reading.Err(), reading.Close()))

	check(s.Sweep(t.Context(), noon))
	if files := filesWithAddress(location); len(files) > 0 {
		t.Errorf("the address is still in %s", files)
	}
}
