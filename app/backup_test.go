package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
)

func (m *machine) playRuns(n int) (ids []mode.RecordID) {
	m.t.Helper()
	for range n {
		m.start(playing.NewRun{})
		ids = append(ids, m.finish().ID)
	}
	return ids
}

// ageBackups makes a folder's backups old enough for another to be due, and returns their names.
func ageBackups(t *testing.T, dir string) []string {
	paths, err := filepath.Glob(filepath.Join(dir, "backups", "*.db"))
	must(t, err)
	for i, path := range paths {
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
		paths[i] = filepath.Base(path)
	}
	return paths
}

// playBackedUp plays runs, and leaves a backup that holds them all.
func (m *machine) playBackedUp(n int) []mode.RecordID {
	ids := m.playRuns(n - 1)
	m.reopen()
	ageBackups(m.t, m.dir)
	ids = append(ids, m.playRuns(1)...)
	m.reopen()
	return ids
}

func TestFiveRollingBackupsAreKept(t *testing.T) {
	m := newMachine(t)
	for range 8 {
		m.playRuns(2) // the second comes too soon for a backup of its own
		m.reopen()
		ageBackups(t, m.dir)
	}
	m.reopen() // nothing has changed
	if got := fmt.Sprint(ageBackups(t, m.dir)); got != "[000004.db 000005.db 000006.db 000007.db 000008.db]" {
		t.Errorf("the backups are %s", got)
	}
}

func TestALongRunIsBackedUpBeforeItEnds(t *testing.T) {
	m := newMachine(t)
	play := m.start(playing.NewRun{})
	m.clock = m.clock.Add(time.Hour)
	_, err := play.Choose(dungeon.Choice{Do: dungeon.DoPlace, Demon: 1})
	must(t, err)
	m.Saves.AwaitBackup()
	made, err := m.Saves.LastBackup()
	must(t, err)
	want(t, "has a backup", made.IsZero(), false)
}
