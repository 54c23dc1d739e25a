package wilds

import (
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
)

// ID names the mode.
const ID mode.ID = "wilds"

// edition is one version of the rules. Whatever differs between versions is a
// field here. A shared world is never replayed, so it always plays the latest.
type edition struct {
	version int
}

// editions only grows: a released version plays the same for good.
var editions = []edition{
	{version: 1},
}

// Versions returns every version of the mode's rules, oldest first.
func Versions() []mode.Rules {
	var versions []mode.Rules
	for _, e := range editions {
		versions = append(versions, e)
	}
	return versions
}

func latest() edition { return editions[len(editions)-1] }

// Info implements [mode.Rules].
func (e edition) Info() mode.Info {
	return mode.Info{ID: ID, Version: e.version, Title: "The Wilds", ScoreName: "points", Achievements: achievements}
}

// Start implements [mode.Rules]. The run's first choices are its hero's class and points.
func (e edition) Start(setup mode.Setup) (mode.Run, error) {
	options, err := modekit.Options(setup, Options.validate)
	if err != nil {
		return nil, err
	}
	w := e.newWorld(setup.Seed, Settings{Danger: options.Danger})
	return &Run{Kind: setup.Kind, world: w}, w.Join(Wanderer)
}

// ParseChoice implements [mode.Rules].
func (edition) ParseChoice(text []byte) (mode.Choice, error) {
	return mode.DecodeStrict[Choice](text)
}
