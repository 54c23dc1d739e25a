package dungeon

import (
	"emberdeep/game/dice"
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// ID names the mode.
const ID mode.ID = "dungeon"

// edition is one version of the rules. Whatever differs between versions is a field here.
type edition struct {
	version int
	// fairOpening deals a draft with every starting type, and first floors that it can beat.
	fairOpening bool
	// usefulOffers keeps an offer to one pact at most that is useless to the team.
	usefulOffers bool
	// recastRise is how many Souls dearer each recast of a run is than the one before.
	recastRise int64
	// defeatPercent is the share of the staked XP that a defeat pays.
	defeatPercent int64
	// byStrength compares a demon that is brought home with the one in its slot by Strength, and not by Power.
	byStrength bool
}

// editions only grows: a released version plays the same for good.
var editions = []edition{
	{version: 1},
	{version: 2, byStrength: true, fairOpening: true, usefulOffers: true, recastRise: 10, defeatPercent: 50},
}

// Versions returns every version of the mode's rules, oldest first.
func Versions() []mode.Rules { return modekit.Versions(editions) }

func latest() edition { return editions[len(editions)-1] }

// Info implements [mode.Rules].
func (e edition) Info() mode.Info {
	return mode.Info{
		ID: ID, Version: e.version, Title: "The Dungeon", Win: Extracted, HasDaily: true, Achievements: achievements, Quiet: quietVerbs,
		ScoreName: "floors", Score: func(n int64) msg.Message { return msg.Count(n, "%d floor", "%d floors") },
	}
}

var quietVerbs = []mode.Verb{DoPlace, DoBench, DoArrange}

// Start implements [mode.Rules]. The run's first choices are its draft.
func (e edition) Start(setup mode.Setup) (mode.Run, error) {
	if len(setup.Options) > 0 {
		return nil, msg.Text("the Dungeon has no options")
	}
	return e.newRun(setup.Kind, setup.Seed), nil
}

// New begins a run under the latest rules, for a trial that no save keeps.
func New(kind mode.Kind, seed dice.Seed) *Run { return latest().newRun(kind, seed) }

func (e edition) newRun(kind mode.Kind, seed dice.Seed) *Run {
	r := &Run{Kind: kind, Seed: seed, Floor: 1, Tallies: mode.Tallies{}, edition: e}
	r.Foes = e.dealFloor(seed, 1, &r.opening)
	for _, drafted := range e.draft(seed) {
		r.enlist(Member{Fighter: Fighter{Demon: drafted, Slot: Benched}, Source: FromDraft})
	}
	return r
}

// ParseChoice implements [mode.Rules].
func (edition) ParseChoice(text []byte) (mode.Choice, error) {
	return mode.DecodeStrict[Choice](text)
}

// Abandon implements [mode.Rules].
func (edition) Abandon() mode.Choice { return Choice{Do: mode.Abandon} }
