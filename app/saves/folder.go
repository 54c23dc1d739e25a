// Package saves looks after a data folder: which of its saves is open, their backups,
// checking and recovering a save, and carrying a profile to another machine.
package saves

import (
	"cmp"
	"errors"
	"path/filepath"

	"emberdeep/app/playing"
	"emberdeep/game/profile"
	"emberdeep/storage"
)

// Folder is a data folder with one save open, which it keeps loaded in a game. Use it from the game's goroutine.
type Folder struct {
	layout   storage.Layout
	readOnly bool
	game     *playing.Game
	backups  backupScheduler

	number int
	save   *storage.Save
}

// layoutOf takes an empty name for the player's own data folder.
func layoutOf(dir string) storage.Layout {
	root := cmp.Or(dir, storage.DefaultDir())
	if absolute, err := filepath.Abs(root); err == nil { // with no working folder, opening the save says so
		root = absolute
	}
	return storage.Layout{Root: root}
}

// Open opens the current save of a data folder, or with no name of the player's own, and loads it into a game.
// A read-only folder can be opened beside a running game.
func Open(dir string, readOnly bool, game *playing.Game) (*Folder, error) {
	f := &Folder{layout: layoutOf(dir), readOnly: readOnly, game: game}
	if err := f.load(f.layout.Current()); err != nil {
		return nil, err
	}
	f.backups.asked = game.Now()
	game.OnRecord(func(profile.Entry) { f.backUpSoon() })
	game.OnCommit(f.backUpLongRun)
	return f, nil
}

// load does not close the save that was open. If it fails, nothing has changed.
func (f *Folder) load(number int) error {
	open := storage.Open
	if f.readOnly {
		open = storage.OpenReader
	}
	save, err := open(f.layout.Dir(number))
	if err != nil {
		return err
	}
	if err := f.game.Load(save); err != nil {
		return errors.Join(err, save.Close())
	}
	f.number, f.save = number, save
	return nil
}

// Close commits any plain choices that are waiting, and releases the save.
func (f *Folder) Close() error { return errors.Join(f.game.Flush(), f.backups.backUpAndClose(f.save)) }

// Save returns the save that is open.
func (f *Folder) Save() *storage.Save { return f.save }

// Number returns the number of the save that is open.
func (f *Folder) Number() int { return f.number }

// Dir returns the folder of the save that is open.
func (f *Folder) Dir() string { return f.layout.Dir(f.number) }

// Layout tells where the folder's saves are.
func (f *Folder) Layout() storage.Layout { return f.layout }

// Switch goes over to a save, now and at later starts, and makes it if need be. Nothing
// else may be using the old one meanwhile. If the new one does not open, the old one stays.
func (f *Folder) Switch(number int) error {
	if err := f.game.Flush(); err != nil {
		return err
	}
	old, oldNumber := f.save, f.number
	if err := f.layout.Choose(number); err != nil {
		return err
	}
	if err := f.load(number); err != nil {
		return errors.Join(err, f.layout.Choose(oldNumber))
	}
	return f.backups.backUpAndClose(old)
}
