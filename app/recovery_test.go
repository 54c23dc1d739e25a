package app_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/record"
	"emberdeep/game/trivia"
	"emberdeep/storage"
)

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
		if errors.Is(err, saves.ErrDamaged) {
			var done saves.Recovered
			game, done, err = app.Recover(config, app.PlanRecovery(config))
			must(t, err)
			if kept, _ := os.ReadFile(filepath.Join(done.Aside, storage.FileName)); !bytes.Equal(kept, broken) {
				t.Errorf("round %d: the damaged file was not set aside as it was", round)
			}
			want, recovered, salvaged = backedUp, recovered+1, salvaged+done.Salvaged
			// A salvaged run stands even if a run that it drew a demon from was destroyed.
			audit, unread := game.Saves.Check()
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
	audit, err := game.Saves.Check()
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
	if _, err := app.Open(config); !errors.Is(err, saves.ErrDamaged) {
		t.Fatalf("a save that is gone opened with %v", err)
	}
	var err error
	m.App, _, err = app.Recover(config, app.PlanRecovery(config))
	must(t, err)
	if got := len(m.Runs()); got != len(older) {
		t.Errorf("%d runs came back, want %d", got, len(older))
	}
}

func TestRecoveryGetsPastAFaultThatTheBackupShares(t *testing.T) {
	m := newMachine(t)
	m.playRuns(2)
	before := m.standing()
	m.start(playing.NewRun{})
	_, err := m.Start(playing.NewRun{Mode: trivia.ID})
	must(t, errors.Join(err, m.Close()))
	m.exec(`
		UPDATE open_runs SET snapshot = CAST('[]' AS BLOB) WHERE mode = 'dungeon';
		UPDATE records SET snapshot = NULL WHERE seq = 1;
		UPDATE entries SET entry = CAST(json_set(CAST(entry AS TEXT), '$.payout.xp', 9999) AS BLOB) WHERE seq = 2`)
	write(t, filepath.Join(m.dir, "backups", "000009.db"), read(t, m.dir, storage.FileName))

	config := app.Config{Dir: m.dir}
	_, err = app.Open(config)
	mustMention(t, err, "its state is damaged")
	var done saves.Recovered
	m.App, done, err = app.Recover(config, app.PlanRecovery(config))
	must(t, err)
	want(t, "restored and dropped", fmt.Sprint(filepath.Base(done.Backup), done.Dropped), "000009.db[dungeon]")
	want(t, "standing", m.standing(), before)
	_, open := m.Playing(trivia.ID)
	want(t, "the sound run is open", open, true)
	m.mustPassCheck()
}

// FuzzSave overwrites part of a real save, which must then open whole, or be called damaged and be recovered.
func FuzzSave(f *testing.F) {
	whole, err := os.ReadFile(filepath.Join(releasedDir, "0.1.0", mainSave, storage.FileName))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(uint32(0), []byte("not SQLite"))
	f.Add(uint32(4000), []byte("CREATE TABLE"))
	f.Add(uint32(len(whole)-100), []byte{0xff})
	f.Fuzz(func(t *testing.T, at uint32, noise []byte) {
		broken, config := bytes.Clone(whole), app.Config{Dir: t.TempDir()}
		copy(broken[int(at)%len(whole):], noise)
		must(t, os.WriteFile(filepath.Join(config.Dir, storage.FileName), broken, 0o600))
		game, err := app.Open(config)
		if err == nil {
			if _, err = game.Saves.Check(); err != nil {
				_ = game.Close()
			}
		}
		if errors.Is(err, saves.ErrDamaged) {
			game, _, err = app.Recover(config, app.PlanRecovery(config))
		}
		if errors.Is(err, storage.ErrNewer) || errors.Is(err, record.ErrUnknownRules) {
			return // the noise fell on a version
		}
		must(t, err)
		_ = game.Close() // its backup may find damage in a record
	})
}
