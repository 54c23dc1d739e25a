package app_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
)

func (m *machine) playRuns(n int) (ids []mode.RecordID) {
	m.t.Helper()
	for range n {
		m.start(app.NewRun{})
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

var damages = flag.Int("damages", 40, "the number of ways in which a save is damaged")

func TestADamagedSaveLosesNothingOlderThanItsBackup(t *testing.T) {
	m, drawn := newMachine(t), 0
	m.nonce = func() string { drawn++; return fmt.Sprint(drawn) }
	m.reopen()
	backedUp := m.playBackedUp(20)
	later := m.playRuns(5)
	m.reopen()
	whole, err := os.ReadFile(filepath.Join(m.dir, storage.FileName))
	must(t, err)

	random, recovered, salvaged := rand.New(rand.NewPCG(3, 4)), 0, 0
	for round := range *damages {
		broken := bytes.Clone(whole)
		switch at := random.IntN(len(whole)); {
		case round == 0:
			broken = nil
		case round%3 == 0:
			broken = broken[:at]
		default:
			for i := at; i < min(len(whole), at+1<<random.IntN(14)+64); i++ {
				broken[i] = byte(random.Uint32() * uint32(round%2))
			}
		}
		config := app.Config{Dir: t.TempDir()}
		must(t, os.CopyFS(filepath.Join(config.Dir, "backups"), os.DirFS(filepath.Join(m.dir, "backups"))))
		must(t, os.WriteFile(filepath.Join(config.Dir, storage.FileName), broken, 0o600))

		want := slices.Concat(backedUp, later)
		game, err := openChecked(config)
		if errors.Is(err, app.ErrDamaged) {
			var done app.Recovered
			game, done, err = app.PlanRecovery(config).Apply()
			must(t, err)
			if kept, _ := os.ReadFile(filepath.Join(done.Aside, storage.FileName)); !bytes.Equal(kept, broken) {
				t.Errorf("round %d: the damaged file was not set aside as it was", round)
			}
			want, recovered, salvaged = backedUp, recovered+1, salvaged+done.Salvaged
			// A salvaged run stands even if a run that it drew a demon from was destroyed.
			audit, unread := game.Check()
			err = errors.Join(unread, errors.Join(slices.DeleteFunc(audit.Faults, func(fault error) bool { return errors.Is(fault, record.ErrMissingReference) })...))
		}
		if err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
		for _, id := range want {
			if !game.Profile().Has(id) {
				t.Fatalf("round %d lost run %.12s", round, id)
			}
		}
		must(t, game.Close())
	}
	if recovered < *damages/3 || salvaged == 0 {
		t.Errorf("only %d saves were found damaged, and %d runs salvaged", recovered, salvaged)
	}
}

func faults(game *app.App) error {
	audit, err := game.Check()
	return errors.Join(append(audit.Faults, err)...)
}

func openChecked(config app.Config) (*app.App, error) {
	game, err := app.Open(config)
	if err == nil {
		if err = faults(game); err != nil {
			return nil, errors.Join(err, game.Close())
		}
	}
	return game, err
}

func TestADamagedBackupIsPassedOver(t *testing.T) {
	m := newMachine(t)
	older := m.playBackedUp(3)
	ageBackups(t, m.dir)
	m.playRuns(1)
	must(t, m.Close())
	names := ageBackups(t, m.dir)
	must(t, os.Truncate(filepath.Join(m.dir, "backups", names[len(names)-1]), 9000))
	must(t, os.Remove(filepath.Join(m.dir, storage.FileName)))

	config := app.Config{Dir: m.dir}
	if _, err := app.Open(config); !errors.Is(err, app.ErrDamaged) {
		t.Fatalf("a save that is gone opened with %v", err)
	}
	var err error
	m.App, _, err = app.PlanRecovery(config).Apply()
	must(t, err)
	if got := len(m.Runs()); got != len(older) {
		t.Errorf("%d runs came back, want %d", got, len(older))
	}
}

func TestAPanicLeavesALogAndTheRun(t *testing.T) {
	const folder = "EMBERDEEP_TEST_PANIC_IN"
	if dir := os.Getenv(folder); dir != "" {
		game, err := app.Open(app.Config{Dir: dir})
		must(t, err)
		_, err = game.LogCrashes()
		must(t, err)
		play, _ := game.Playing(dungeon.ID)
		_, err = play.Choose(dungeon.Choice{Do: dungeon.DoPlace, Demon: 1, Slot: 4})
		must(t, err)
		go panic("out of the blue")
		select {}
	}

	m := newMachine(t)
	m.start(app.NewRun{})
	must(t, m.Close())
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), folder+"="+m.dir)
	if child.Run() == nil {
		t.Fatal("the child did not panic")
	}

	m.open()
	path, err := m.LogCrashes()
	must(t, err)
	log, err := os.ReadFile(path)
	must(t, err)
	if _, placed := m.playing().Run().(*dungeon.Run).At(4); !placed || !strings.Contains(string(log), "panic: out of the blue") {
		t.Errorf("the demon is placed: %v; the log says %q", placed, log)
	}
	if again, _ := m.LogCrashes(); again != "" {
		t.Errorf("the crash is reported twice, at %s", again)
	}
}
