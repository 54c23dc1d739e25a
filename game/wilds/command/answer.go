package command

import (
	"strings"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/narrate"
)

// Answer returns the words for a command's view. It has none for a choice, for [Leaderboard] or for [Quit].
func Answer(w *wilds.World, h *wilds.Hero, c Command) []narrate.Line {
	switch c.View {
	case Look:
		return narrate.Look(w, h)
	case Inspect:
		return inspect(w, h, c.Subject)
	case Character:
		return narrate.Character(w, h)
	case Equipment:
		return narrate.Equipment(h)
	case Mind:
		return narrate.Mind(h)
	case Who:
		return narrate.Who(w, h)
	case Help:
		return help(w, c.Subject)
	}
	return nil
}

func inspect(w *wilds.World, h *wilds.Hero, name string) []narrate.Line {
	if name == "" {
		return narrate.Inspect(w, h)
	}
	for _, other := range w.HeroesAt(h.At) {
		if strings.EqualFold(string(other.Name), name) {
			return narrate.Stranger(other)
		}
	}
	return []narrate.Line{narrate.Say(narrate.Faint, "Nobody called %.40s is on this tile.", name)}
}

func help(w *wilds.World, topic string) []narrate.Line {
	explain := func(s Spec) narrate.Line {
		return narrate.Line{{Text: s.Usage(), Tone: narrate.Heading}, {Text: " " + s.Help}}
	}
	if s, err := find(topic); err == nil {
		return []narrate.Line{explain(s)}
	}
	var lines []narrate.Line
	for _, s := range Specs(w) {
		lines = append(lines, explain(s))
	}
	return append(lines, narrate.Say(narrate.Faint, "Anything without a slash is said aloud. Begin with // to say a slash."))
}
