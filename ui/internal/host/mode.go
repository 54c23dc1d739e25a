package host

import (
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/ui/internal/kit"
)

// Gate is an arch in the camp, and the modes behind it, the foremost first. The camp decides where it stands.
type Gate struct {
	ID    kit.ID
	Name  msg.Text
	Art   art.GateName
	Modes []Mode
}

// Gates are the camp's gates, the main one first.
type Gates []Gate

// Modes returns the modes of all the gates, the main game first.
func (gates Gates) Modes() (all []Mode) {
	for _, gate := range gates {
		all = append(all, gate.Modes...)
	}
	return all
}

// Mode finds a mode.
func (gates Gates) Mode(id mode.ID) (Mode, bool) {
	for _, m := range gates.Modes() {
		if m.ID() == id {
			return m, true
		}
	}
	return nil, false
}

// ModeName returns what the window calls a mode.
func (gates Gates) ModeName(id mode.ID) msg.Words {
	if m, found := gates.Mode(id); found {
		return m.Facade().Name
	}
	return msg.Verbatim(id)
}

// Mode is a mode's face in the window. The camp, the history and the replay
// viewer know the modes only through it.
type Mode interface {
	ID() mode.ID
	Facade() Facade
	// Actions are the mode's keys, for the settings to list.
	Actions() []kit.Action
	// StartRun begins a standard run, after any screen on which to choose how.
	StartRun(*Host)
	// Screen returns the screen of a run that is being played or watched.
	Screen(*Session) RunScreen
	// Summary draws a finished run in a box of about 420 × 330.
	Summary(f *kit.Frame, box kit.Rect, final mode.Run)
}

// Facade is how a mode is offered.
type Facade struct {
	Name  msg.Text
	Icon  art.IconName
	Pitch msg.Text // one sentence on what it is
	// Guide is the mode's rules in brief, for the codex: at most eight topics.
	Guide []Topic
	// Codex, if set, returns the mode's other pages of the codex. It is called each time that opens.
	Codex func(Records) []CodexPage
}

// Topic is a paragraph of the codex.
type Topic struct {
	Icon        art.IconName
	Title, Text msg.Words
}

// CodexPage is a page of a mode's section of the codex.
type CodexPage struct {
	Title msg.Text
	// Draw fills a box of about 1250 × 550.
	Draw func(f *kit.Frame, box kit.Rect)
}

// Records is what a screen may read of the player's past.
type Records interface {
	Rules() *record.Rulebook
	Profile() *profile.Profile
	History(playing.Query) []profile.Entry
	Final(mode.RecordID) (mode.Run, error)
}

// RunScreen draws a run from its state and its events. It takes its time from
// [kit.Frame.Elapsed] alone, so that a replay can pause and hurry it.
type RunScreen interface {
	kit.Screen
	// Show takes the events of a choice that has just been made.
	Show([]mode.Event)
	// Busy reports whether those are still being shown, so that a replay waits.
	Busy() bool
}

// Paced is a [RunScreen] that says how long a replay should rest after the last choice shown.
type Paced interface {
	Pace() time.Duration
}
