package narrate

import (
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// Event tells an event to a hero, as it is once the event has happened. Many
// events, and all whose audience leaves the hero out, have no lines.
func Event(w *wilds.World, reader *wilds.Hero, e wilds.Event) []Line {
	scene := e.Where()
	if !slices.Contains(scene.Audience, reader.Name) {
		return nil
	}
	if lines := tactics(w, reader, e); lines != nil {
		return lines
	}
	if scene.Hero != reader.Name {
		return witnessed(e)
	}
	v := newVoice(reader, e)
	if lines := v.combat(e); lines != nil {
		return lines
	}
	if lines := v.journey(w, e); lines != nil {
		return lines
	}
	if lines := fortune(e); lines != nil {
		return lines
	}
	switch e.(type) {
	case wilds.Spoke, wilds.Called, wilds.Awarded, wilds.Dropped:
		return witnessed(e)
	}
	return nil
}

func one(l Line) []Line { return []Line{l} }

func (v voice) journey(w *wilds.World, e wilds.Event) []Line {
	switch e := e.(type) {
	case wilds.Born:
		return append(one(Say(Plain, "You wake beside a fire that you did not light. In every direction it gets worse.")), rumour(w, v.reader)...)
	case wilds.Moved:
		return v.moved(w, e)
	case wilds.Blocked:
		return one(Say(Faint, "There is no way through."))
	case wilds.Healed:
		return one(Say(Good, "You feel rested."))
	case wilds.Rested:
		return one(Say(Plain, "You rest for %s.", e.For).gains(e.HP, e.Sanity))
	case wilds.Meditated:
		return one(v.say(Plain, meditating).gains(0, e.Sanity))
	case wilds.MindChanged:
		if e.To < e.From {
			return one(Say(Good, rising[e.To]).and(Faint, "(%s)", e.To))
		}
		return one(Say(Uncanny, falling[e.To]).and(Bad, "%s: %s", e.To, e.To.Info().Text))
	case wilds.Ended:
		return one(ended(e))
	}
	return nil
}

func (l Line) gains(hp, sanity int) Line {
	if hp > 0 {
		l = l.and(Good, "+%d HP", hp)
	}
	if sanity > 0 {
		l = l.and(Uncanny, "+%d sanity", sanity)
	}
	return l
}

// Percentages of steps that are remarked on. A walk along a border crosses it again and again.
const (
	sceneryPercent = 2
	borderPercent  = 30
)

func (v voice) moved(w *wilds.World, e wilds.Moved) []Line {
	var lines []Line
	biome := w.Land().Biome(e.At)
	switch landmark := w.Land().Landmark(e.At); {
	case landmark == land.Campfire:
		lines = append(one(v.say(Plain, reaching[landmark])), rumour(w, v.reader)...)
	case len(reaching[landmark].steady) > 0:
		lines = one(v.say(Plain, reaching[landmark]))
	case landmark != "":
		lines = append(one(Say(Plain, "%s. %s", PlaceName(w, e.At), landmark.Info().Use)), Options(w, v.reader)...)
	case biome != w.Land().Biome(e.From) && v.percent(borderPercent):
		lines = one(v.say(Faint, entering[biome]))
	case v.percent(sceneryPercent) && e.At.Distance() > land.SafeRadius:
		lines = one(Say(Faint, v.oneOf(scenery[biome])))
	default:
		lines = v.whisper()
	}
	for _, c := range w.CorpsesAt(e.At) {
		if c.OpenTo(e.Hero) {
			lines = append(lines, Say(Plain, "Still lying here: %s.", ItemName(c.Loot)))
		}
	}
	return lines
}

func ended(e wilds.Ended) Line {
	switch e.Outcome {
	case wilds.Died:
		return Say(Bad, "The %s has killed you. The Wilds close over the place.", monsterName(e.Killer))
	case wilds.Retired:
		return Say(Heading, "You sit down, and this time you stay.")
	}
	return Say(Faint, "You walk off the edge of the story.")
}

func fortune(e wilds.Event) []Line {
	switch e := e.(type) {
	case wilds.Rewarded:
		l := Say(Good, "+%d XP", e.XP).gains(0, e.Sanity)
		if e.Poor > 0 {
			l = l.and(Bad, "This ground is hunted out, and gives %d%% less. Move on.", e.Poor)
		}
		return one(l)
	case wilds.Levelled:
		l := Say(Heading, "You are level %d.", e.Level).and(Good, "+%d HP", e.HP)
		if e.Raised != "" {
			l = l.and(Good, "+1 %s", e.Raised.Name())
		}
		return one(l)
	case wilds.TraitGained:
		return one(traitGained(e))
	case wilds.Asked:
		if t := e.Prompt.Trait; t.ID != "" {
			return one(Say(Plain, "%s wants a place in you, and there is no room.", traitName(t)))
		}
	case wilds.Equipped:
		l := Say(Plain, "You take up %s.", ItemName(e.Item))
		if e.Scrap > 0 {
			l = l.and(Faint, "%s goes for scrap (+%d).", ItemName(e.Replaced), e.Scrap)
		}
		return one(l)
	case wilds.Scrapped:
		return one(Say(Plain, "You break up %s.", ItemName(e.Item)).and(Good, "+%d scrap", e.Scrap))
	case wilds.Reforged:
		return one(Say(Plain, "%s takes its new shape: %s.", ItemName(e.Item), Phrase{Good, Bonuses(e.Item.Bonuses)}).property(e.Item))
	case wilds.Declined:
		if e.Prompt.Kind == wilds.KeepReforged {
			return one(Say(Plain, "You keep %s as it was. The scrap is gone.", ItemName(e.Prompt.Worn)))
		}
	}
	return nil
}

func traitGained(e wilds.TraitGained) Line {
	sentence := msg.Text("A boon: %s.")
	switch {
	case e.Trait.Degree > 1:
		sentence = "Your bane deepens: %s."
	case e.Trait.Bane():
		sentence = "A bane settles on you: %s."
	}
	l := Say(Plain, sentence, traitName(e.Trait)).and(Faint, "%s (%s)", e.Trait.Info().Lore, e.Trait.Effects())
	if e.Replaced.ID != "" {
		l = l.and(Plain, "%s is gone.", traitName(e.Replaced))
	}
	return l
}

// witnessed tells what somebody else did, or what everyone hears in the same words.
func witnessed(e wilds.Event) []Line {
	who := heroName(e.Where().Hero)
	switch e := e.(type) {
	case wilds.Born:
		return one(Say(Plain, "%s wakes beside the fire.", who))
	case wilds.Arrived:
		return one(Say(Plain, "%s arrives.", who))
	case wilds.Departed:
		if e.Heading == (land.Heading{}) {
			return one(Say(Faint, "%s leaves the Wilds.", who))
		}
		return one(Say(Faint, "%s leaves, going %s.", who, e.Heading))
	case wilds.Healed:
		return one(Say(Plain, "%s is feeling rested.", who))
	case wilds.Meditated:
		return one(Say(Faint, "%s sits very still.", who))
	case wilds.Levelled:
		return one(Say(Good, "%s reaches level %d.", who, e.Level))
	case wilds.Spoke:
		return one(spoke(who, e))
	case wilds.Dropped:
		l := Say(Plain, "It leaves something: %s", describeItem(e.Item))
		if e.Contested {
			l = l.and(Heading, "/need, /greed or /pass?")
		}
		return one(l)
	case wilds.Called:
		return one(Say(Faint, "%s calls %s on %s.", who, Phrase{Plain, Call(e.Call)}, ItemName(e.Item)))
	case wilds.Awarded:
		return awarded(e)
	case wilds.Equipped:
		return one(Say(Plain, "%s takes up %s.", who, ItemName(e.Item)))
	case wilds.Scrapped:
		return one(Say(Plain, "%s breaks up %s.", who, ItemName(e.Item)))
	case wilds.Ended:
		return one(Say(Bad, "%s is killed by the %s.", who, monsterName(e.Killer)))
	}
	return witnessedCombat(who, e)
}

func spoke(who Phrase, e wilds.Spoke) Line {
	said := Phrase{Speech, msg.Verbatim(e.Text)}
	switch {
	case e.Emote:
		return Say(Faint, "* %s %s", who, said)
	case e.Shout:
		return Say(Heading, "%s shouts: %s", who, said)
	case e.To != "":
		return Say(Uncanny, "%s tells %s: %s", who, heroName(e.To), said)
	}
	return Say(Plain, "%s: %s", who, said)
}

// Call names an answer to a loot roll. It is empty for none.
func Call(verb mode.Verb) msg.Text { return calls[verb] }

var calls = map[mode.Verb]msg.Text{wilds.DoNeed: "need", wilds.DoGreed: "greed", wilds.DoPass: "pass"}

func awarded(e wilds.Awarded) []Line {
	if e.Hero == "" {
		return one(Say(Plain, "Everyone passed. %s is anyone's to /loot.", ItemName(e.Item)))
	}
	var lines []Line
	for i, round := range e.Rounds {
		var throws []msg.Message
		for _, t := range round {
			throws = append(throws, msg.New("%s %d", heroName(t.Hero).Words, t.Die))
		}
		if all := msg.Join(", ", throws...); i == 0 {
			lines = append(lines, Say(Faint, "Rolling for %s: %s.", Call(e.Call), all))
		} else {
			lines = append(lines, Say(Faint, "A tie. Again: %s.", all))
		}
	}
	return append(lines, Say(Good, "%s wins %s, and may /loot it.", heroName(e.Hero), ItemName(e.Item)))
}
