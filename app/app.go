// Package app is the running game. It takes a choice, applies it, commits it,
// and only then hands back what there is to show.
package app

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"emberdeep/assets"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/sync/client"
)

// Version is the version of the game's programs.
const Version = "0.1.0"

// App is one player's game. Use it from one goroutine.
type App struct {
	save    *storage.Save
	rules   *record.Rulebook
	now     func() time.Time
	nonce   func() string
	profile *profile.Profile
	runs    []profile.Entry
	open    map[mode.ID]*Play

	shelf    storage.Shelf
	number   int // of the save, on the shelf
	readOnly bool
	network  client.Options
	link     link
	keeper   *keeper
	online   *Online // nil until [App.Attach]
}

// Config says which save to open, and how.
type Config struct {
	// Dir is the data folder. Empty means the player's own.
	Dir string
	// ReadOnly opens the save beside a running game. Every change then fails.
	ReadOnly bool
	// Now replaces the clock, which dates runs and picks the daily.
	Now func() time.Time
	// Nonce replaces the source of fresh nonces, so that a test meets the same runs every time.
	Nonce func() string
	// Network adjusts the calls to a sync server.
	Network client.Options
}

func (c Config) shelf() storage.Shelf {
	root := cmp.Or(c.Dir, storage.DefaultDir())
	if absolute, err := filepath.Abs(root); err == nil { // with no working folder, opening the save says so
		root = absolute
	}
	return storage.Shelf{Root: root}
}

// Open loads the profile and the open runs. It replays only the records that an earlier version could not.
func Open(config Config) (*App, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Nonce == nil {
		config.Nonce = rand.Text
	}
	a := &App{
		rules: assets.Rulebook(), now: config.Now, nonce: config.Nonce,
		shelf: config.shelf(), readOnly: config.ReadOnly, network: config.Network, keeper: &keeper{asked: config.Now()},
	}
	if err := a.openSave(a.shelf.Current()); err != nil {
		return nil, err
	}
	return a, nil
}

// openSave replaces all that the game holds of a save, and does not close the old one.
func (a *App) openSave(number int) (err error) {
	open := storage.Open
	if a.readOnly {
		open = storage.OpenReader
	}
	if a.save, err = open(a.shelf.Dir(number)); err != nil {
		return err
	}
	a.number, a.open, a.link = number, map[mode.ID]*Play{}, storedLink.Load(a, link{})
	if err := a.load(); err != nil {
		return errors.Join(err, a.save.Close())
	}
	return nil
}

func (a *App) load() error {
	if !a.readOnly {
		if err := a.catchUp(); err != nil {
			return err
		}
	}
	folded, entries, err := a.save.Profile(Version)
	if err != nil {
		return err
	}
	a.profile, a.runs = folded, slices.DeleteFunc(entries, func(e profile.Entry) bool { return !e.IsRun() })
	a.profile.Demons() // each slot finds its demon at the first asking, for which the first frame should not wait

	runs, err := a.save.OpenRuns()
	if err != nil {
		return err
	}
	for _, run := range runs {
		if err := a.resume(run); err != nil {
			return fmt.Errorf("the open %s run cannot be resumed: %w", run.Header.Mode, err)
		}
	}
	return nil
}

// Close stops all work in the background, commits any plain choices that are waiting, and releases the save.
func (a *App) Close() error {
	if a.online != nil {
		a.online.close()
	}
	return errors.Join(a.flush(), a.keeper.release(a.save))
}

// flush commits what every open run is holding.
func (a *App) flush() error {
	var failed error
	for _, play := range a.open {
		failed = errors.Join(failed, play.Flush())
	}
	return failed
}

// Profile returns the player's progress. It is for reading.
func (a *App) Profile() *profile.Profile { return a.profile }

// Rules returns the rulebook.
func (a *App) Rules() *record.Rulebook { return a.rules }

// Now returns the time by the game's clock.
func (a *App) Now() time.Time { return a.now() }
