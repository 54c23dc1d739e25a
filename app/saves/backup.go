package saves

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"emberdeep/app/internal/release"
	"emberdeep/storage"
)

// The least time between rolling backups: during play, and on quitting.
const (
	backupInterval     = 10 * time.Minute
	quitBackupInterval = time.Minute
)

// backupScheduler makes backups in the background.
type backupScheduler struct {
	working sync.WaitGroup
	busy    atomic.Bool
	failure atomic.Pointer[error]
	asked   time.Time // when a backup was last asked for, by the game's clock
}

// backUpSoon makes a backup, unless the last is recent.
func (f *Folder) backUpSoon() {
	b, save := &f.backups, f.save
	b.asked = f.game.Now()
	if b.busy.CompareAndSwap(false, true) {
		b.working.Go(func() {
			defer b.busy.Store(false)
			err := save.BackUp(backupInterval)
			b.failure.Store(&err)
		})
	}
}

// backUpLongRun is for every choice, since one run may last for hours.
func (f *Folder) backUpLongRun() {
	if f.game.Now().Sub(f.backups.asked).Abs() >= backupInterval {
		f.backUpSoon()
	}
}

// backUpAndClose backs a save up and closes it. Of a backup's failures only damage is
// worth an error: whatever the player did is in the save either way.
func (b *backupScheduler) backUpAndClose(save *storage.Save) error {
	b.working.Wait()
	save.RenewCheckpoint(release.Version)
	err := save.BackUp(quitBackupInterval)
	if !errors.Is(err, ErrDamaged) {
		err = nil
	}
	return errors.Join(err, save.Close())
}

// LastBackup returns when the newest backup was made, or the zero time, and why the last try failed, if it did.
func (f *Folder) LastBackup() (made time.Time, failure error) {
	if err := f.backups.failure.Load(); err != nil {
		failure = *err
	}
	return f.save.LastBackup(), failure
}

// AwaitBackup waits for any backup that is under way.
func (f *Folder) AwaitBackup() { f.backups.working.Wait() }
