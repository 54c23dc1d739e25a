package saves

import (
	"errors"
	"slices"
	"time"

	"emberdeep/app/internal/records"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// ErrDamaged marks a save that [Open] cannot use. [PlanRecovery] is the way on.
var ErrDamaged = storage.ErrDamaged

// Recovery is what can be done about a damaged save.
type Recovery struct {
	rules  *record.Rulebook
	dir    string
	backup *storage.Backup
}

// PlanRecovery finds the newest good backup of the current save. It changes nothing.
func PlanRecovery(dataDir string, rules *record.Rulebook) Recovery {
	layout := layoutOf(dataDir)
	dir := layout.Dir(layout.Current())
	return Recovery{rules: rules, dir: dir, backup: storage.NewestGoodBackup(dir)}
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
// an empty save, and adds every record that can be salvaged.
func (r Recovery) Apply() (Recovered, error) {
	aside, err := storage.Recover(r.dir, r.backup)
	if err != nil {
		return Recovered{}, err
	}
	done := Recovered{Aside: aside}
	if r.backup != nil {
		done.Backup = r.backup.Path
	}
	save, err := storage.Open(r.dir)
	if err != nil {
		return done, err
	}
	restored := checker{save: save, rules: r.rules}
	if done.Dropped, err = restored.dropDamagedRuns(); err == nil {
		err = restored.mendRecords()
	}
	if err == nil {
		done.Salvaged, err = restored.salvage(aside)
	}
	return done, errors.Join(err, save.Close())
}

// A backup is checked for what can be read, not replayed, so it may share a fault of the
// save. The next two see to it that a recovery never ends where it began.

func (c checker) dropDamagedRuns() (dropped []mode.ID, err error) {
	runs, err := c.save.OpenRuns()
	for _, run := range runs {
		if err == nil && records.IsIllegal(c.checkOpenRun(run)) {
			dropped, err = append(dropped, run.Header.Mode), c.save.DropRun(run.Header.Mode)
		}
	}
	return dropped, err
}

// mendRecords stores a record's replay in place of what differs from it.
func (c checker) mendRecords() error {
	ids, err := c.save.RecordIDs()
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, fault := c.checkRecord(id); !errors.Is(fault, ErrDamaged) {
			continue
		}
		body, err := c.save.Body(id)
		var replayed storage.SavedRecord
		if err == nil {
			replayed, err = records.Replay(c.rules, body)
		}
		if err == nil {
			err = c.save.MendRecord(replayed)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// salvage adds the records that can be read from a damaged save, and returns how many were new.
func (c checker) salvage(aside string) (int, error) {
	ids, err := c.save.RecordIDs()
	if err != nil {
		return 0, err
	}
	slices.Sort(ids)
	var found []storage.SavedRecord
	for _, body := range storage.Salvage(aside) {
		if _, known := slices.BinarySearch(ids, record.IDOf(body)); !known {
			stored, _ := records.Replay(c.rules, body) // one that fails is kept unread, as it was
			found = append(found, stored)
		}
	}
	return len(found), c.save.AddRecords(found...)
}
