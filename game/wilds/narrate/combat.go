package narrate

import (
	"fmt"

	"emberdeep/game/wilds"
)

// d20 is as in "14+3 vs 12".
func d20(c wilds.D20) string { return fmt.Sprintf("%d%+d vs %d", c.Die, c.Bonus, c.Target) }

func (l Line) rolled(c wilds.D20) Line { return l.and(Faint, " (%s)", d20(c)) }

func (v voice) combat(e wilds.Event) []Line {
	switch e := e.(type) {
	case wilds.Encountered:
		return one(v.encountered(e))
	case wilds.Joined:
		if e.First {
			return one(Say(Faint, "You are the quicker. (initiative %d)", e.Initiative))
		}
		return one(Say(Faint, "It is the quicker. (initiative %d)", e.Initiative))
	case wilds.Attacked:
		return one(v.attacked(e).rolled(e.Attack))
	case wilds.Mauled:
		return v.mauled(e)
	case wilds.Defended:
		return one(Say(Plain, "You watch how it moves, and guard.").and(Good, " +%d AC", e.Guard))
	case wilds.Fled:
		if e.Roll.Passed() {
			return one(v.say(Plain, escaping, monsterName(e.Monster)).rolled(e.Roll))
		}
		return one(v.say(Bad, cornered, monsterName(e.Monster)).rolled(e.Roll))
	case wilds.Hesitated:
		return one(Say(Bad, "You hesitate, and your turn passes."))
	case wilds.AutoChanged:
		if e.Auto == "" {
			return one(Say(Faint, "You will choose each move yourself."))
		}
		return one(Say(Faint, "You will %s by yourself, %s into each turn.", e.Auto, wilds.AutoDelay))
	case wilds.Slain:
		return one(v.say(Good, slaying, monsterName(e.Monster)))
	case wilds.Dispelled:
		return one(fill(Uncanny, "There was never any @. The wounds are in your own handwriting.", monsterName(e.Monster)))
	}
	return nil
}

func (v voice) encountered(e wilds.Encountered) Line {
	p := confronting
	switch {
	case e.Monster.Unreal:
		p = imagining
	case e.Spawned:
		p = appearing
	}
	return v.say(Plain, p, monsterName(e.Monster)).and(Faint, " (level %d)", e.Monster.Level).dread(e.Sanity)
}

func (l Line) dread(sanity int) Line {
	if sanity == 0 {
		return l
	}
	return l.and(Uncanny, " -%d sanity", sanity)
}

func (v voice) attacked(e wilds.Attacked) Line {
	foe := monsterName(e.Monster)
	switch e.Verdict {
	case wilds.Fumble:
		return v.say(Plain, fumbling, foe).and(Bad, " Fumble.")
	case wilds.Miss:
		return v.say(Plain, missing, foe)
	case wilds.Critical:
		return v.say(Plain, crushing, foe).and(Heading, ": a critical, for %d.", e.Damage)
	}
	return v.say(Plain, hitting, foe).and(Good, ": %d damage.", e.Damage)
}

var intrusions = map[wilds.Tag][2]string{
	wilds.Psychological: {"It says something only you could know.", "It speaks, and you decline to understand."},
	wilds.Dimensional:   {"For a moment you have another side.", "You keep hold of which way is out."},
	wilds.Time:          {"You feel the wound heal, and then happen.", "You stay in the present, barely."},
}

func (v voice) mauled(e wilds.Mauled) []Line {
	foe, kind := monsterName(e.Monster), e.Monster.Info()
	if !e.Verdict.Landed() {
		return one(v.say(Plain, dodging, foe).rolled(e.Attack))
	}
	l := fill(Plain, "The @ "+kind.Strike+" you", foe)
	if e.Opportunity {
		l = l.and(Plain, " as you turn")
	}
	switch {
	case e.Damage == 0:
		l = l.and(Plain, ", and your gear takes it.")
	case e.Verdict == wilds.Critical:
		l = l.and(Bad, ": a critical, for %d.", e.Damage)
	default:
		l = l.and(Bad, ": %d damage.", e.Damage)
	}
	lines := one(l.dread(e.Sanity).rolled(e.Attack))
	switch {
	case kind.Tag == "":
		return lines
	case e.Save.Passed():
		return append(lines, Say(Good, "%s", intrusions[kind.Tag][1]).and(Faint, " (WIS save %s: halved)", d20(e.Save)))
	}
	return append(lines, Say(Uncanny, "%s", intrusions[kind.Tag][0]).and(Faint, " (WIS save %s: failed)", d20(e.Save)))
}

func witnessedCombat(who Span, e wilds.Event) []Line {
	switch e := e.(type) {
	case wilds.Encountered:
		return one(fill(Plain, "The @ has found you all.", monsterName(e.Monster)).and(Faint, " (level %d)", e.Monster.Level).dread(e.Sanity))
	case wilds.Joined:
		return one(fill(Plain, "@ joins the fight.", who).and(Faint, " (initiative %d)", e.Initiative))
	case wilds.Attacked:
		if !e.Verdict.Landed() {
			return one(fill(Faint, "@ misses the @.", who, monsterName(e.Monster)))
		}
		return one(fill(Plain, "@ hits the @", who, monsterName(e.Monster)).and(Good, ": %d damage.", e.Damage))
	case wilds.Mauled:
		if !e.Verdict.Landed() {
			return one(fill(Faint, "The @ misses @.", monsterName(e.Monster), who))
		}
		return one(fill(Plain, "The @ "+e.Monster.Info().Strike+" @", monsterName(e.Monster), who).and(Bad, ": %d damage.", e.Damage))
	case wilds.Defended:
		return one(fill(Faint, "@ guards.", who))
	case wilds.Fled:
		if e.Roll.Passed() {
			return one(fill(Plain, "@ runs.", who))
		}
		return one(fill(Plain, "@ tries to run, and cannot.", who))
	case wilds.Hesitated:
		return one(fill(Faint, "@ hesitates, and the turn passes.", who))
	case wilds.Slain:
		return one(fill(Good, "@ finishes the @.", who, monsterName(e.Monster)))
	}
	return nil
}
