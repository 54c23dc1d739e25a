package app_test

import (
	"path/filepath"
	"testing"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/storage"
	"emberdeep/storage/disktest"
)

// onSmallDisk runs a test with a machine whose save is on a disk of its own.
func onSmallDisk(t *testing.T, test func(*machine, disktest.Disk)) {
	disktest.Run(t, func(disk disktest.Disk) {
		m := &machine{t: t, dir: disk.Dir}
		m.open()
		t.Cleanup(func() { must(t, m.Close()) })
		test(m, disk)
	})
}

func TestOnAFullDiskTheChoiceDoesNotHappenUntilThereIsRoom(t *testing.T) {
	onSmallDisk(t, func(m *machine, disk disktest.Disk) {
		play := m.start(playing.NewRun{})
		makeRoom, before := disk.Fill(), snapshotOf(t, play.Run())
		_, err := play.Choose(dungeon.Choice{Do: dungeon.DoPlace, Demon: 1, Slot: 4})
		mustMention(t, err, "the disk is full")
		want(t, "the state", snapshotOf(t, play.Run()), before)

		makeRoom()
		finished := m.finish()
		m.reopen()
		if must(t, faults(m.App)); !m.Profile().Has(finished.ID) {
			t.Error("the run is not there once the disk has room")
		}
	})
}

func TestAProfileThatDoesNotFitAddsNothingAndLeavesNoScratchFile(t *testing.T) {
	onSmallDisk(t, func(m *machine, disk disktest.Disk) {
		source := newMachine(t)
		source.playRuns(2)
		makeRoom := disk.Fill()
		_, err := m.imports(source.exported())
		mustMention(t, err, "the save could not be written")
		scratch, err := filepath.Glob(filepath.Join(m.dir, "import*"))
		must(t, err)
		want(t, "runs and scratch files", len(m.Runs())+len(scratch), 0)

		makeRoom()
		imported, err := m.imports(source.exported())
		must(t, err)
		want(t, "added", imported.Added, 2)
	})
}

func TestAWriteProtectedSaveIsReportedAtOnceAndPlaysOnceItIsMended(t *testing.T) {
	onSmallDisk(t, func(m *machine, disk disktest.Disk) {
		m.playRuns(1)
		must(t, m.Close())

		mend := disk.ProtectFile(storage.FileName)
		_, err := app.Open(app.Config{Dir: m.dir})
		mustMention(t, err, "the save is read-only")

		mend()
		m.open()
		m.playRuns(1)
		want(t, "runs", len(m.Runs()), 2)
	})
}

func TestAReadOnlyFolderIsReportedUntilItIsMended(t *testing.T) {
	onSmallDisk(t, func(m *machine, disk disktest.Disk) {
		m.playRuns(2)
		must(t, m.Close())

		mend := disk.Protect()
		_, err := app.Open(app.Config{Dir: m.dir})
		mustMention(t, err, "read-only")

		mend()
		m.open()
		m.playRuns(1)
		want(t, "runs", len(m.Runs()), 3)
	})
}
