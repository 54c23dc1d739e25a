package storage_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/game/trivia"
	"emberdeep/storage"
)

var openers = map[string]func(string) (*storage.Save, error){"writer": storage.Open, "reader": storage.OpenReader}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustOpen(t *testing.T, dir string) *storage.Save {
	t.Helper()
	save, err := storage.Open(dir)
	must(t, err)
	t.Cleanup(func() { _ = save.Close() })
	return save
}

func mustExec(t *testing.T, dir, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(dir, storage.FileName))
	must(t, err)
	_, err = db.Exec(statement)
	must(t, errors.Join(err, db.Close()))
}

// filesIn returns a folder's bytes, less the empty lock and SQLite's shared memory.
func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		if name := entry.Name(); !strings.HasSuffix(name, ".lock") && !strings.HasSuffix(name, "-shm") {
			content, err := os.ReadFile(filepath.Join(dir, name))
			must(t, err)
			files[name] = string(content)
		}
	}
	return files
}

func mustHold(t *testing.T, save *storage.Save, want ...mode.RecordID) {
	t.Helper()
	if ids, err := save.RecordIDs(); err != nil || !slices.Equal(ids, want) {
		t.Fatalf("the save holds %v (%v), want %v", ids, err, want)
	}
}

func recordNamed(id mode.RecordID) storage.SavedRecord {
	return storage.SavedRecord{ID: id, Body: []byte("body of " + id), Entry: &profile.Entry{ID: id, Steps: 3}, Snapshot: []byte("{}")}
}

func TestRecordsSurviveInAnOddlyNamedFolder(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, oddName())
	full, unreadable := recordNamed("a"), storage.SavedRecord{ID: "b", Body: []byte("from a later version")}
	save := mustOpen(t, dir)
	must(t, errors.Join(save.AddRecords(full, unreadable, full), save.Close()))

	for name, open := range openers {
		save, err := open(dir)
		must(t, err)
		mustHold(t, save, "a", "b")
		for _, want := range []storage.SavedRecord{full, unreadable} {
			if got, err := save.Record(want.ID); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %+v (%v), want %+v", name, got, err, want)
			}
		}
		if entries, err := save.Entries(); err != nil || len(entries) != 1 {
			t.Errorf("%s: entries %+v (%v)", name, entries, err)
		}
		must(t, save.Close())
	}
	if beside, _ := os.ReadDir(parent); len(beside) != 1 || filesIn(t, dir)[storage.FileName] == "" {
		t.Errorf("the save is not in its folder alone: %v", beside)
	}
}

func TestAnOpenRunKeepsItsChoicesUntilItIsARecord(t *testing.T) {
	save := mustOpen(t, t.TempDir())
	run := storage.OpenRun{Header: record.Header{Mode: "dungeon", Nonce: "n"}, Snapshot: []byte("0")}
	must(t, save.StartRun(run))
	if save.StartRun(run) == nil {
		t.Error("a mode has two open runs")
	}
	must(t, save.AddChoices("dungeon", []json.RawMessage{[]byte(`"x"`)}, []byte("1")))
	must(t, save.AddChoices("dungeon", []json.RawMessage{[]byte(`"y"`)}, []byte("2")))

	run.Snapshot = []byte("2")
	if open, err := save.OpenRuns(); err != nil || !reflect.DeepEqual(open, []storage.OpenRun{run}) {
		t.Errorf("open runs: %+v (%v)", open, err)
	}
	if choices, err := save.Choices("dungeon"); err != nil || !reflect.DeepEqual(choices, []json.RawMessage{[]byte(`"x"`), []byte(`"y"`)}) {
		t.Errorf("choices: %s (%v)", choices, err)
	}

	must(t, save.FinishRun("dungeon", recordNamed("a")))
	must(t, save.StartRun(run))
	mustHold(t, save, "a")
	if choices, err := save.Choices("dungeon"); err != nil || len(choices) != 0 {
		t.Errorf("the next run starts with choices: %s (%v)", choices, err)
	}
}

func TestACommitIsFlushedThroughTheDrivesCache(t *testing.T) {
	save := mustOpen(t, t.TempDir())
	for pragma, want := range map[string]int{"synchronous": 2, "fullfsync": 1} {
		if got, err := save.Pragma(pragma); err != nil || got != want {
			t.Errorf("%s is %d (%v), want %d", pragma, got, err, want)
		}
	}
}

