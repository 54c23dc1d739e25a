package narrate

import (
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
)

// tells are how a monster gives away its intent. An ordinary blow goes without saying.
var tells = map[wilds.Intent]msg.Text{
	wilds.Flurry:  "The %s begins to twitch.",
	wilds.Heavy:   "The %s draws back, a long way.",
	wilds.Guard:   "The %s closes up, and waits for you.",
	wilds.Spell:   "The %s starts to say something.",
	wilds.Call:    "The %s draws breath to call.",
	wilds.Mend:    "The %s is putting itself back together.",
	wilds.Flight:  "The %s looks for the way out.",
	wilds.Burst:   "The %s swells, and light shows at the seams.",
	wilds.Reeling: "The %s has overreached, and reels.",
}

// tactics tells of intents, skills, bosses, places and parties, to whoever is in the audience.
func tactics(w *wilds.World, reader *wilds.Hero, e wilds.Event) []Line {
	own, who := e.Where().Hero == reader.Name, heroName(e.Where().Hero)
	switch e := e.(type) {
	case wilds.Intended:
		if tell, shows := tells[e.Intent]; shows {
			return one(Say(Plain, tell, monsterName(e.Monster)).and(Heading, "(%s)", aimed(e.Intent, e.Mark)))
		}
	case wilds.Manoeuvred:
		return one(manoeuvred(e))
	case wilds.Staggered:
		return one(Say(Good, "The %s staggers.", monsterName(e.Monster)).and(Faint, "(%s: lost)", e.Lost.Info().Name))
	case wilds.PhaseBegan:
		boss, _ := e.Monster.Boss()
		return one(Say(Uncanny, "%s", boss.Phases[e.Phase].Text))
	case wilds.Felled:
		if e.Victory {
			return one(Say(Heading, "The thought is over. For the first time, the Wilds are only a place. You have won."))
		}
		return append(one(Say(Heading, "The seat of the %s is empty.", monsterName(e.Monster))), rumour(w, reader)...)
	case wilds.Used:
		if !own {
			return one(Say(Plain, "%s uses %s.", who, UsedName(e)))
		}
		l := Say(Heading, "%s.", UsedName(e)).gains(e.HP, e.Sanity).dread(max(0, -e.Sanity))
		if e.HP < 0 {
			l = l.and(Bad, "%d HP", e.HP)
		}
		return one(l)
	case wilds.Recovered:
		return one(Line(nil).gains(e.HP, 0))
	case wilds.Learned:
		return one(Say(Heading, "You learn %s:", e.Skill.Info().Name).and(Plain, "%s.", e.Skill.Info()))
	case wilds.Supplied:
		if supply := e.Supply.Info(); e.Scrap == 0 {
			return one(Say(Good, "For your belt: %s.", supply.Name).and(Faint, "(%s)", supply.Feat))
		}
		return one(Say(Faint, "Your belt has no room for the %s.", e.Supply.Info().Name).and(Good, "+%d scrap", e.Scrap))
	case wilds.Dealt:
		return one(Say(Heading, "%s:", e.Option.Name).and(Plain, "%s.", e.Option.Terms))
	case wilds.Followed:
		switch {
		case e.Leader == "":
			return one(Say(Faint, "You go your own way."))
		case own:
			return one(Say(Plain, "You follow %s.", heroName(e.Leader)).and(Faint, "/follow alone stops."))
		}
		return one(Say(Plain, "%s follows you.", who))
	case wilds.Ignored:
		if e.On {
			return one(Say(Faint, "You will hear no more from %s.", heroName(e.Whom)))
		}
		return one(Say(Faint, "You will hear %s again.", heroName(e.Whom)))
	}
	return nil
}

// UsedName names the skill or the supply.
func UsedName(e wilds.Used) msg.Text {
	if e.Skill != "" {
		return e.Skill.Info().Name
	}
	return e.Supply.Info().Name
}

func aimed(intent wilds.Intent, mark wilds.Name) msg.Words {
	if mark == "" {
		return intent.Info().Name
	}
	return msg.New("%s at %s", intent.Info().Name, heroName(mark))
}

// Forecast is a monster's intent and the harm in it, as in "Heavy blow, about 23 damage".
func Forecast(h *wilds.Hero, f *wilds.Fight) msg.Words {
	if f.Intent.Info().Blows == 0 || f.Mark != "" && f.Mark != h.Name {
		return aimed(f.Intent, f.Mark)
	}
	name, harm := f.Intent.Info().Name, f.Harm(h, f.Intent, false)
	if f.Mark == h.Name {
		return msg.New("%s at you, about %d damage", name, harm)
	}
	return msg.New("%s, about %d damage", name, harm)
}

func manoeuvred(e wilds.Manoeuvred) Line {
	foe := monsterName(e.Monster)
	switch e.Intent {
	case wilds.Call:
		return Say(Plain, "Something answers the %s.", foe).and(Bad, "+%d%% to its blows.", wilds.HelperPower*e.Helpers)
	case wilds.Mend:
		return Say(Plain, "The %s closes up again.", foe).and(Bad, "It regains %d.", e.HP)
	case wilds.Burst:
		return Say(Plain, "There is nothing left of the %s to learn from.", foe)
	}
	return Say(Bad, "The %s gets away.", foe)
}

func rumour(w *wilds.World, h *wilds.Hero) []Line {
	r, heard := w.Rumour(h)
	if !heard || r.Tiles == 0 {
		return nil
	}
	boss := r.Info()
	return one(Say(Uncanny, boss.Rumour, r.Heading).and(Faint, "(%s, level %d, within %s)", Phrase{Foe, boss.Name}, r.Level, tiles(r.Tiles)))
}

// keyed is a choice's key, its name and what it does.
func keyed(c wilds.Choice, name msg.Text, does msg.Words) Line {
	return Say(Heading, "%d %s:", command.Digit(c), name).and(Plain, "%s.", does)
}

// Options lists what a hero is offered, if anything, each with its key.
func Options(w *wilds.World, h *wilds.Hero) (lines []Line) {
	if offer, open := w.OfferTo(h); open {
		for i, option := range offer.Options {
			lines = append(lines, keyed(wilds.Pick(i), option.Name, option.Terms))
		}
	}
	return lines
}

// belt answers /belt.
func belt(w *wilds.World, h *wilds.Hero) (lines []Line) {
	for i, skill := range w.Skills(h) {
		lines = append(lines, keyed(wilds.UseSkill(i), skill.Name, skill))
	}
	for i, supply := range h.Belt {
		lines = append(lines, keyed(wilds.UseSupply(i), supply.Info().Name, supply.Info().Feat))
	}
	if len(h.Belt) == 0 {
		lines = append(lines, Say(Faint, "Your belt is empty."))
	}
	return lines
}
