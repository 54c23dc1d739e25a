// Package playing is the game as it is played: the profile, the open runs, the camp and the history.
// It takes a choice, applies it, commits it, and only then hands back what there is to show.
package playing

import (
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"emberdeep/app/internal/release"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// Game is one player's progress in one save at a time. Use it from one goroutine.
type Game struct {
	rules *record.Rulebook
	now   func() time.Time
	nonce func() string

	onCommit []func()
	onRecord []func(profile.Entry)

	loadedSave
}

// loadedSave is all that a game holds of its save.
type loadedSave struct {
	save    store
	profile *profile.Profile
	runs    []profile.Entry
	open    map[mode.ID]*Play
}

// New returns a game that has yet to [Game.Load] a save. A nil clock or source of nonces means the real one.
func New(rules *record.Rulebook, now func() time.Time, nonce func() string) *Game {
	if now == nil {
		now = time.Now
	}
	if nonce == nil {
		nonce = rand.Text
	}
	return &Game{rules: rules, now: now, nonce: nonce}
}

// Load reads a save's profile and open runs in place of any earlier save's, whose every [Play] is then void.
// It replays only the records that an earlier version could not. If it fails, the game stays as it was.
func (g *Game) Load(save *storage.Save) error {
	old := g.loadedSave
	g.loadedSave = loadedSave{save: save, open: map[mode.ID]*Play{}}
	err := g.read(save)
	if err != nil {
		g.loadedSave = old
	}
	return err
}

func (g *Game) read(save *storage.Save) error {
	if save.Writable() {
		if err := g.replayUnread(save); err != nil {
			return err
		}
	}
	folded, entries, err := save.Profile(release.Version)
	if err != nil {
		return err
	}
	g.profile, g.runs = folded, slices.DeleteFunc(entries, func(e profile.Entry) bool { return !e.IsRun() })
	g.profile.Demons() // each slot finds its demon at the first asking, for which the first frame should not wait

	runs, err := save.OpenRuns()
	if err != nil {
		return err
	}
	for _, run := range runs {
		if err := g.resume(run); err != nil {
			return msg.New("the open %s run cannot be resumed: %s", run.Header.Mode, err)
		}
	}
	return nil
}

// Flush commits the plain choices that every open run is holding.
func (g *Game) Flush() error {
	var failed error
	for _, play := range g.open {
		failed = errors.Join(failed, play.Flush())
	}
	return failed
}

// OnCommit adds a function that is called after each commit of a run's choices.
func (g *Game) OnCommit(observe func()) { g.onCommit = append(g.onCommit, observe) }

// OnRecord adds a function that is called after each record that was made or imported on this machine.
func (g *Game) OnRecord(observe func(profile.Entry)) { g.onRecord = append(g.onRecord, observe) }

// Profile returns the player's progress. It is for reading.
func (g *Game) Profile() *profile.Profile { return g.profile }

// Rules returns the rulebook.
func (g *Game) Rules() *record.Rulebook { return g.rules }

// Now returns the time by the game's clock.
func (g *Game) Now() time.Time { return g.now() }
