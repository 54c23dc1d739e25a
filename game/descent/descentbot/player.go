// Package descentbot holds the Descent's computer players, and the study that measures its balance.
// A bot sees a [descent.View], and so nothing that a player cannot.
package descentbot

import (
	"slices"

	"emberdeep/game/bot"
	"emberdeep/game/descent"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// All returns the mode's bots, the default first.
func All() bot.List {
	return bot.List{
		{Name: "builder", New: func(seed dice.Seed) bot.Bot { return newBuilder(seed, taste{}).player() }},
		{Name: "searching", New: func(seed dice.Seed) bot.Bot { return newSearcher(seed, taste{}).player() }},
		{Name: "novice", New: func(dice.Seed) bot.Bot { return novice() }},
		bot.Random(),
	}
}

// Advise returns what the builder would do next, for a lesson that must be true to good play.
func Advise(s *descent.State) descent.Choice { return newBuilder("", taste{}).player().next(s) }

// player takes a run through its phases, and leaves each kind of choice to a function of its own.
type player struct {
	door func(*descent.State) descent.Choice // opens one, or redraws them
	// offer takes from the draft, the spoils or a room. It reports false when it wants no more.
	offer     func(*descent.State) (descent.Choice, bool)
	form      func(*descent.State, []descent.Choice) descent.Choice
	formation func(*descent.State) []descent.Demon
	pact      func(*descent.State) descent.Choice

	moves []descent.Choice // what is left of reaching a formation, and then the fight
}

// Choose implements [bot.Bot].
func (p *player) Choose(view mode.View, _ mode.Loadout) mode.Choice {
	return p.next(view.(descent.View).State)
}

func (p *player) next(s *descent.State) descent.Choice {
	if forms := options(s, descent.DoForm); len(forms) > 0 {
		return p.form(s, forms[:2])
	}
	if s.Phase != descent.Arranging {
		p.moves = nil
	}
	switch s.Phase {
	case descent.AtDoors:
		return p.door(s)
	case descent.Arranging:
		return p.arrange(s)
	case descent.Bargaining:
		return p.pact(s)
	case descent.AtStairs:
		return descent.Choice{Do: descent.DoDescend}
	case descent.Victorious:
		return options(s, descent.DoExtract)[0]
	}
	if choice, wanted := p.offer(s); wanted {
		return choice
	}
	if s.Phase == descent.Drafting && s.Picks > 0 {
		return options(s, descent.DoRecruit)[0]
	}
	return descent.Choice{Do: descent.DoLeave}
}

func (p *player) arrange(s *descent.State) descent.Choice {
	if len(s.Team) > s.FieldSize()+s.BenchSize() {
		benched := s.Arranged()
		return descent.Choice{Do: descent.DoRelease, Demon: benched[slices.IndexFunc(benched, func(d descent.Demon) bool { return !d.Fielded() })].ID}
	}
	if len(p.moves) == 0 || !stillOpen(s, p.moves[0]) {
		p.moves = append(s.MovesTo(p.formation(s)), descent.Choice{Do: descent.DoFight})
	}
	move := p.moves[0]
	p.moves = p.moves[1:]
	return move
}

// stillOpen guards against a plan that someone else's choices have overtaken.
func stillOpen(s *descent.State, c descent.Choice) bool {
	return (&descent.Run{State: *s}).Check(c, mode.Loadout{}) == nil
}

func options(s *descent.State, verb mode.Verb) []descent.Choice {
	return s.Options(verb, mode.Loadout{})
}

// after returns the state that an open, quiet choice leads to.
func after(s *descent.State, c descent.Choice) *descent.State {
	next, _ := s.Try(c, mode.Loadout{})
	return next
}

func door(number int) descent.Choice { return descent.Choice{Do: descent.DoDoor, Door: number} }

// best returns the first item with the highest score, and that score.
func best[T any](items []T, score func(T) int) (top T, topScore int) {
	for i, item := range items {
		if s := score(item); i == 0 || s > topScore {
			top, topScore = item, s
		}
	}
	return top, topScore
}
