// Package app opens a data folder and joins the parts of the running game.
//
// Each part has one job, and imports point one way: online → saves → playing, and packs stands alone.
package app

import (
	"time"

	"emberdeep/app/internal/release"
	"emberdeep/app/online"
	"emberdeep/app/packs"
	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/assets"
	"emberdeep/sync/client"
)

// Version is the version of the game's programs.
const Version = release.Version

// App is one player's game. Its parts stay the same objects when another save is chosen. Use it from one goroutine.
type App struct {
	*playing.Game
	Saves *saves.Folder
	Packs *packs.Library
	Link  *online.Link
	// Online is nil until [App.GoOnline].
	Online *online.Client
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

// Open opens the data folder's current save. If it fails with [saves.ErrDamaged], [PlanRecovery] is the way on.
func Open(config Config) (*App, error) {
	game := playing.New(assets.Rulebook(), config.Now, config.Nonce)
	folder, err := saves.Open(config.Dir, config.ReadOnly, game)
	if err != nil {
		return nil, err
	}
	return &App{Game: game, Saves: folder, Packs: packs.NewLibrary(folder.Save), Link: online.NewLink(game, folder, config.Network)}, nil
}

// PlanRecovery finds the newest good backup of the save that [Open] would open. It changes nothing.
func PlanRecovery(config Config) saves.Recovery {
	return saves.PlanRecovery(config.Dir, assets.Rulebook())
}

// Recover carries out a plan of [PlanRecovery], and opens the result.
func Recover(config Config, plan saves.Recovery) (*App, saves.Recovered, error) {
	done, err := plan.Apply()
	if err != nil {
		return nil, done, err
	}
	game, err := Open(config)
	return game, done, err
}

// GoOnline starts to sync in the background, if the player has signed in to a server. Call it once.
func (a *App) GoOnline(loop online.Loop) *online.Client {
	a.Online = online.Start(a.Link, loop)
	return a.Online
}

// UseSave goes over to another save, now and at later starts. Every [playing.Play] of
// the old one is then void. If it fails, the game stays where it was.
func (a *App) UseSave(number int) error {
	if a.Online != nil {
		return a.Online.UseSave(number)
	}
	return a.Link.UseSave(number)
}

// Close stops all work in the background, commits any plain choices that are waiting, and releases the save.
func (a *App) Close() error {
	if a.Online != nil {
		a.Online.Close()
	}
	return a.Saves.Close()
}
