package storage_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/storage/disktest"
)

// crashedSave returns a folder as a crash leaves it, with its one record and its preference only in the log.
func crashedSave(t *testing.T) (dir string, id mode.RecordID) {
	live, dir, body := t.TempDir(), t.TempDir(), []byte("a record")
	must(t, mustOpen(t, live).Close())
	save := mustOpen(t, live)
	id = record.IDOf(body)
	must(t, errors.Join(save.AddRecords(storage.SavedRecord{ID: id, Body: body}), save.SetPreference("fire", []byte("lit"))))
	must(t, os.CopyFS(dir, os.DirFS(live)))
	return dir, id
}

func TestASaveInAnyStateIsReadOnAFullOrReadOnlyDisk(t *testing.T) {
	disktest.Run(t, func(disk disktest.Disk) {
		for state, c := range map[string]struct {
			make    func(*testing.T) (string, mode.RecordID)
			without []string
		}{
			"closed":                 {closedSave, nil},
			"copied without a lock":  {closedSave, []string{"emberdeep.lock"}},
			"crashed":                {crashedSave, nil},
			"crashed, with no index": {crashedSave, []string{storage.FileName + "-shm"}},
		} {
			for fault, cause := range map[string]func() func(){"full": disk.Fill, "read-only": disk.Protect} {
				for format, fire := range map[string]string{"current": "lit", "older": "banked"} {
					t.Run(state+", "+fault+", "+format, func(t *testing.T) {
						source, id := c.make(t)
						dir := filepath.Join(disk.Dir, "save")
						must(t, errors.Join(os.RemoveAll(dir), os.CopyFS(dir, os.DirFS(source))))
						for _, name := range c.without {
							must(t, os.Remove(filepath.Join(dir, name)))
						}
						if format == "older" {
							storage.PretendLaterVersion(t, banking)
						}
						before, undo := filesIn(t, dir), cause()
						defer undo()

						for range 2 { // the first must leave nothing in the way of the second
							reader, err := storage.OpenReader(dir)
							must(t, err)
							mustBeWhole(t, reader, id, fire)
							must(t, errors.Join(reader.Check(), reader.Close()))
						}
						after := filesIn(t, dir)
						maps.DeleteFunc(after, func(_, content string) bool { return content == "" })
						if !maps.Equal(after, before) {
							t.Error("reading changed the save")
						}
					})
				}
			}
		}
	})
}
