package narrate

import "emberdeep/game/wilds"

// Epitaph is one sentence on how a life ended. It is empty for the living.
func Epitaph(h *wilds.Hero) Line {
	if h.Ending == nil {
		return nil
	}
	killer := h.Ending.Killer
	var l Line
	switch {
	case h.Ending.Outcome == wilds.Retired:
		l = Say(Plain, "Sat down by a fire and stayed")
	case h.Ending.Outcome != wilds.Died:
		l = Say(Plain, "Was not seen again")
	case killer.Unreal:
		l = fill(Plain, "Killed by the @, which was not there", monsterName(killer))
	default:
		l = fill(Plain, "Killed by the @", monsterName(killer)).and(Plain, " (level %d)", killer.Level)
	}
	return l.and(Plain, ", %s from the first fire, after %s.", count(int64(h.At.Distance()), "tile"), h.Ending.Lived)
}

// Story tells a life: a line for its start, one for each milestone, and the epitaph if it has one.
func Story(h *wilds.Hero) []Line {
	var lines []Line
	if h.Class != "" {
		lines = one(Say(Plain, "A %s woke beside a fire, with nothing.", h.Class.Info().Name))
	}
	for _, m := range h.Story {
		lines = append(lines, describeMilestone(m))
	}
	if h.Ending != nil {
		lines = append(lines, Epitaph(h))
	}
	return lines
}

// describeMilestone is one sentence, without its time.
func describeMilestone(m wilds.Milestone) Line {
	switch m.Kind {
	case wilds.FirstKill:
		return fill(Plain, "Learned from the @ that things here can die.", monsterName(m.Monster))
	case wilds.SlewRare:
		return fill(Plain, "Brought down the @", monsterName(m.Monster)).and(Plain, ", %s out.", count(int64(m.Distance), "tile"))
	case wilds.ReachedLevel:
		return Say(Heading, "Reached level %d.", m.Level)
	case wilds.WentFar:
		return Say(Plain, "Stood %d tiles from the first fire, and went on.", m.Distance)
	case wilds.FoundTreasure:
		return fill(Plain, "Took @ from a corpse.", itemName(m.Item))
	case wilds.MindFailed:
		return Say(Uncanny, "%s", madness[m.Mind])
	}
	return fill(Plain, "Outlived the @ by about a breath.", monsterName(m.Monster))
}

var madness = map[wilds.Mind]string{
	wilds.Disturbed: "Began to hear the whispers.",
	wilds.Fractured: "Began to answer the whispers.",
	wilds.Shattered: "Was, for a time, nobody at all.",
}
