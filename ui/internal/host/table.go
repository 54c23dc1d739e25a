package host

import (
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/kit"
)

// Table is the run that a screen shows: one being played, or a replay.
type Table struct {
	Window *Window
	source interface {
		Run() mode.Run
		Loadout() mode.Loadout
	}
	kind mode.Kind

	// The rest is unset in a replay.
	host    *Host
	play    liveRun
	saved   *playing.Play // play, unless it is ranked
	ranked  *rankedTable
	screen  RunScreen
	gains   gains
	honours *honours // once the ending has been shown
	// flushing means that a commit of plain choices is on its way.
	flushing bool
	// warned means that the player knows that the run is nearly too long.
	warned bool
}

// liveRun is a run of the save, or a ranked daily on a server.
type liveRun interface {
	Header() record.Header
	Rules() mode.Rules
	Finished() (profile.Entry, bool)
}

// flushDelay is how long a plain choice may wait to be committed.
const flushDelay = 750 * time.Millisecond

// Viewing returns the table of a replay.
func (w *Window) Viewing(playback *replay.Playback) *Table {
	return &Table{Window: w, source: playback, kind: playback.File().Kind}
}

// Run returns the state, for reading. Ask again after each choice.
func (t *Table) Run() mode.Run { return t.source.Run() }

// Loadout returns what the camp can lend to the run.
func (t *Table) Loadout() mode.Loadout { return t.source.Loadout() }

// Live reports whether the run is being played rather than watched.
func (t *Table) Live() bool { return t.play != nil }

// Records returns the player's past. Only a [Table.Live] run has it.
func (t *Table) Records() Records { return t.host.App }

// Speed returns the battle speed. It is 1 in a replay, whose viewer hurries time itself.
func (t *Table) Speed() float32 {
	if !t.Live() {
		return 1
	}
	return t.Window.settings.BattleSpeed
}

// Choose makes a choice and, once it is committed, shows its events on the
// screen. If it does not happen, the player is told why. A plain choice is
// shown at once, and committed within a second. In a ranked daily the events
// of a choice that is not quiet are shown later, when the server has it.
func (t *Table) Choose(choice mode.Choice) bool {
	if !t.Live() {
		return false
	}
	if t.ranked != nil {
		return t.ranked.choose(choice)
	}
	before := t.host.earnings()
	events, err := t.saved.Choose(choice)
	if t.host.Refuse(err) {
		return false
	}
	t.countGains(before)
	if t.saved.Unsaved() && !t.flushing {
		t.flushing = true
		t.host.After(flushDelay, func() {
			t.flushing = false
			t.host.Refuse(t.saved.Flush())
		})
	}
	if t.saved.NearlyTooLong() && !t.warned {
		t.warned = true
		t.host.Announce(art.IconWarning, kit.Gold, playing.NearlyTooLongWarning)
	}
	t.screen.Show(events)
	return true
}

// Leave commits the plain choices that are waiting, and goes back to the camp.
func (t *Table) Leave() {
	if t.ranked != nil {
		t.ranked.play.Leave()
	} else if t.Live() {
		t.host.Refuse(t.saved.Flush())
	}
	t.Window.Camp()
}

// AskToAbandon makes the mode's abandoning choice, if the player confirms it.
func (t *Table) AskToAbandon() {
	if t.ranked != nil {
		t.ranked.askToAbandon()
		return
	}
	t.host.askToAbandon(t.Run(), func() { t.Choose(t.play.Rules().Abandon()) })
}

// DrawTopBar draws a run's title, its ways out and its kind, and returns the room at the right.
func (t *Table) DrawTopBar(f *kit.Frame, title kit.Words) kit.Rect {
	room := f.TopBar(title, msg.Text("Camp"), t.Leave).Inset(0, 10)
	left := kit.R(12, 9, 428, 34)
	if back, drawn := f.BoxOf("back"); drawn && t.Live() {
		left = left.After(back.W + 6)
	}
	row := f.Row(left, 10)
	if t.Live() {
		row.Button(kit.Button{ID: "abandon", Label: msg.Text("Abandon"), Look: kit.Quiet, OnPress: t.AskToAbandon})
	}
	if t.ranked != nil {
		row.Chip(26, "", msg.Text("Ranked"), kit.Gold)
	} else if t.kind != mode.Standard {
		row.Chip(26, "", msg.Capital(t.kind), kit.Frost)
	}
	return room
}
