// Package modetest holds any mode to the promises of [mode.Rules] and [mode.Run].
//
//	func TestConformance(t *testing.T) { modetest.Suite{Versions: dungeon.Versions(), Bots: dungeonbot.All()}.Run(t) }
package modetest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Suite is the conformance test of one mode.
type Suite struct {
	// Versions are the mode's rules, oldest first.
	Versions []mode.Rules
	Bots     bot.List
	// MainRanking is set for the one mode that reports a [mode.Result].MainScore.
	MainRanking bool
	// Options are settings to try in practice runs, besides none.
	Options []json.RawMessage
	// Pilot names the bot that carries the random walks deep into a run. Empty means the default.
	Pilot string

	rules mode.Rules // the version under test
}

// Run checks every property of every version, each as a subtest.
func (s Suite) Run(t *testing.T) {
	t.Helper()
	for _, s.rules = range s.Versions {
		t.Run(fmt.Sprint("version ", s.rules.Info().Version), s.runVersion)
	}
}

func (s Suite) runVersion(t *testing.T) {
	check := func(name string, property func(*rapid.T)) { t.Run(name, rapid.MakeCheck(property)) }
	check("a refused choice changes nothing", s.refusalsChangeNothing)
	check("a run reloaded after every choice ends as its twin does", s.reloadedTwinAgrees)
	check("every listed choice is accepted", s.listedChoicesAreAccepted)
	check("a replay lent only what was used and spent gives the same", s.replayAgrees)
	check("a result keeps to its kind of run", s.resultsKeepToTheirKind)
	check("a view lists the same choices, and nothing public tells the seed", s.viewsHideTheSeed)
	check("an ended run refuses everything", s.theEndIsFinal)
	t.Run("every bot finishes", s.botsFinish)
	t.Run("a malformed choice is refused", s.malformedChoicesAreRefused)
	t.Run("unknown options and empty snapshots are refused", s.badInputIsRefused)
}

func (s Suite) refusalsChangeNothing(t *rapid.T) {
	w := s.newWalk(t)
	before := stateOf(t, w.run)
	w.wander(func(st step) {
		after := stateOf(t, w.run)
		if st.err != nil && (after != before || len(st.events) > 0) {
			t.Fatalf("%+v was refused (%v), but it changed\n%s\nto\n%s", st.choice, st.err, before, after)
		}
		before = after
	})
}

func (s Suite) reloadedTwinAgrees(t *rapid.T) {
	w := s.newWalk(t)
	twin := s.start(t, w.setup)
	w.wander(func(st step) {
		twin = s.reload(t, twin)
		events, err := twin.Apply(st.choice, st.loadout)
		if (err == nil) != (st.err == nil) || text(t, events) != text(t, st.events) {
			t.Fatalf("%+v gave %s (%v), but after a reload %s (%v)", st.choice, text(t, st.events), st.err, text(t, events), err)
		}
		mustAgree(t, twin, w.run)
	})
}

func (s Suite) listedChoicesAreAccepted(t *rapid.T) {
	w := s.newWalk(t)
	w.wander(func(step) {
		choices := w.run.Choices(w.loadout)
		if over := w.run.Result().Over(); over != (len(choices) == 0) {
			t.Fatalf("%d choices are listed, and over is %v", len(choices), over)
		}
		// Trying them all at every step would leave no time for long walks.
		if rapid.IntRange(0, 24).Draw(t, "try them all") != 12 {
			return
		}
		for _, choice := range choices {
			if parsed := s.parse(t, text(t, choice)); parsed != choice {
				t.Fatalf("%+v reads back as %+v", choice, parsed)
			}
			if _, err := s.reload(t, w.run).Apply(choice, w.loadout); err != nil {
				t.Fatalf("%+v is listed, but refused: %v", choice, err)
			}
		}
	})
}

func (s Suite) replayAgrees(t *rapid.T) {
	w := s.newWalk(t)
	var actions []string
	w.wander(func(st step) {
		if st.err == nil {
			actions = append(actions, text(t, st.choice))
		}
	})
	result, replayed := w.run.Result(), s.start(t, w.setup)
	for _, action := range actions {
		lent := mode.Loadout{Demons: result.Used, Souls: result.Spent - replayed.Result().Spent}
		if _, err := replayed.Apply(s.parse(t, action), lent); err != nil {
			t.Fatalf("the replay refuses %s: %v", action, err)
		}
	}
	mustAgree(t, replayed, w.run)
}

var eventName = regexp.MustCompile(`^[a-z]+(_[a-z]+)*$`)

