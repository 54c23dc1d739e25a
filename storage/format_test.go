package storage_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// closedSave returns the folder of a save that holds one record and one preference.
func closedSave(t *testing.T) (dir string, id mode.RecordID) {
	dir = t.TempDir()
	save, body := mustOpen(t, dir), []byte("a record")
	id = record.IDOf(body)
	must(t, errors.Join(save.AddRecords(storage.SavedRecord{ID: id, Body: body}), save.SetPreference("fire", []byte("lit")), save.Close()))
	return dir, id
}

func mustBeWhole(t *testing.T, save *storage.Save, id mode.RecordID, fire string) {
	t.Helper()
	mustHold(t, save, id)
	if got, err := save.Preference("fire"); err != nil || string(got) != fire {
		t.Errorf("the preference is %q (%v), want %q", got, err, fire)
	}
}

func backupNames(t *testing.T, dir string) (names string) {
	files, err := os.ReadDir(filepath.Join(dir, "backups"))
	must(t, err)
	for _, file := range files {
		names += file.Name() + " "
	}
	return names
}

const banking = `UPDATE preferences SET value = CAST('banked' AS BLOB);`

func TestASaveIsBackedUpBeforeItIsMigrated(t *testing.T) {
	dir, id := closedSave(t)
	downgrade := storage.PretendLaterVersion(t, banking)
	for range 2 {
		save := mustOpen(t, dir)
		mustBeWhole(t, save, id, "banked")
		must(t, save.Close())
	}
	if got := backupNames(t, dir); got != "000001-format-1.db " {
		t.Fatalf("the backups are %s", got)
	}

	downgrade()
	for name, open := range openers {
		if _, err := open(dir); !errors.Is(err, storage.ErrNewer) {
			t.Fatalf("the earlier version's %s opened it with %v", name, err)
		}
	}
	_, err := storage.Recover(dir, storage.NewestGoodBackup(dir))
	must(t, err)
	mustBeWhole(t, mustOpen(t, dir), id, "lit")
}

func TestAReaderLeavesAnOlderSaveToTheOlderGameThatIsRunning(t *testing.T) {
	dir, id := closedSave(t)
	running := mustOpen(t, dir)
	storage.PretendLaterVersion(t, banking)
	reader, err := storage.OpenReader(dir)
	must(t, err)
	mustBeWhole(t, reader, id, "banked")
	must(t, reader.Close())
	mustBeWhole(t, running, id, "lit")
}

func TestAFailedMigrationLosesNothing(t *testing.T) {
	dir, id := closedSave(t)
	downgrade := storage.PretendLaterVersion(t, banking+"\nDROP TABLE unread;\nDELETE FROM records;\nDROP TABLE absent;")
	for range 3 {
		_, err := storage.Open(dir)
		if err == nil || errors.Is(err, storage.ErrDamaged) || !strings.Contains(err.Error(), "absent") {
			t.Fatalf("got %v, want the migration's own fault", err)
		}
	}
	if got := backupNames(t, dir); got != "000003-format-1.db " {
		t.Errorf("after three tries the backups are %s", got)
	}
	downgrade()
	mustBeWhole(t, mustOpen(t, dir), id, "lit")
}

func TestASaveThatCannotBeBackedUpIsNotMigrated(t *testing.T) {
	dir, id := closedSave(t)
	must(t, os.WriteFile(filepath.Join(dir, "backups"), nil, 0o600))
	downgrade := storage.PretendLaterVersion(t, banking)
	if _, err := storage.Open(dir); err == nil || !strings.Contains(err.Error(), "cannot be backed up") {
		t.Fatalf("got %v", err)
	}
	downgrade()
	mustBeWhole(t, mustOpen(t, dir), id, "lit")
}

const laterFormat = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)`

func TestASaveThatCannotBeReadIsNamedAndLeftUntouched(t *testing.T) {
	for name, c := range map[string]struct {
		prepare func(t *testing.T, dir string)
		reason  string
	}{
		"newer": {func(t *testing.T, dir string) {
			must(t, mustOpen(t, dir).Close())
			mustExec(t, dir, laterFormat)
		}, "is from a newer version of Emberdeep: it has format 99"},
		"newer, and killed with its log unfolded": {func(t *testing.T, dir string) {
			live := t.TempDir()
			mustOpen(t, live)
			mustExec(t, live, laterFormat)
			must(t, os.CopyFS(dir, os.DirFS(live)))
		}, "is from a newer version of Emberdeep: it has format 99"},
		"foreign": {func(t *testing.T, dir string) { mustExec(t, dir, `CREATE TABLE recipes (name)`) }, "some other program"},
		"garbage": {func(t *testing.T, dir string) {
			must(t, os.WriteFile(filepath.Join(dir, storage.FileName), []byte(strings.Repeat("garbage ", 500)), 0o600))
		}, "not a database"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			c.prepare(t, dir)
			before := filesIn(t, dir)
			// Twice over, since a refusal must let go of the lock.
			for _, open := range []func(string) (*storage.Save, error){storage.Open, storage.OpenReader, storage.Open} {
				_, err := open(dir)
				if err == nil || !strings.Contains(err.Error(), c.reason) || !strings.Contains(err.Error(), dir) {
					t.Fatalf("got %v, want the path and %q", err, c.reason)
				}
				if errors.Is(err, storage.ErrNewer) != strings.HasPrefix(name, "newer") {
					t.Errorf("%v is misfiled", err)
				}
			}
			if !maps.Equal(filesIn(t, dir), before) {
				t.Error("the folder changed")
			}
		})
	}
}

func TestABrokenListOfMigrationsIsDamageNotAnOlderFormat(t *testing.T) {
	storage.PretendLaterVersion(t, banking)
	for _, statement := range []string{
		`DELETE FROM goose_db_version WHERE version_id = 1`,
		`DELETE FROM goose_db_version`,
		`UPDATE goose_db_version SET version_id = 'noise' WHERE version_id = 1`,
	} {
		dir, _ := closedSave(t)
		mustExec(t, dir, statement)
		if _, err := storage.Open(dir); !errors.Is(err, storage.ErrDamaged) {
			t.Errorf("after %s: %v", statement, err)
		}
	}
}
