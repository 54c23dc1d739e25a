// Package wildsbot holds the Wilds' bots.
package wildsbot

import (
	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// All returns the bots, the default first.
func All() bot.List {
	return bot.List{
		{Name: "careful", New: func(seed dice.Seed) bot.Bot { return newCareful(seed, attackOrFlee) }},
		{Name: "reckless", New: func(seed dice.Seed) bot.Bot { return reckless{dice: dice.New(seed, "reckless bot")} }},
		{Name: "tactical", New: func(seed dice.Seed) bot.Bot { return newCareful(seed, tactics) }},
		bot.Random(),
	}
}

func do(verb mode.Verb) wilds.Choice { return wilds.Choice{Do: verb} }

func walk(path string) wilds.Choice { return wilds.Choice{Do: wilds.DoWalk, Path: path} }

// reckless walks straight out, never rests, and flees only when it cannot attack.
type reckless struct{ dice *dice.Stream }

func (b reckless) Choose(view mode.View, _ mode.Loadout) mode.Choice {
	r := view.(wilds.View).Run
	if choice, found := chore(r, b.dice); found {
		return choice
	}
	switch {
	case r.World().FightOf(r.Hero()) == nil:
		return wilds.Step(land.East) // no mountain stands on an axis
	case r.Check(do(wilds.DoAttack)) == nil:
		return do(wilds.DoAttack)
	}
	return do(wilds.DoFlee)
}

// chore is what every bot does alike: be born, answer prompts, and deal with loot.
func chore(r *wilds.Run, d *dice.Stream) (wilds.Choice, bool) {
	h := r.Hero()
	prompt, asked := h.Prompt()
	corpse := r.World().LootFor(h)
	switch {
	case h.Stage == wilds.ChoosingClass:
		return wilds.Choice{Do: wilds.DoClass, Class: dice.OneOf(d, wilds.Classes()).ID}, true
	case h.Stage == wilds.SpendingPoints:
		return wilds.Choice{Do: wilds.DoPoints, Points: h.Class.Info().Suggested}, true
	case asked:
		return answerPrompt(h, prompt), true
	case corpse == nil || r.World().FightOf(h) != nil:
		return wilds.Choice{}, false
	case improves(h, corpse.Loot):
		return do(wilds.DoLoot), true
	}
	return do(wilds.DoScrap), true
}

func answerPrompt(h *wilds.Hero, p wilds.Prompt) wilds.Choice {
	switch {
	case p.Kind == wilds.ReplaceBane:
		worst := h.Banes[0]
		for _, bane := range h.Banes {
			if bane.Degree > worst.Degree {
				worst = bane
			}
		}
		return wilds.Choice{Do: wilds.DoReplace, Trait: worst.ID}
	case p.Kind == wilds.ConfirmReforge, p.Kind != wilds.ReplaceBoon && improves(h, p.Item):
		return do(wilds.DoAccept)
	}
	return do(wilds.DoDecline)
}

func improves(h *wilds.Hero, item wilds.Item) bool {
	worth := func(s wilds.Stats) int { return 5*s.AC + 4*s.Attack + 4*s.Defense + 2*s.Damage + s.Dice.TwiceMean() }
	const propertyWorth = 4
	gain := worth(h.StatsWith(item)) - worth(h.Stats())
	if item.Property != "" {
		gain += propertyWorth
	}
	if worn, _ := h.Gear.In(item.Info().Slot); worn.Property != "" {
		gain -= propertyWorth
	}
	return gain > 0
}
