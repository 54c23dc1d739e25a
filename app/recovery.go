package app

import (
	"errors"
	"slices"
	"time"

	"emberdeep/assets"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
)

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
	shelf := config.shelf()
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
	// Dropped lists the modes whose open run was damaged in the backup too, and is gone.
	Dropped []mode.ID `json:"dropped,omitempty"`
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
	save, err := storage.Open(r.dir)
	if err != nil {
		return nil, done, err
	}
	restored := auditor{save: save, rules: assets.Rulebook()}
	if done.Dropped, err = restored.dropDamagedRuns(); err == nil {
		err = restored.mendRecords()
	}
	if err == nil {
		done.Salvaged, err = restored.salvage(aside)
	}
	if err := errors.Join(err, save.Close()); err != nil {
		return nil, done, err
	}
	game, err := Open(r.config)
	return game, done, err
}

// A backup is checked for what can be read, not replayed, so it may share a fault of the
// save. The next two see to it that a recovery never ends where it began.

func (a auditor) dropDamagedRuns() (dropped []mode.ID, err error) {
	runs, err := a.save.OpenRuns()
	for _, run := range runs {
		if err == nil && isIllegal(a.checkOpenRun(run)) {
			dropped, err = append(dropped, run.Header.Mode), a.save.DropRun(run.Header.Mode)
		}
	}
	return dropped, err
}

// mendRecords stores a record's replay in place of what differs from it.
func (a auditor) mendRecords() error {
	ids, err := a.save.RecordIDs()
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, fault := a.checkRecord(id); !errors.Is(fault, ErrDamaged) {
			continue
		}
		body, err := bodyOf(a.save, id)
		var replayed storage.Record
		if err == nil {
			replayed, err = replayBody(a.rules, body)
		}
		if err == nil {
			err = a.save.MendRecord(replayed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// salvage adds the records that can be read from a damaged save, and returns how many were new.
func (a auditor) salvage(aside string) (int, error) {
	ids, err := a.save.RecordIDs()
	if err != nil {
		return 0, err
	}
	slices.Sort(ids)
	var found []storage.Record
	for _, body := range storage.Salvage(aside) {
		if _, known := slices.BinarySearch(ids, record.IDOf(body)); !known {
			stored, _ := replayBody(a.rules, body) // one that fails is kept unread, as it was
			found = append(found, stored)
		}
	}
	return len(found), a.save.AddRecords(found...)
}