func TestASecondWriterIsRefusedAndWritesNothing(t *testing.T) {
	dir := t.TempDir()
	first := mustOpen(t, dir)
	must(t, first.AddRecords(recordNamed("a")))
	before := filesIn(t, dir)
	if _, err := storage.Open(dir); !errors.Is(err, storage.ErrInUse) {
		t.Fatalf("got %v", err)
	}
	if !maps.Equal(filesIn(t, dir), before) {
		t.Error("the refused copy changed the save")
	}
	must(t, first.Close())
	mustHold(t, mustOpen(t, dir), "a")
}

func TestAReaderSeesOneMomentBesideAWriterAndCannotWrite(t *testing.T) {
	dir := t.TempDir()
	writer := mustOpen(t, dir)
	must(t, writer.AddRecords(recordNamed("a")))
	reader, err := storage.OpenReader(dir)
	must(t, err)
	must(t, writer.AddRecords(recordNamed("b")))
	if reader.AddRecords(recordNamed("c")) == nil {
		t.Error("the reader wrote")
	}
	mustHold(t, reader, "a")
	must(t, reader.Close())
}

func TestReadingWhereThereIsNoSaveCreatesNothing(t *testing.T) {
	parent := t.TempDir()
	reader, err := storage.OpenReader(filepath.Join(parent, "absent"))
	must(t, err)
	if reader.AddRecords(recordNamed("a")) == nil {
		t.Error("the reader took a record that it cannot keep")
	}
	mustHold(t, reader)
	must(t, reader.Close())
	if created := filesIn(t, parent); len(created) > 0 {
		t.Errorf("created %v", created)
	}
}

func TestRecordsAreAddedTogetherOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	save := mustOpen(t, dir)
	mustExec(t, dir, `CREATE TRIGGER fail BEFORE INSERT ON records WHEN new.id = 'b' BEGIN SELECT raise(ABORT, 'disk full'); END`)
	if save.AddRecords(recordNamed("a"), recordNamed("b")) == nil {
		t.Fatal("the write did not fail")
	}
	mustHold(t, save)
}

func TestOnlyARecordWithNoEntryIsUnread(t *testing.T) {
	save := mustOpen(t, t.TempDir())
	bare := func(id mode.RecordID) storage.SavedRecord {
		return storage.SavedRecord{ID: id, Body: recordNamed(id).Body}
	}
	must(t, save.AddRecords(recordNamed("a"), bare("a"), bare("b"), bare("c"), bare("c"), recordNamed("b")))
	if ids, err := save.UnreadIDs(); err != nil || !slices.Equal(ids, []mode.RecordID{"c"}) {
		t.Errorf("got %v (%v)", ids, err)
	}
}

func TestDamageOutsideTheRecordsIsFoundAndNeverBackedUp(t *testing.T) {
	for _, statement := range []string{
		`UPDATE open_runs SET snapshot = x'7b'`,
		`UPDATE open_choices SET choice = x'7b0a'`,
		`UPDATE pack_questions SET question = x'7b'`,
	} {
		dir := t.TempDir()
		save := mustOpen(t, dir)
		must(t, save.StartRun(storage.OpenRun{Header: record.Header{Mode: "dungeon"}, Snapshot: []byte("0")}))
		must(t, save.AddChoices("dungeon", []json.RawMessage{[]byte("1")}, []byte("1")))
		_, err := save.AddPack("pack", "", []trivia.Question{{Text: "Why?"}})
		must(t, errors.Join(err, save.Check()))

		mustExec(t, dir, statement)
		if !errors.Is(save.Check(), storage.ErrDamaged) || !errors.Is(save.BackUp(0), storage.ErrDamaged) || !save.LastBackup().IsZero() {
			t.Errorf("%s went unnoticed", statement)
		}
	}
}

func TestASaveOfWhichOnlyBackupsAreLeftStaysCurrent(t *testing.T) {
	layout := storage.Layout{Root: t.TempDir()}
	second := mustOpen(t, layout.Dir(2))
	must(t, errors.Join(second.SetPreference("a", []byte("1")), second.BackUp(0), second.Close(), layout.Choose(2)))
	must(t, os.Remove(filepath.Join(layout.Dir(2), storage.FileName)))
	if _, err := storage.Open(layout.Dir(layout.Current())); !errors.Is(err, storage.ErrDamaged) {
		t.Errorf("save %d opened with %v", layout.Current(), err)
	}
}

// oddName is a folder's name that a URI would misread.
func oddName() string {
	if runtime.GOOS == "windows" {
		return "Тест é 日本 #50%" // a question mark is forbidden there
	}
	return "Тест é 日本 #50%?"
}
