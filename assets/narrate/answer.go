package narrate

import (
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
)

// Answer returns the words for a command's view. It has none for a choice, for the leaderboard or for quitting.
func Answer(w *wilds.World, h *wilds.Hero, c command.Command) []Line {
	switch c.View {
	case command.Look:
		return Look(w, h)
	case command.Inspect:
		return inspectHero(w, h, c.Subject)
	case command.Character:
		return Character(w, h)
	case command.Equipment:
		return Equipment(h)
	case command.Mind:
		return Mind(h)
	case command.Belt:
		return belt(w, h)
	case command.Rumour:
		if lines := rumour(w, h); lines != nil {
			return lines
		}
		return one(Say(Faint, "Nobody has anything more to tell you."))
	case command.Who:
		return Who(w, h)
	case command.Help:
		return help(w, c.Subject)
	}
	return nil
}

func inspectHero(w *wilds.World, h *wilds.Hero, name string) []Line {
	if name == "" {
		return Inspect(w, h)
	}
	for _, other := range w.HeroesAt(h.At) {
		if strings.EqualFold(string(other.Name), name) {
			return Stranger(other)
		}
	}
	return []Line{Say(Faint, "Nobody called %.40s is on this tile.", msg.Verbatim(name))}
}

func help(w *wilds.World, topic string) []Line {
	explain := func(s command.Spec) Line {
		return Line{{Heading, s.Usage()}, {Plain, s.Help}}
	}
	if s, err := command.Find(topic); err == nil {
		return []Line{explain(s)}
	}
	var lines []Line
	for _, s := range command.Specs(w) {
		lines = append(lines, explain(s))
	}
	return append(lines, Say(Faint, "Anything without a slash is said aloud. Begin with // to say a slash."))
}
