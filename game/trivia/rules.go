package trivia

import (
	"cmp"
	"encoding/json"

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
	// Questions is not called until a question is needed, so it may load lazily and should cache.
	Questions func() []Question
}

// edition is one version of the rules. Whatever differs between versions is a field here.
type edition struct {
	version int
	bank    Bank // [Versions] fills in its questions

	expeditionKits []Kit
	streakPoints   int64
	// spent returns the places in a deck of some size that the next draw must avoid.
	spent func(r *Run, deck int) []int

	hosted      bool // it takes the host's options, and keeps a log of the answers
	earnedMoves bool // a roll moves its player only after a wager and a right answer
	stealing    bool // a missed question is open to the others
	rising      bool // the fallen are still asked, and rise with a right answer
	encore      bool
	fairTonic   bool // it spares a question of two choices, and a power that narrows the choices undoes it
}

// editions only grows: a released version plays the same for good. A new bank is a new edition.
var editions = []edition{
	{version: 1, bank: Bank{Version: 1}, expeditionKits: diceRaceKits, spent: spentOrLast},
	{
		version: 2, bank: Bank{Version: 2}, expeditionKits: answerRaceKits, streakPoints: streakPoints, spent: spentOrRecent,
		hosted: true, earnedMoves: true, stealing: true, rising: true, encore: true, fairTonic: true,
	},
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
	info := mode.Info{
		ID: ID, Version: e.version, Title: "The Trivia Dungeon", Win: Escaped, HasDaily: true, Achievements: achievements,
		ScoreName: "points", Score: func(n int64) msg.Message { return msg.Count(n, "%d point", "%d points") },
	}
	if e.earnedMoves {
		info.Variants = []mode.VariantInfo{{ID: LoneExpedition, Title: "Expedition", Matches: isLoneExpedition}}
	}
	return info
}

// LoneExpedition is an Expedition for one, with nothing else set. It pays, and has its own board.
const LoneExpedition mode.Variant = "expedition"

func isLoneExpedition(options json.RawMessage) bool {
	o, err := mode.DecodeStrict[Options](options)
	return err == nil && o.Expedition && o.Ranked()
}

// Start implements [mode.Rules]. The run's first choices are its players' classes.
func (e edition) Start(setup mode.Setup) (mode.Run, error) {
	options, err := modekit.Options(setup, e.validate)
	if err != nil {
		return nil, err
	}
	r := &Run{
		Kind: setup.Kind, Seed: setup.Seed, Options: options, Phase: Choosing,
		Players: make([]Player, options.seats()), Tallies: mode.Tallies{}, edition: e,
	}
	if err := r.gather(); err != nil {
		return nil, err
	}
	if options.Expedition {
		r.Board = e.layBoard(r.Seed, cmp.Or(options.Length, Spaces))
	}
	return r, nil
}

// ParseChoice implements [mode.Rules].
func (edition) ParseChoice(text []byte) (mode.Choice, error) {
	return mode.DecodeStrict[Choice](text)
}

// Abandon implements [mode.Rules].
func (edition) Abandon() mode.Choice { return Choice{Do: mode.Abandon} }
