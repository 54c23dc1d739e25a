package app

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"emberdeep/game/record"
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
}

func (k *keeper) backUpSoon(save *storage.Save) {
	if k.busy.CompareAndSwap(false, true) {
		k.working.Go(func() {
			defer k.busy.Store(false)
			err := save.BackUp(backupInterval)
			k.failure.Store(&err)
		})
	}
}

// release backs a save up and closes it. Of a backup's failures only damage is
// worth an error: whatever the player did is in the save either way.
func (k *keeper) release(save *storage.Save) error {
	k.working.Wait()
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

// DataDir returns the folder that a config's saves are in.
func (c Config) DataDir() string { return cmp.Or(c.Dir, storage.DefaultDir()) }

// SaveDir returns the folder of the open save.
func (a *App) SaveDir() string { return a.shelf.Dir(a.number) }

// ErrDamaged marks a save that [Open] cannot use. [PlanRecovery] is the way on.
var ErrDamaged = storage.ErrDamaged

// Recovery is what can be done about a damaged save.
type Recovery struct {
	config Config
	dir    string
	backup *storage.Backup
}

// PlanRecovery finds the newest good backup of the current save. It changes nothing.
func PlanRecovery(config Config) Recovery {
	shelf := storage.Shelf{Root: config.DataDir()}
	dir := shelf.Dir(shelf.Current())
	return Recovery{config: config, dir: dir, backup: storage.NewestGoodBackup(dir)}
}

// Backup returns when the backup on offer was made, if there is one.
func (r Recovery) Backup() (made time.Time, found bool) {
	if r.backup == nil {
		return time.Time{}, false
	}
	return r.backup.Made, true
}

// Recovered is what a recovery did.
type Recovered struct {
	// Aside is the folder that holds the damaged files.
	Aside string `json:"aside"`
	// Backup is the file that was restored, if there was a good one.
	Backup string `json:"backup,omitempty"`
	// Salvaged counts the later records that could still be read from the damaged file.
	Salvaged int `json:"salvaged"`
}

// Apply sets the damaged save aside, restores the backup or failing that starts
// an empty save, adds every record that can be salvaged, and opens the result.
func (r Recovery) Apply() (*App, Recovered, error) {
	aside, err := storage.Recover(r.dir, r.backup)
	if err != nil {
		return nil, Recovered{}, err
	}
	done := Recovered{Aside: aside}
	if r.backup != nil {
		done.Backup = r.backup.Path
	}
	game, err := Open(r.config)
	if err != nil {
		return nil, done, err
	}

	var in Incoming
	for _, body := range storage.Salvage(aside) {
		if !game.profile.Has(record.IDOf(body)) {
			stored, _ := replayBody(game.rules, body) // one that fails is kept unread, as it was
			in.records = append(in.records, stored)
		}
	}
	counts, err := game.Import(in)
	if err != nil {
		return nil, done, errors.Join(err, game.Close())
	}
	done.Salvaged = counts.Added
	return game, done, nil
}
