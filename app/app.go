// Package app is the running game. It takes a choice, applies it, commits it,
// and only then hands back what there is to show.
package app

import (
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"emberdeep/assets"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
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
}

// Open loads the profile and the open runs. It replays nothing.
func Open(config Config) (*App, error) {
	if config.Dir == "" {
		config.Dir = storage.DefaultDir()
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Nonce == nil {
		config.Nonce = rand.Text
	}
	open := storage.Open
	if config.ReadOnly {
		open = storage.OpenReader
	}
	save, err := open(config.Dir)
	if err != nil {
		return nil, err
	}

	a := &App{save: save, rules: assets.Rulebook(), now: config.Now, nonce: config.Nonce, open: map[mode.ID]*Play{}}
	if err := a.load(); err != nil {
		return nil, errors.Join(err, save.Close())
	}
	return a, nil
}

func (a *App) load() error {
	entries, err := a.save.Entries()
	if err != nil {
		return err
	}
	a.profile = profile.New()
	for _, entry := range entries {
		a.count(entry)
	}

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

// count adds a committed entry to the profile and the history.
func (a *App) count(entry profile.Entry) {
	if a.profile.Has(entry.ID) {
		return
	}
	a.profile.Add(entry)
	if entry.IsRun() {
		entry.Tallies = nil // the profile has counted them, and they are the bulk of an entry
		a.runs = append(a.runs, entry)
	}
}

// Close releases the save. Everything has been committed already.
func (a *App) Close() error { return a.save.Close() }

// Profile returns the player's progress. It is for reading.
func (a *App) Profile() *profile.Profile { return a.profile }

// Rules returns the rulebook.
func (a *App) Rules() *record.Rulebook { return a.rules }

// Now returns the time by the game's clock.
func (a *App) Now() time.Time { return a.now() }
