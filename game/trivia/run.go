package trivia

import (
	"maps"

	"emberdeep/game/dice"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Run is the state of one game. Read its fields freely; change it only through Apply.
type Run struct {
	Kind    mode.Kind `json:"kind"`
	Seed    dice.Seed `json:"seed"`
	Options Options   `json:"options,omitzero"`

	Phase   Phase    `json:"phase"`
	Round   int      `json:"round"` // 0 while classes are chosen
	Players []Player `json:"players"`
	Turn    int      `json:"turn"`            // an index of Players; after an escape, the winner's
	Board   []Space  `json:"board,omitempty"` // space n is Board[n-1]

	// What is on show, each only in its own phases and in a run that ended there.
	Question *Posed `json:"question,omitempty"`
	Room     *Room  `json:"room,omitempty"`
	Boon     Boon   `json:"boon,omitempty"`
	Trial    *Trial `json:"trial,omitempty"`
	Dice     []int  `json:"dice,omitempty"` // this turn's latest roll, after curses
	Used     Power  `json:"used,omitempty"` // in this phase
	Offer    *Offer `json:"offer,omitempty"`
	Wager    Wager  `json:"wager,omitzero"` // on the question on show
	// Thieves are the players who may yet steal the open question, in the order of their chances.
	Thieves []int `json:"thieves,omitempty"`
	// Encore counts the questions asked after Classic's last round.
	Encore int64 `json:"encore,omitempty"`

	// Counts of what has been drawn, which key the dice.
	Draws int64 `json:"draws,omitempty"`
	Rooms int64 `json:"rooms,omitempty"`
	Rolls int64 `json:"rolls,omitempty"`
	Drawn []int `json:"drawn,omitempty"` // indexes of the questions asked, in order

	// Log is every answer so far. Version 1 keeps none.
	Log []Attempt `json:"log,omitempty"`

	Outcome mode.Outcome `json:"outcome,omitempty"`
	Tallies mode.Tallies `json:"tallies,omitempty"`

	edition edition
	own     []Question   // the deck, unless that is the whole bank
	ownSize int          // its length, which a [View] keeps
	events  []mode.Event // of the choice being applied
}

// Phase is what a run is waiting for.
type Phase string

// The phases. Answered, Sprung and Gifted show a result until [DoNext], so that
// no question is drawn before it is shown.
const (
	Choosing Phase = "choosing" // a class
	Rolling  Phase = "rolling"
	Steering Phase = "steering" // one of two dice
	Facing   Phase = "facing"   // the guardian, for another try
	Wagering Phase = "wagering"
	Asking   Phase = "asking"
	Stealing Phase = "stealing" // a missed question is open to [Run.Seat]
	Answered Phase = "answered"
	Trapped  Phase = "trapped"
	Sprung   Phase = "sprung"
	Gifted   Phase = "gifted"
	Over     Phase = "over"
)

var nextSteps = map[Phase]msg.Text{
	Choosing: "Choose a class",
	Rolling:  "Roll the die",
	Steering: "Choose a die",
	Facing:   "Face the guardian",
	Wagering: "Choose a wager",
	Asking:   "Answer the question",
	Stealing: "Steal the question or pass",
	Answered: "Go on",
	Trapped:  "Pick an item",
	Sprung:   "Go on",
	Gifted:   "Go on",
	Over:     "",
}

// Player returns the player whose turn it is.
func (r *Run) Player() *Player { return &r.Players[r.Turn] }

// Result implements [mode.Run]. Its score is the winner's, or else the best.
func (r *Run) Result() mode.Result {
	result := mode.Result{
		Outcome: r.Outcome, Score: r.Player().Score, Payout: modekit.Payout(r.Kind, r.Outcome, r.earned()),
		Tallies: maps.Clone(r.Tallies),
	}
	if r.Kind == mode.Standard && r.Options.Expedition {
		result.Variant = LoneExpedition
	}
	if r.Outcome != Escaped {
		for _, p := range r.Players {
			result.Score = max(result.Score, p.Score)
		}
	}
	return result
}

// Briefing implements [mode.Run].
func (r *Run) Briefing() mode.Briefing {
	round := max(r.Round, 1)
	return mode.Briefing{
		Chapter: mode.Chapter{ID: round, Title: msg.New("Round %d", round)}, Next: msg.New(nextSteps[r.Phase]),
		Stake: modekit.Stake(r.Kind, r.Outcome, r.earned()),
	}
}

func (r *Run) stream(purpose string, index int64) *dice.Stream {
	return dice.New(r.Seed, "trivia "+purpose, index)
}

func (r *Run) emit(event mode.Event) { r.events = append(r.events, event) }
