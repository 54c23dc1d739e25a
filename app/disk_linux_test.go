package app_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/bot"
	"emberdeep/game/dungeon"
	"emberdeep/storage"
)

// smallDisk returns a machine whose save is on a file system of 8 MB.
func smallDisk(t *testing.T) *machine {
	m := &machine{t: t, dir: t.TempDir()}
	if err := syscall.Mount("none", m.dir, "tmpfs", 0, "size=8m"); err != nil {
		t.Skipf("mounting a small disk takes root: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(m.dir, syscall.MNT_DETACH)) })
	m.open()
	t.Cleanup(func() { must(t, m.Close()) })
	return m
}

func TestOnAFullDiskTheChoiceDoesNotHappenUntilThereIsRoom(t *testing.T) {
	m := smallDisk(t)
	play := m.start(playing.NewRun{})
	ballast := filepath.Join(m.dir, "ballast")
	if os.WriteFile(ballast, make([]byte, 9<<20), 0o600) == nil {
		t.Fatal("the disk did not fill")
	}

	maker, err := bot.Find(dungeon.ID, "")
	must(t, err)
	before, err := play.Run().Snapshot()
	must(t, err)
	choice := maker.New(play.Header().Seed).Choose(play.Run(), play.Loadout())
	if _, err = play.Choose(choice); err == nil || !strings.Contains(err.Error(), "the disk is full") {
		t.Fatalf("a choice on a full disk gave %v", err)
	}
	if after, _ := play.Run().Snapshot(); !bytes.Equal(before, after) {
		t.Error("the choice happened all the same")
	}

	must(t, os.Remove(ballast))
	finished := m.finish()
	m.reopen()
	if must(t, faults(m.App)); !m.Profile().Has(finished.ID) {
		t.Error("the run is not there once the disk has room")
	}
}

func TestAWriteProtectedSaveIsReportedAtOnceAndPlaysOnceItIsMended(t *testing.T) {
	m := smallDisk(t)
	m.playRuns(1)
	must(t, m.Close())

	path := filepath.Join(m.dir, storage.FileName)
	must(t, syscall.Mount(path, path, "", syscall.MS_BIND, ""))
	must(t, syscall.Mount("", path, "", syscall.MS_BIND|syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
	_, err := app.Open(app.Config{Dir: m.dir})
	mustMention(t, err, "the save is read-only")

	must(t, syscall.Unmount(path, 0))
	m.open()
	m.playRuns(1)
	want(t, "runs", len(m.Runs()), 2)
}

func TestAReadOnlyFolderIsReportedUntilItIsMended(t *testing.T) {
	m := smallDisk(t)
	ids := m.playRuns(2)
	must(t, m.Close())

	must(t, syscall.Mount("", m.dir, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
	game, err := app.Open(app.Config{Dir: m.dir})
	if err == nil {
		_, err = game.Start(playing.NewRun{Mode: dungeon.ID})
		must(t, game.Close())
	}
	if err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("a read-only folder gave %v", err)
	}

	must(t, syscall.Mount("", m.dir, "", syscall.MS_REMOUNT, ""))
	m.open()
	if m.playRuns(1); len(m.Runs()) != len(ids)+1 {
		t.Errorf("there are %d runs once it is mended", len(m.Runs()))
	}
}
