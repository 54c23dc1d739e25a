package descent

import (
	"slices"

	"emberdeep/game/descent/content"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// The quiet verbs, with the fields of [Choice] that each takes.
const (
	DoDoor    mode.Verb = "door"    // Door
	DoRecruit mode.Verb = "recruit" // Demon on offer; optionally its Cell, and the Mark to keep if not all fit
	DoFeed    mode.Verb = "feed"    // Demon eats From; optionally takes its Mark, in place of Drop
	DoForm    mode.Verb = "form"    // Demon takes Form
	DoTake    mode.Verb = "take"    // a room's Ware, with the Demon, From, Mark and Drop that it needs
	DoCall    mode.Verb = "call"    // the collection's demon Record, as a starter
	DoPlace   mode.Verb = "place"   // Demon goes to Cell, or with none to the bench
	DoArrange mode.Verb = "arrange" // automatic placement
	DoRelease mode.Verb = "release" // Demon burns to ash
)

// The verbs that cannot be undone, and the one that undoes.
const (
	DoFight   mode.Verb = "fight"
	DoLeave   mode.Verb = "leave"   // the draft, the spoils or a room
	DoSeal    mode.Verb = "seal"    // Pact
	DoRefuse  mode.Verb = "refuse"  // the pacts on offer
	DoDescend mode.Verb = "descend" // into the next act
	DoExtract mode.Verb = "extract" // optionally with the Demon whose type comes home
	DoRedraw  mode.Verb = "redraw"  // the floor's doors
	DoGiveUp  mode.Verb = "give_up" // after losing to a boss
	DoUndo    mode.Verb = "undo"
)

// Choice is one decision. Doors and wares count from 1.
type Choice struct {
	Do     mode.Verb     `json:"do"`
	Door   int           `json:"door,omitempty"`
	Ware   int           `json:"ware,omitempty"`
	Demon  DemonID       `json:"demon,omitempty"`
	From   DemonID       `json:"from,omitempty"`
	Cell   Place         `json:"cell,omitempty"`
	Mark   content.ID    `json:"mark,omitempty"`
	Drop   content.ID    `json:"drop,omitempty"`
	Form   content.ID    `json:"form,omitempty"`
	Pact   content.ID    `json:"pact,omitempty"`
	Record mode.RecordID `json:"record,omitempty"`
}

// Verb implements [mode.Choice].
func (c Choice) Verb() mode.Verb { return c.Do }

// verb is one row of the table of verbs.
type verb struct {
	name mode.Verb
	in   []Phase // where it is open; nil for every phase
	// quiet verbs touch only the [State].
	quiet      bool
	takes      func(Choice) Choice
	check      func(*Run, Choice, mode.Loadout) error
	do         func(*Run, Choice, mode.Loadout)
	candidates func(*Run, mode.Loadout) []Choice
}

var (
	withOffers  = []Phase{Drafting, Looting, InRoom}
	betweenActs = []Phase{AtStairs, Victorious}
	withTeam    = []Phase{AtDoors, Arranging, Looting, InRoom, Bargaining, AtStairs}
)

// table is in the order in which choices are listed, so that the first one listed moves the run on.
func table() []verb {
	return []verb{
		{name: DoForm, quiet: true, check: (*Run).checkForm, do: (*Run).takeForm, candidates: (*Run).formChoices,
			takes: func(c Choice) Choice { return Choice{Do: c.Do, Demon: c.Demon, Form: c.Form} }},
		{name: DoFight, in: []Phase{Arranging}, check: (*Run).checkFight, do: (*Run).fight},
		{name: DoRecruit, in: withOffers, quiet: true, check: (*Run).checkRecruit, do: (*Run).recruit, candidates: (*Run).recruitChoices,
			takes: func(c Choice) Choice { return Choice{Do: c.Do, Demon: c.Demon, Cell: c.Cell, Mark: c.Mark} }},
		{name: DoLeave, in: withOffers, check: (*Run).checkLeave, do: (*Run).leave},
		{name: DoDoor, in: []Phase{AtDoors, Arranging, InRoom}, quiet: true, check: (*Run).checkDoor, do: (*Run).openDoor, candidates: (*Run).doorChoices,
			takes: func(c Choice) Choice { return Choice{Do: c.Do, Door: c.Door} }},
		{name: DoSeal, in: []Phase{Bargaining}, check: (*Run).checkSeal, do: (*Run).seal, candidates: (*Run).sealChoices,
			takes: func(c Choice) Choice { return Choice{Do: c.Do, Pact: c.Pact} }},
		{name: DoRefuse, in: []Phase{Bargaining}, do: (*Run).refuse},
		{name: DoDescend, in: []Phase{AtStairs}, do: (*Run).descend},
		{name: DoExtract, in: betweenActs, check: (*Run).checkExtract, do: (*Run).extract, candidates: (*Run).extractChoices,
			takes: func(c Choice) Choice { return Choice{Do: c.Do, Demon: c.Demon} }},
		{name: DoFeed, in: withTeam, quiet: true, check: (*Run).checkFeed, do: (*Run).feed, candidates: (*Run).feedChoices,
			takes: func(c Choice) Choice {
				return Choice{Do: c.Do, Demon: c.Demon, From: c.From, Mark: c.Mark, Drop: c.Drop}
			}},
		{name: DoTake, in: []Phase{InRoom}, quiet: true, check: (*Run).checkTake, do: (*Run).take, candidates: (*Run).takeChoices,
			takes: func(c Choice) Choice {
				return Choice{Do: c.Do, Ware: c.Ware, Demon: c.Demon, From: c.From, Mark: c.Mark, Drop: c.Drop}
			}},
		{name: DoCall, in: []Phase{Drafting}, quiet: true, check: (*Run).checkCall, do: (*Run).call, candidates: (*Run).callChoices,
			takes: func(c Choice) Choice { return Choice{Do: c.Do, Record: c.Record} }},
		{name: DoArrange, in: withTeam, quiet: true, do: (*Run).arrange},
		{name: DoPlace, quiet: true, check: (*Run).checkPlace, do: (*Run).place, candidates: (*Run).placeChoices,
			takes: func(c Choice) Choice { return Choice{Do: c.Do, Demon: c.Demon, Cell: c.Cell} }},
		{name: DoRelease, in: withTeam, quiet: true, check: (*Run).checkRelease, do: (*Run).release, candidates: (*Run).releaseChoices,
			takes: func(c Choice) Choice { return Choice{Do: c.Do, Demon: c.Demon} }},
		{name: DoRedraw, in: []Phase{AtDoors, Arranging, InRoom}, check: (*Run).checkRedraw, do: (*Run).redraw},
		{name: DoUndo, check: (*Run).checkUndo, do: (*Run).undo},
		{name: DoGiveUp, in: []Phase{Arranging}, check: (*Run).checkGiveUp, do: (*Run).giveUp},
		{name: mode.Abandon, do: func(r *Run, _ Choice, _ mode.Loadout) { r.end(mode.Abandoned) }},
	}
}

// verbs and verbsByName are set in init, because "undo" itself replays choices through them.
var (
	verbs       modekit.Verbs[*Run, Choice]
	verbsByName = map[mode.Verb]verb{}
)

func init() {
	verbs.Bare = func(name mode.Verb) Choice { return Choice{Do: name} }
	verbs.Open = (*Run).checkOpen
	for _, v := range table() {
		verbsByName[v.name] = v
		verbs.Rows = append(verbs.Rows, modekit.Verb[*Run, Choice]{Name: v.name, Takes: v.takes, Check: v.check, Do: v.do, Candidates: v.candidates})
	}
}

// quietVerbs returns the verbs that reveal nothing.
func quietVerbs() []mode.Verb {
	names := []mode.Verb{DoUndo}
	for _, row := range verbs.Rows {
		if verbsByName[row.Name].quiet {
			names = append(names, row.Name)
		}
	}
	return names
}

func (r *Run) checkOpen(name mode.Verb) error {
	if r.Phase == Over {
		return mode.ErrOver
	}
	if in := verbsByName[name].in; in != nil && !slices.Contains(in, r.Phase) {
		return msg.New("that cannot be done now. The next step is: %s", nextSteps[r.Phase])
	}
	return nil
}

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, loadout mode.Loadout) ([]mode.Event, error) {
	before := r.State
	r.events = nil
	if err := verbs.Apply(r, choice, loadout); err != nil {
		return nil, err
	}
	r.remember(before, choice.(Choice))
	return r.events, nil
}

