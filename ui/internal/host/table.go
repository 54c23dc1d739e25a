package host

import (
	"time"

	"emberdeep/app"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
)

// Table is the run that a screen shows: one being played, or a replay.
type Table struct {
	host   *Host
	source interface {
		Run() mode.Run
		Loadout() mode.Loadout
	}
	play   *app.Play // nil in a replay
	ending ending
	// flushing means that a commit of plain choices is on its way.
	flushing bool
}

// flushDelay is how long a plain choice may wait to be committed.
const flushDelay = 750 * time.Millisecond

// Viewing returns the table of a replay.
func (h *Host) Viewing(reel *replay.Reel) *Table { return &Table{host: h, source: reel} }

// Run returns the state, for reading. Ask again after each choice.
func (t *Table) Run() mode.Run { return t.source.Run() }

// Loadout returns what the camp can lend to the run.
func (t *Table) Loadout() mode.Loadout { return t.source.Loadout() }

// Live reports whether the run is being played rather than watched.
func (t *Table) Live() bool { return t.play != nil }

// Choose makes a choice and, once it is committed, shows its events on the
// screen. If it does not happen, the player is told why. A plain choice is
// shown at once, and committed within a second.
func (t *Table) Choose(screen RunScreen, choice mode.Choice) bool {
	if !t.Live() {
		return false
	}
	profile := t.host.App.Profile()
	xp, souls := profile.XP(), profile.Souls()
	events, err := t.play.Choose(choice)
	if t.host.Refuse(err) {
		return false
	}
	t.ending = ending{xpBefore: xp, xp: profile.XP() - xp, souls: profile.Souls() - souls}
	if t.play.Unsaved() && !t.flushing {
		t.flushing = true
		t.host.After(flushDelay, func() {
			t.flushing = false
			t.host.Refuse(t.play.Flush())
		})
	}
	screen.Show(events)
	return true
}

// Leave commits the plain choices that are waiting, and goes back to the camp.
func (t *Table) Leave() {
	if t.Live() {
		t.host.Refuse(t.play.Flush())
	}
	t.host.Camp()
}

// AskToAbandon makes the mode's abandoning choice, if the player confirms it.
func (t *Table) AskToAbandon(screen RunScreen, abandon mode.Choice) {
	t.host.askToAbandon(t.Run(), func() { t.Choose(screen, abandon) })
}
