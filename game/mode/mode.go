// Package mode is the small interface that every gate of the game implements.
//
// A run is a seed, a loadout and the choices that were accepted. The window,
// the bots and the server all advance it through [Run.Apply].
package mode

import (
	"encoding/json"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// ID names a mode in saves, files and commands.
type ID string

// Info describes one version of a mode's rules.
type Info struct {
	ID      ID
	Version int      // a change to any outcome is a new version
	Title   msg.Text // as in "The Dungeon"
	// ScoreName is what the mode's boards count, as in "floors", and Score words a number of them.
	ScoreName msg.Text
	Score     func(int64) msg.Message
	// Win is the outcome that counts as winning a run.
	Win Outcome
	// MaxDepth is the highest [Setup].Depth. A mode that has depths is won by [Victory].
	MaxDepth     int
	HasDaily     bool
	Variants     []VariantInfo
	Achievements []Achievement
	// Quiet lists the verbs that reveal nothing: they draw no dice, settle no fight and never end a run.
	// A ranked daily shows their results at once, and any other's only when the server has the choice.
	Quiet []Verb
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
	// Abandon returns the mode's choice with the verb [Abandon].
	Abandon() Choice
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
	// View is what the player can see of the run.
	View() View
	// Snapshot is the whole state, as JSON.
	Snapshot() ([]byte, error)
}

// View is a run without its seed, or anything else that is hidden from its player.
// It is all that a bot gets. It is for reading, and holds until the run's next choice.
type View interface {
	json.Marshaler
	// Choices is [Run.Choices].
	Choices(Loadout) []Choice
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

// Secretive is implemented by an [Event] that holds something which a [View] would leave out.
type Secretive interface {
	// Public returns the event without that.
	Public() Event
}

// Public returns an event as the player of an open run may know it.
func Public(event Event) Event {
	if secretive, is := event.(Secretive); is {
		return secretive.Public()
	}
	return event
}

// Briefing is a run's place, in words for the player.
type Briefing struct {
	Chapter Chapter
	Next    msg.Message // the next step, as in "Seal a pact"
	Stake   Payout      // what leaving safely now would pay: nothing in practice, or once the run is over
}

// Chapter is a stretch of a run. A replay can be entered wherever the ID changes.
type Chapter struct {
	ID    int
	Title msg.Message // as in "Floor 3"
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
	// Depth is how hard the run is, from 0 to [Info].MaxDepth. Each depth has a board of its own.
	// A standard run needs a [Victory] at the depth before, and a daily is at 0.
	Depth int `json:"depth,omitempty"`
	// Options are the mode's own settings, or a mod's content. A run that has any is practice, unless they are a [Variant]'s.
	Options json.RawMessage `json:"options,omitempty"`
	// Dice are set in a ranked daily, whose Seed only names its day. The rules are started with them as the seed.
	Dice dice.Revealed `json:"dice,omitempty"`
}

// ErrOver refuses any choice in a run that has ended.
var ErrOver error = msg.New("the run is over")