// Check returns the reason for which [Run.Apply] would refuse a choice, or nil.
func (r *Run) Check(c Choice, loadout mode.Loadout) error { return verbs.Check(r, c, loadout) }

// Choices implements [mode.Run]. Of feeding one teammate to another, it lists only what a benched one can give.
func (r *Run) Choices(loadout mode.Loadout) []mode.Choice { return verbs.Choices(r, loadout) }

// Try returns the state after a quiet choice, or the reason to refuse it. It changes nothing.
func (s *State) Try(c Choice, loadout mode.Loadout) (*State, error) {
	if !verbsByName[c.Do].quiet {
		return nil, msg.New("%.20q cannot be tried out", c.Do)
	}
	trial := &Run{State: *s}
	if err := verbs.Apply(trial, c, loadout); err != nil {
		return nil, err
	}
	return &trial.State, nil
}

// Options returns the open choices of one verb.
func (s *State) Options(name mode.Verb, loadout mode.Loadout) []Choice {
	r, v := &Run{State: *s}, verbsByName[name]
	candidates := []Choice{{Do: name}}
	if v.candidates != nil && r.checkOpen(name) == nil {
		candidates = v.candidates(r, loadout)
	}
	return those(candidates, func(c Choice) bool { return r.Check(c, loadout) == nil })
}
