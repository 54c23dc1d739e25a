package bot

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// mostChoices is the number of choices after which the random bot abandons a run.
const mostChoices = 2000

// random plays any mode. It draws a verb and then one of that verb's choices,
// so that the many ways to fidget do not crowd out the few that move a run on.
type random struct {
	dice *dice.Stream
	made int
}

// Random returns the bot that every mode's list ends with.
func Random() Maker {
	return Maker{Name: "random", New: func(seed dice.Seed) Bot { return &random{dice: dice.New(seed, "random bot")} }}
}

func (b *random) Choose(view mode.View, loadout mode.Loadout) mode.Choice {
	b.made++
	choices := view.Choices(loadout)
	var verbs []mode.Verb
	for _, choice := range choices {
		if verb := choice.Verb(); verb != mode.Abandon && !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
	}
	verb := mode.Abandon
	if len(verbs) > 0 && b.made <= mostChoices {
		verb = dice.OneOf(b.dice, verbs)
	}
	return dice.OneOf(b.dice, slices.DeleteFunc(choices, func(c mode.Choice) bool { return c.Verb() != verb }))
}
