package wilds

import (
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// ID names the mode.
const ID mode.ID = "wilds"

// edition is one version of the rules. Whatever differs between versions is a
// field here. A shared world is never replayed, so it always plays the latest.
type edition struct {
	version int
	// The tables that it draws from. A row is drawn only if its Versions holds this one.
	bestiary  []Species
	templates []Template
}

// editions only grows: a released version plays the same for good.
var editions = []edition{
	{version: 1, bestiary: bestiary, templates: templates},
}

// Versions returns every version of the mode's rules, oldest first.
func Versions() []mode.Rules { return modekit.Versions(editions) }

func latest() edition { return editions[len(editions)-1] }

// Info implements [mode.Rules].
func (e edition) Info() mode.Info {
	return mode.Info{
		ID: ID, Version: e.version, Title: "The Wilds", Win: Retired, Achievements: achievements,
		ScoreName: "points", Score: func(n int64) msg.Message { return msg.Count(n, "%d point", "%d points") },
	}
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

// Abandon implements [mode.Rules].
func (edition) Abandon() mode.Choice { return Choice{Do: mode.Abandon} }