func (s Suite) resultsKeepToTheirKind(t *rapid.T) {
	w := s.newWalk(t)
	var spent int64
	w.wander(func(st step) {
		result := w.run.Result()
		unpaid := !result.Over() || result.Outcome == mode.Abandoned || w.setup.Kind == mode.Practice
		switch saved := result.Payout.Demon; {
		case unpaid && result.Payout != mode.Payout{}:
			t.Fatalf("a %s run with outcome %q pays %+v", w.setup.Kind, result.Outcome, result.Payout)
		case (result.Over() || w.setup.Kind == mode.Practice) && w.run.Briefing().Stake != mode.Payout{}:
			t.Fatalf("a %s run with outcome %q has %+v at stake", w.setup.Kind, result.Outcome, w.run.Briefing().Stake)
		case st.err == nil && result.Over() && st.events[len(st.events)-1].EventName() != "ended":
			t.Fatalf("the last event is a %T", st.events[len(st.events)-1])
		case result.Payout.XP < 0 || result.Payout.Souls < 0 || saved != nil && !saved.Valid():
			t.Fatalf("the payout %s cannot be", text(t, result.Payout))
		case w.setup.Kind != mode.Standard && (result.Spent != 0 || len(result.Used) > 0):
			t.Fatalf("a %s run draws on the camp: %+v", w.setup.Kind, result)
		case result.MainScore != 0 && !s.MainRanking:
			t.Fatalf("the run counts for %d in the main ranking", result.MainScore)
		case result.Spent < spent || result.Spent-spent > max(0, st.loadout.Souls):
			t.Fatalf("spending went from %d to %d, with %d Souls lent", spent, result.Spent, st.loadout.Souls)
		}
		spent = result.Spent
		for _, event := range st.events {
			if !eventName.MatchString(event.EventName()) || text(t, event)[0] != '{' {
				t.Fatalf("%T is not a named JSON object", event)
			}
		}
	})
}

func (s Suite) viewsHideTheSeed(t *rapid.T) {
	w := s.newWalk(t)
	w.wander(func(st step) {
		before, view := stateOf(t, w.run), w.run.View()
		public := []any{view}
		for _, event := range st.events {
			public = append(public, mode.Public(event))
		}
		switch shown := text(t, public); {
		case !w.run.Result().Over() && strings.Contains(shown, string(w.setup.Seed)):
			t.Fatalf("the seed is in %s", shown)
		case !slices.Equal(view.Choices(w.loadout), w.run.Choices(w.loadout)):
			t.Fatalf("the view lists %v, and the run %v", view.Choices(w.loadout), w.run.Choices(w.loadout))
		case stateOf(t, w.run) != before:
			t.Fatal("looking changed the run")
		}
	})
}

func (s Suite) theEndIsFinal(t *rapid.T) {
	w := s.newWalk(t)
	choices := w.run.Choices(w.loadout)
	w.wander(func(step) {})
	final := stateOf(t, w.run)
	for _, choice := range choices {
		if _, err := w.run.Apply(choice, w.loadout); !errors.Is(err, mode.ErrOver) || stateOf(t, w.run) != final {
			t.Fatalf("after the end, %+v gives %v", choice, err)
		}
	}
}

func (s Suite) botsFinish(t *testing.T) {
	for _, maker := range s.Bots {
		for _, seed := range []dice.Seed{"ASH", "BONE", "CINDER"} {
			run := s.start(t, mode.Setup{Kind: mode.Standard, Seed: seed})
			if err := bot.Finish(maker.New(seed), run, mode.Loadout{Souls: 25}, nil); err != nil {
				t.Errorf("%s on seed %s: %v", maker.Name, seed, err)
			}
		}
	}
}

// Fuzz feeds a run of the latest version lines of arbitrary text as its choices. It seeds the corpus with a bot's run.
func (s Suite) Fuzz(f *testing.F) {
	s.rules = s.Versions[len(s.Versions)-1]
	setup := mode.Setup{Kind: mode.Standard, Seed: "FUZZ"}
	loadout := mode.Loadout{Demons: collection(setup.Seed), Souls: 100}
	var script []byte
	err := bot.Finish(s.pilot(f, setup.Seed), s.start(f, setup), loadout, func(choice mode.Choice) {
		script = append(script, text(f, choice)+"\n"...)
	})
	if err != nil {
		f.Fatal(err)
	}
	f.Add(script)
	f.Add([]byte("null\n{}\n[]\n{\"do\":7}\n{\"do\":\"abandon\"}\n{\"do\":\"abandon\"}"))
	f.Fuzz(func(t *testing.T, script []byte) {
		run := s.start(t, setup)
		for line := range bytes.Lines(script) {
			choice, err := s.rules.ParseChoice(line)
			if err != nil {
				continue
			}
			before := stateOf(t, run)
			if _, err := run.Apply(choice, loadout); err != nil && stateOf(t, run) != before {
				t.Fatalf("%s was refused (%v), but it changed the run", line, err)
			}
		}
		mustAgree(t, s.reload(t, run), run)
	})
}
