package triviaui

import (
	"crypto/rand"
	"slices"
	"strings"

	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/dice"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
)

// plan is what the host asks for. It is remembered from one run to the next.
type plan struct {
	Expedition bool                      `json:"expedition,omitempty"`
	Players    int                       `json:"players,omitempty"`
	Names      [trivia.MaxPlayers]string `json:"names,omitzero"`
	Difficulty trivia.Difficulty         `json:"difficulty,omitempty"`
	Pack       int64                     `json:"pack,omitempty"` // one that does not exist is the game's own bank
	Categories []string                  `json:"categories,omitempty"`
	// Rounds is the length of Classic and Spaces that of an Expedition, or 0 for the usual one.
	Rounds    int  `json:"rounds,omitempty"`
	Spaces    int  `json:"spaces,omitempty"`
	WholePack bool `json:"whole_pack,omitempty"`
	Seconds   int  `json:"seconds,omitempty"`
}

const storedPlan saves.Preference[plan] = "trivia.plan"

// missedPack stands, in a plan, for the questions that the player has missed.
const missedPack = -1

// whole reports whether the run will ask every question of its pack, in order.
func (p plan) whole() bool { return p.WholePack && p.Pack != 0 && !p.Expedition }

// options returns all of the run's options but a pack's questions.
func (p plan) options() trivia.Options {
	o := trivia.Options{Expedition: p.Expedition, Categories: p.Categories, Seconds: p.Seconds, InOrder: p.whole()}
	switch {
	case p.Expedition:
		o.Difficulty, o.Length = p.Difficulty, p.Spaces
	case !p.whole():
		o.Difficulty, o.Length = p.Difficulty, p.Rounds
	}
	if p.Players > 1 {
		o.Players = p.Players
		for _, name := range p.Names[:p.Players] {
			o.Names = append(o.Names, strings.Join(strings.Fields(name), " "))
		}
	}
	return o
}

func freshSeed() dice.Seed { return dice.Hashed(rand.Text()) }

// recentlyMissed returns the questions that the player, playing alone, has missed lately and not got right since.
func recentlyMissed(records host.Records) []trivia.Question {
	const mostRuns = 40
	history := records.History(playing.Query{Mode: trivia.ID})
	var runs []*trivia.Run
	for _, entry := range history[:min(len(history), mostRuns)] {
		// A run that cannot be read has nothing to offer here, and the history says why.
		if final, err := records.Final(entry.ID); err == nil && len(final.(*trivia.Run).Players) == 1 {
			runs = append(runs, final.(*trivia.Run))
		}
	}
	return shuffled(trivia.StillMissed(runs))
}

// shuffled returns as many of some questions as a run can carry, in a new order.
func shuffled(questions []trivia.Question) []trivia.Question {
	questions = slices.Clone(questions[:min(len(questions), trivia.MaxCarried)])
	dice.Shuffle(dice.New(freshSeed(), "missed questions"), questions)
	return questions
}
