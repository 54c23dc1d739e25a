package narrate

import (
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
)

// Epitaph is one sentence on how a life ended. It is empty for the living.
func Epitaph(h *wilds.Hero) Line {
	if h.Ending == nil {
		return nil
	}
	killer := h.Ending.Killer
	far, lived := tiles(h.At.Distance()), h.Ending.Lived
	switch {
	case h.Ending.Outcome == wilds.Retired && h.Victorious():
		return Say(Plain, "Put an end to it, and went home, after %s.", lived)
	case h.Ending.Outcome == wilds.Retired:
		return Say(Plain, "Sat down by a fire and stayed, %s from the first fire, after %s.", far, lived)
	case h.Ending.Outcome != wilds.Died:
		return Say(Plain, "Was not seen again, %s from the first fire, after %s.", far, lived)
	case killer.Unreal:
		return Say(Plain, "Killed by the %s, which was not there, %s from the first fire, after %s.", monsterName(killer), far, lived)
	}
	return Say(Plain, "Killed by the %s (level %d), %s from the first fire, after %s.", monsterName(killer), killer.Level, far, lived)
}

func tiles(n int) msg.Message { return msg.Count(n, "%d tile", "%d tiles") }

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
		return Say(Plain, "Learned from the %s that things here can die.", monsterName(m.Monster))
	case wilds.SlewRare:
		return Say(Plain, "Brought down the %s, %s out.", monsterName(m.Monster), tiles(m.Distance))
	case wilds.FelledBoss:
		return Say(Heading, "Unseated the %s, at level %d.", monsterName(m.Monster), m.Level)
	case wilds.ReachedLevel:
		return Say(Heading, "Reached level %d.", m.Level)
	case wilds.WentFar:
		return Say(Plain, "Stood %s from the first fire, and went on.", tiles(m.Distance))
	case wilds.FoundTreasure:
		return Say(Plain, "Took %s from a corpse.", ItemName(m.Item))
	case wilds.MindFailed:
		return Say(Uncanny, madness[m.Mind])
	}
	return Say(Plain, "Outlived the %s by about a breath.", monsterName(m.Monster))
}

var madness = map[wilds.Mind]msg.Text{
	wilds.Disturbed: "Began to hear the whispers.",
	wilds.Fractured: "Began to answer the whispers.",
	wilds.Shattered: "Was, for a time, nobody at all.",
}
