package app

import (
	"errors"
	"time"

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
	shelf := storage.Shelf{Root: config.dataDir()}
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
