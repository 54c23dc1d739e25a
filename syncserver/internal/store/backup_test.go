package store_test

import (
	"database/sql"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

// withParameters returns a postgres:// address with more in its query.
func withParameters(location, parameters string) string {
	address := must(url.Parse(location))
	address.RawQuery = strings.TrimPrefix(address.RawQuery+"&"+parameters, "&")
	return address.String()
}

func execPostgres(location, statements string) {
	db := must(sql.Open("pgx", location))
	must(db.Exec(statements))
	check(db.Close())
}

func restorePostgres(t *testing.T, file string) (location string) {
	location = testenv.Postgres(t)
	if output, err := exec.Command(testenv.Program(t, "pg_restore"), "--dbname", location, file).CombinedOutput(); err != nil {
		t.Fatalf("pg_restore: %v: %s", err, output)
	}
	return location
}

func TestABackupRestores(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s, file := open(t, location), filepath.Join(t.TempDir(), "backup #1?")
		ids := addRecords(t, s, create(t, s, "ada").ID, store.Additions{}, []byte("hers"))
		check(store.BackUp(t.Context(), location, file))
		if err := store.BackUp(t.Context(), location, file); err == nil {
			t.Error("a second backup overwrote the first")
		}
		restored := file
		if strings.HasPrefix(location, "postgres") {
			restored = restorePostgres(t, file)
		}
		if body := must(must(open(t, restored).Record(t.Context(), ids[0])).Body.Decompress()); string(body) != "hers" {
			t.Errorf("the restored record is %q", body)
		}
	})
}

func TestAnyAddressThatServesCanBeBackedUp(t *testing.T) {
	for parameters, ownSchema := range map[string]bool{
		"search_path=%22Ember%20Deep%22,public":                                                          true,
		"options=-c%20search_path%3D%22Ember%5C%20Deep%22":                                               true,
		"default_query_exec_mode=cache_describe&statement_cache_capacity=8&description_cache_capacity=8": false,
		"application_name=a%20server&timezone=UTC&statement_timeout=60000&connect_timeout=5":             false,
	} {
		t.Run(parameters, func(t *testing.T) {
			database, file := testenv.Postgres(t), filepath.Join(t.TempDir(), "backup")
			execPostgres(database, `CREATE SCHEMA "Ember Deep"; CREATE TABLE public.neighbour ()`)
			location := withParameters(database, parameters)
			create(t, open(t, location), "ada")
			if err := store.BackUp(t.Context(), location, file); err != nil {
				t.Fatal(err)
			}
			restored := restorePostgres(t, file)
			wantError(t, "the restored account", second(open(t, withParameters(restored, parameters)).AccountNamed(t.Context(), "ada")), nil)
			if ownSchema {
				execPostgres(restored, `CREATE TABLE public.neighbour ()`) // so it was not in the backup
			}
		})
	}
}

func TestADatabaseWithoutOurTablesIsNotBackedUp(t *testing.T) {
	err := store.BackUp(t.Context(), testenv.Postgres(t), filepath.Join(t.TempDir(), "backup"))
	if err == nil || !strings.Contains(err.Error(), "not a sync server's database") {
		t.Errorf("got %v", err)
	}
}
