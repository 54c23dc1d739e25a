package descent

import (
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Run is a descent in progress, or one that has ended.
type Run struct {
	State `json:"state"`
	Seed  dice.Seed     `json:"seed"`
	Mod   content.Files `json:"mod,omitempty"`

	// Since is the quiet choices that can be undone, and Checkpoint the state before them.
	Since      []Choice `json:"since,omitempty"`
	Checkpoint *State   `json:"checkpoint,omitempty"`
	// BeforeFight is the state in which the last battle began. BeforeSpoils is the state in which
	// the last spoils before that battle were offered.
	BeforeFight  *State `json:"before_fight,omitempty"`
	BeforeSpoils *State `json:"before_spoils,omitempty"`
	LatestSpoils *State `json:"latest_spoils,omitempty"`

	Outcome mode.Outcome `json:"outcome,omitempty"`
	Haul    mode.Payout  `json:"haul,omitzero"`
	Used    []mode.Owned `json:"used,omitempty"`
	Tallies mode.Tallies `json:"tallies,omitempty"`

	events []mode.Event
}

const dailyOmens = 2

func newRun(set *content.Set, setup mode.Setup, mod content.Files) *Run {
	r := &Run{
		State: State{Set: set, Kind: setup.Kind, Depth: setup.Depth, Phase: Drafting, Floor: 1, Lives: MaxLives},
		Seed:  setup.Seed, Mod: mod, Tallies: mode.Tallies{},
	}
	d := dice.New(r.Seed, "descent draft")
	if r.Kind == mode.Daily {
		for _, omen := range draw(d, set.Omens, dailyOmens) {
			r.Omens = append(r.Omens, omen.ID)
		}
	}
	r.offerDraft(d)
	r.beginAct()
	return r
}

// Result implements [mode.Run].
func (r *Run) Result() mode.Result {
	return mode.Result{
		Outcome: r.Outcome, Score: r.Score(), Payout: modekit.Payout(r.Kind, r.Outcome, r.Haul),
		Beaten: r.beaten(), Tallies: r.Tallies, Used: r.Used, KeepsStronger: true,
	}
}

// Briefing implements [mode.Run].
func (r *Run) Briefing() mode.Briefing {
	chapter := mode.Chapter{ID: r.Floor, Title: msg.New("Floor %d", r.Floor)}
	if r.Phase == Drafting {
		chapter = mode.Chapter{Title: msg.New("The draft")}
	}
	return mode.Briefing{Chapter: chapter, Next: msg.New(nextSteps[r.Phase]), Stake: modekit.Stake(r.Kind, r.Outcome, r.Stake())}
}

var nextSteps = map[Phase]msg.Text{
	Drafting:   "Draft two demons",
	AtDoors:    "Choose a door",
	Arranging:  "Arrange the team and fight",
	Looting:    "Take the spoils",
	InRoom:     "Take what the room offers",
	Bargaining: "Seal a pact",
	AtStairs:   "Extract, or go deeper",
	Victorious: "Carry the Ember home",
}

func (r *Run) emit(event mode.Event) { r.events = append(r.events, event) }

// draw returns up to n different items, in a random order.
func draw[T any](d *dice.Stream, items []T, n int) []T {
	drawn := append([]T(nil), items...)
	n = min(n, len(drawn))
	for i := range n {
		j := d.Between(int64(i), int64(len(drawn)-1))
		drawn[i], drawn[j] = drawn[j], drawn[i]
	}
	return drawn[:n]
}

// those returns the items that pass a test.
func those[T any](items []T, test func(T) bool) []T {
	passed := make([]T, 0, len(items))
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		}
	}
	return passed
}
