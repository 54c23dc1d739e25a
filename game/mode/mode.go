// Package mode is the small interface that every gate of the game implements.
//
// A run is a seed, a loadout and the choices that were accepted. The window,
// the bots and the server all advance it through [Run.Apply].
package mode

import (
	"encoding/json"
	"errors"

	"emberdeep/game/dice"
)

// ID names a mode in saves, files and commands.
type ID string

// Info describes one version of a mode's rules.
type Info struct {
	ID           ID
	Version      int    // a change to any outcome is a new version
	Title        string // as in "The Dungeon"
	ScoreName    string // what the mode's boards count, as in "floors"
	HasDaily     bool
	Achievements []Achievement
}

// Rules is one version of one mode.
type Rules interface {
	Info() Info
	// Start begins a run. It refuses options that the mode does not know.
	Start(Setup) (Run, error)
	// Restore rebuilds a run from its [Run.Snapshot]. It refuses one that could not be played on.
	Restore(snapshot []byte) (Run, error)
	// ParseChoice reads the JSON form of a choice, without judging whether it is open.
	ParseChoice(text []byte) (Choice, error)
}

// Run is a game in progress, or one that has ended.
type Run interface {
	// Apply makes a choice. A refused choice changes nothing, and the error
	// tells the player why.
	Apply(Choice, Loadout) ([]Event, error)
	// Choices lists choices that Apply would accept. It is empty only once the run is over.
	Choices(Loadout) []Choice
	// Result is what the run has come to so far.
	Result() Result
	// Briefing says where the run stands.
	Briefing() Briefing
	// Snapshot is the whole state, as JSON.
	Snapshot() ([]byte, error)
}

// Choice is one decision. Each mode has one comparable struct for them, which
// marshals to JSON. A run refuses a field that the choice's verb does not take.
type Choice interface {
	Verb() Verb
}

// Verb is what a choice does: the "do" of its JSON form.
type Verb string

// Abandon ends a run for no pay. Every mode accepts {"do":"abandon"} while a run is open.
const Abandon Verb = "abandon"

// Event is something that an accepted choice caused. It marshals to a JSON object.
type Event interface {
	// EventName is in lower case, with _ between words. A run's last event is "ended".
	EventName() string
}

// Briefing is a run's place, in words for the player.
type Briefing struct {
	Chapter string // as in "Floor 3"; a replay can be entered wherever this changes
	Next    string // the next step, as in "Seal a pact"
	Stake   Payout // what leaving safely now would pay: nothing in practice, or once the run is over
}

// Kind is how a run counts.
type Kind string

// The kinds of run.
const (
	Standard Kind = "standard" // pays, and draws on the camp
	Daily    Kind = "daily"    // pays once a day; everyone starts alike
	Practice Kind = "practice" // pays nothing and costs nothing
)

// Setup is what a run starts from.
type Setup struct {
	Kind Kind      `json:"kind"`
	Seed dice.Seed `json:"seed"`
	// Options are the mode's own settings. A run that has any is practice.
	Options json.RawMessage `json:"options,omitempty"`
}

// ErrOver refuses any choice in a run that has ended.
var ErrOver = errors.New("the run is over")
