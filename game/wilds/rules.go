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
	// Tables that version 1 has none of. With bosses come places, and the victory.
	skills     []Skill
	properties []Property
	bosses     []Boss

	tactics      bool // monsters have habits, and heroes a belt
	supplyShare  int  // percent of ordinary drops that are supplies
	poorGround   bool // hunted ground yields less
	equipsAtOnce bool // loot for an empty slot needs no confirming
	steep        bool // exponential danger comes on top of linear
	earned       func(*Hero) mode.Payout
}

// editions only grows: a released version plays the same for good.
var editions = []edition{
	{version: 1, bestiary: bestiary, templates: templates, earned: earnedByScore},
	{
		version: 2, bestiary: bestiary, templates: templates, skills: skills, properties: properties, bosses: bosses,
		tactics: true, supplyShare: 55, poorGround: true, equipsAtOnce: true, steep: true, earned: earnedByProgress,
	},
}

// Versions returns every version of the mode's rules, oldest first.
func Versions() []mode.Rules { return modekit.Versions(editions) }

func latest() edition { return editions[len(editions)-1] }

// Info implements [mode.Rules].
func (e edition) Info() mode.Info {
	win := Retired
	if len(e.bosses) > 0 {
		win = mode.Victory
	}
	return mode.Info{
		ID: ID, Version: e.version, Title: "The Wilds", Win: win, Achievements: achievements,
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
