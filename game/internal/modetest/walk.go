package modetest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"pgregory.net/rapid"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

const (
	maxBursts      = 40
	maxPilotBurst  = 30
	maxWalkChoices = 160
)

// walk is a run that is played by a mix of sense, whim and nonsense, while the camp changes behind it.
type walk struct {
	Suite
	t       *rapid.T
	setup   mode.Setup
	run     mode.Run
	loadout mode.Loadout
	past    []mode.Choice
	after   func(step)
}

// step is one attempt at a choice. err is nil if it was accepted.
type step struct {
	choice  mode.Choice
	loadout mode.Loadout
	events  []mode.Event
	err     error
}

func (s Suite) newWalk(t *rapid.T) *walk {
	number := rapid.Uint32().Draw(t, "seed")
	seed := dice.Hashed(fmt.Sprint(number))
	standard := mode.Setup{Kind: mode.Standard, Seed: seed}
	setups := []mode.Setup{standard, standard, standard, {Kind: mode.Practice, Seed: seed}}
	if s.rules.Info().HasDaily {
		setups = append(setups, mode.Setup{Kind: mode.Daily, Seed: dice.Seed(fmt.Sprintf("2026-03-%02d", 1+number%31))})
	}
	if deepest := s.rules.Info().MaxDepth; deepest > 0 {
		setups = append(setups, mode.Setup{Kind: mode.Standard, Seed: seed, Depth: 1 + int(number%uint32(deepest))})
	}
	for _, options := range s.Options {
		setups = append(setups, mode.Setup{Kind: mode.Practice, Seed: seed, Options: options})
		if s.rules.Info().Ranks(options) {
			setups = append(setups, mode.Setup{Kind: mode.Standard, Seed: seed, Options: options})
		}
	}
	w := &walk{Suite: s, t: t, setup: rapid.SampledFrom(setups).Draw(t, "setup")}
	w.run = s.start(t, w.setup)
	w.loadout = mode.Loadout{Demons: collection(seed), Souls: 30}
	return w
}

// collection is strong enough to go deep, and holds the slots that shallow finds fall into.
func collection(seed dice.Seed) []mode.Owned {
	d := dice.New(seed, "test collection")
	var demons []mode.Owned
	for _, kind := range []demon.Kind{
		{Type: demon.Gnasher, Rarity: demon.Common},
		{Type: demon.Gnasher, Rarity: demon.Uncommon},
		{Type: demon.Gnasher, Rarity: demon.Mythic},
		{Type: demon.NeedleEye, Rarity: demon.Common},
		{Type: demon.Cinderwail, Rarity: demon.Mythic},
		{Type: demon.Babbler, Rarity: demon.Mythic},
	} {
		id := mode.RecordID(fmt.Sprint(kind, " of ", dice.Hashed(string(seed))))
		demons = append(demons, mode.Owned{Demon: kind.Roll(d), Record: id, Origin: id})
	}
	return demons
}

// wander plays the run to its end, and calls after with every attempt.
func (w *walk) wander(after func(step)) {
	w.after = after
	moves := []func(){w.followPilot, w.followPilot, w.takeListed, w.takeListed, w.tryNonsense, w.tryPast, w.changeCamp}
	for range rapid.IntRange(0, maxBursts).Draw(w.t, "bursts") {
		if w.run.Result().Over() || len(w.past) > maxWalkChoices {
			break
		}
		moves[rapid.IntRange(0, len(moves)-1).Draw(w.t, "move")]()
	}
	if !w.run.Result().Over() {
		w.mustTake(w.rules.Abandon())
		if outcome := w.run.Result().Outcome; outcome != mode.Abandoned {
			w.t.Fatalf("abandoning gives the outcome %q", outcome)
		}
	}
}

func (w *walk) try(choice mode.Choice) error {
	st, spent := step{choice: choice, loadout: w.loadout}, w.run.Result().Spent
	st.events, st.err = w.run.Apply(choice, w.loadout)
	w.loadout.Souls -= w.run.Result().Spent - spent
	w.past = append(w.past, choice)
	w.after(st)
	return st.err
}

func (w *walk) mustTake(choice mode.Choice) {
	must(w.t, "choosing "+text(w.t, choice), w.try(choice))
}

func (w *walk) followPilot() {
	pilot := w.pilot(w.t, w.setup.Seed)
	for range rapid.IntRange(1, maxPilotBurst).Draw(w.t, "piloted choices") {
		if !w.run.Result().Over() {
			w.mustTake(pilot.Choose(w.run.View(), w.loadout))
		}
	}
}

// listed draws a verb and then one of its open choices, so that rare verbs get their turn.
func (w *walk) listed() mode.Choice {
	byVerb := map[mode.Verb][]mode.Choice{}
	for _, choice := range w.run.Choices(w.loadout) {
		byVerb[choice.Verb()] = append(byVerb[choice.Verb()], choice)
	}
	if len(byVerb) > 1 {
		delete(byVerb, mode.Abandon)
	}
	choices := byVerb[rapid.SampledFrom(slices.Sorted(maps.Keys(byVerb))).Draw(w.t, "verb")]
	return rapid.SampledFrom(choices).Draw(w.t, "choice")
}

func (w *walk) takeListed() { w.mustTake(w.listed()) }

func (w *walk) tryPast() {
	if len(w.past) > 0 {
		_ = w.try(rapid.SampledFrom(w.past).Draw(w.t, "past choice"))
	}
}

// tryNonsense takes an open choice, and drops one field or gives it a wild value.
func (w *walk) tryNonsense() {
	var fields map[string]any
	must(w.t, "reading a choice", json.Unmarshal([]byte(text(w.t, w.listed())), &fields))
	key := rapid.SampledFrom(slices.Sorted(maps.Keys(fields))).Draw(w.t, "field")
	wild := []any{nil}
	switch fields[key].(type) {
	case float64:
		wild = append(wild, -1, -2, 1, 9, 10, 255, 1000, math.MaxInt32, math.MinInt32)
	case string:
		wild = append(wild, "", "nonsense", "\x00é日")
		for _, choice := range w.past {
			wild = append(wild, choice.Verb())
		}
	}
	fields[key] = rapid.SampledFrom(wild).Draw(w.t, "wild value")
	if choice, err := w.rules.ParseChoice([]byte(text(w.t, fields))); err == nil {
		_ = w.try(choice)
	}
}

// changeCamp is what other modes, training and sync can do while a run is open.
func (w *walk) changeCamp() {
	w.loadout = mode.Loadout{
		Demons: collection(dice.Hashed(fmt.Sprint(len(w.past))))[rapid.IntRange(0, 3).Draw(w.t, "demons gone"):],
		Souls:  rapid.Int64Range(-10, 60).Draw(w.t, "souls"),
	}
}
