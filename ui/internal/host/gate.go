package host

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/kit"
)

// Gate is a mode's face in the window. The camp, the history and the replay
// viewer know the modes only through it.
type Gate interface {
	Mode() mode.ID
	Facade() Facade
	// Actions are the mode's keys, for the settings to list.
	Actions() []kit.Action
	// SetOut begins a standard run, after any screen on which to choose how.
	SetOut(*Host)
	// Screen returns the screen of a run that is being played or watched.
	Screen(*Host, *Table) RunScreen
	// Summary draws a finished run in a box of about 420 × 330.
	Summary(f *kit.Frame, box kit.Rect, final mode.Run)
}

// Facade is how a gate stands in the camp.
type Facade struct {
	Art   art.GateName
	Box   kit.Rect
	Icon  art.IconName
	Pitch string // one sentence on what lies behind it
	// Guide is the mode's rules in brief, for the codex: at most six topics.
	Guide []Topic
}

// Topic is a paragraph of the codex.
type Topic struct {
	Icon        art.IconName
	Title, Text string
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
