package store_test

import (
	"testing"

	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

// A trigger stands in for a disk that has room only for small rows. A real one is in the command's tests, with SQLite.
func TestPostgreSQLIsUnwritableFromAFullDiskUntilThereIsRoom(t *testing.T) {
	location := testenv.Postgres(t)
	s := open(t, location)
	execPostgres(location, `
		CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
		CREATE TRIGGER is_full BEFORE INSERT ON health FOR EACH ROW WHEN (length(NEW.padding) > 100) EXECUTE FUNCTION refuse();
		CREATE TRIGGER is_full BEFORE INSERT ON accounts FOR EACH ROW EXECUTE FUNCTION refuse()`)
	wantError(t, "before any write has failed", s.CheckWritable(t.Context()), nil)
	if second(s.CreateAccount(t.Context(), store.Account{Username: "ada"})) == nil || s.CheckWritable(t.Context()) == nil {
		t.Error("the write or the check after it succeeded")
	}
	execPostgres(location, `DROP FUNCTION refuse CASCADE`)
	wantError(t, "with room again", s.CheckWritable(t.Context()), nil)
}
