package app

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"emberdeep/storage"
)

// The least time between rolling backups: during play, and on quitting.
const (
	backupInterval     = 10 * time.Minute
	quitBackupInterval = time.Minute
)

// keeper makes backups in the background.
type keeper struct {
	working sync.WaitGroup
	busy    atomic.Bool
	failure atomic.Pointer[error]
	asked   time.Time // when a backup was last asked for, by the game's clock
}

// backUpSoon makes a backup, unless the last is recent.
func (a *App) backUpSoon() {
	k, save := a.keeper, a.save
	k.asked = a.now()
	if k.busy.CompareAndSwap(false, true) {
		k.working.Go(func() {
			defer k.busy.Store(false)
			err := save.BackUp(backupInterval)
			k.failure.Store(&err)
		})
	}
}

// backUpLongRun is for every choice, since one run may last for hours.
func (a *App) backUpLongRun() {
	if a.now().Sub(a.keeper.asked).Abs() >= backupInterval {
		a.backUpSoon()
	}
}

// release backs a save up and closes it. Of a backup's failures only damage is
// worth an error: whatever the player did is in the save either way.
func (k *keeper) release(save *storage.Save) error {
	k.working.Wait()
	save.RenewCheckpoint(Version)
	err := save.BackUp(quitBackupInterval)
	if !errors.Is(err, ErrDamaged) {
		err = nil
	}
	return errors.Join(err, save.Close())
}

// LastBackup returns when the newest backup was made, or the zero time, and why the last try failed, if it did.
func (a *App) LastBackup() (made time.Time, failure error) {
	if err := a.keeper.failure.Load(); err != nil {
		failure = *err
	}
	return a.save.LastBackup(), failure
}
