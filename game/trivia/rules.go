package trivia

import (
	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// ID names the mode.
const ID mode.ID = "trivia"

// Bank is one version of the game's own questions. Once released, it keeps its
// content and its order for good.
type Bank struct {
	Version int
	// Questions is called at every draw and no sooner, so it may load lazily and should cache.
	Questions func() []Question
}

// edition is one version of the rules. Whatever differs between versions is a field here.
type edition struct {
	version int
	bank    Bank // [Versions] fills in its questions
}

// editions only grows: a released version plays the same for good. A new bank is a new edition.
var editions = []edition{
	{version: 1, bank: Bank{Version: 1}},
}

// Versions returns every version of the mode's rules whose bank is among these, oldest first.
func Versions(banks ...Bank) []mode.Rules {
	var playable []edition
	for _, e := range editions {
		for _, bank := range banks {
			if bank.Version == e.bank.Version {
				e.bank = bank
				playable = append(playable, e)
			}
		}
	}
	return modekit.Versions(playable)
}

// Info implements [mode.Rules].
func (e edition) Info() mode.Info {
	return mode.Info{
		ID: ID, Version: e.version, Title: "The Trivia Dungeon", Win: Escaped, HasDaily: true, Achievements: achievements,
		ScoreName: "points", Score: func(n int64) msg.Message { return msg.Count(n, "%d point", "%d points") },
	}
}

// Start implements [mode.Rules]. The run's first choices are its players' classes.
func (e edition) Start(setup mode.Setup) (mode.Run, error) {
	options, err := modekit.Options(setup, Options.validate)
	if err != nil {
		return nil, err
	}
	r := &Run{
		Kind: setup.Kind, Seed: setup.Seed, Options: options, Phase: Choosing,
		Players: make([]Player, max(options.Players, 1)), Tallies: mode.Tallies{}, edition: e,
	}
	if options.Expedition {
		r.Board = layBoard(r.Seed)
	}
	return r, nil
}

// ParseChoice implements [mode.Rules].
func (edition) ParseChoice(text []byte) (mode.Choice, error) {
	return mode.DecodeStrict[Choice](text)
}

// Abandon implements [mode.Rules].
func (edition) Abandon() mode.Choice { return Choice{Do: mode.Abandon} }
