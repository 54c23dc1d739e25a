package narrate

import (
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
)

// d20 is as in "14+3 vs 12".
func d20(c wilds.D20) msg.Message { return msg.New("%d%+d vs %d", c.Die, c.Bonus, c.Target) }

// rolled adds a roll, unless none was needed.
func (l Line) rolled(c wilds.D20) Line {
	if c.Die == 0 {
		return l
	}
	return l.and(Faint, "(%s)", d20(c))
}

func (v voice) combat(e wilds.Event) []Line {
	switch e := e.(type) {
	case wilds.Encountered:
		return one(v.encountered(e))
	case wilds.Joined:
		if e.First {
			return one(Say(Faint, "You are the quicker. (initiative %d to its %d)", e.Initiative, e.Against))
		}
		return one(Say(Faint, "It is the quicker. (initiative %d to your %d)", e.Against, e.Initiative))
	case wilds.Attacked:
		return one(v.attacked(e).rolled(e.Attack))
	case wilds.Mauled:
		return v.mauled(e)
	case wilds.Defended:
		return one(Say(Plain, "You watch how it moves, and guard.").and(Good, "+%d AC", e.Guard))
	case wilds.Fled:
		if e.Roll.Passed() {
			return one(v.say(Plain, escaping, monsterName(e.Monster)).rolled(e.Roll))
		}
		return one(v.say(Bad, cornered, monsterName(e.Monster)).rolled(e.Roll))
	case wilds.Hesitated:
		return one(Say(Bad, "You hesitate, and your turn passes."))
	case wilds.AutoChanged:
		switch e.Auto {
		case wilds.AutoAttack:
			return one(Say(Faint, "You will attack by yourself, %s into each turn.", wilds.AutoDelay))
		case wilds.AutoDefend:
			return one(Say(Faint, "You will defend by yourself, %s into each turn.", wilds.AutoDelay))
		}
		return one(Say(Faint, "You will choose each move yourself."))
	case wilds.Slain:
		return one(v.say(Good, slaying, monsterName(e.Monster)))
	case wilds.Dispelled:
		return one(Say(Uncanny, "There was never any %s. The wounds are in your own handwriting.", monsterName(e.Monster)))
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
	return v.say(Plain, p, monsterName(e.Monster)).and(Faint, "(level %d)", e.Monster.Level).dread(e.Sanity)
}

func (l Line) dread(sanity int) Line {
	if sanity == 0 {
		return l
	}
	return l.and(Uncanny, "-%d sanity", sanity)
}

func (v voice) attacked(e wilds.Attacked) Line {
	foe := monsterName(e.Monster)
	switch e.Verdict {
	case wilds.Fumble:
		return v.say(Plain, fumbling, foe).and(Bad, "Fumble.")
	case wilds.Miss:
		return v.say(Plain, missing, foe)
	case wilds.Critical:
		return v.say(Plain, crushing, foe).and(Heading, "A critical, for %d.", e.Damage)
	}
	return v.say(Plain, hitting, foe).and(Good, "%d damage.", e.Damage)
}

var intrusions = map[wilds.Tag][2]msg.Text{
	"":                  {"It goes in, and makes itself at home.", "You think hard about bread until it stops."},
	wilds.Psychological: {"It says something only you could know.", "It speaks, and you decline to understand."},
	wilds.Dimensional:   {"For a moment you have another side.", "You keep hold of which way is out."},
	wilds.Time:          {"You feel the wound heal, and then happen.", "You stay in the present, barely."},
}

func (v voice) mauled(e wilds.Mauled) []Line {
	foe, kind := monsterName(e.Monster), e.Monster.Info()
	if !e.Verdict.Landed() {
		return one(v.say(Plain, dodging, foe).rolled(e.Attack))
	}
	var l Line
	if e.Opportunity {
		l = Say(Plain, "Your back is turned.")
	}
	switch e.Intent {
	case wilds.Spell:
		l = l.and(Plain, "The %s finishes saying it.", foe)
	case wilds.Burst:
		l = l.and(Plain, "The %s bursts.", foe)
	case wilds.Guard:
		l = l.and(Plain, "It was waiting for that.").and(Plain, kind.Strike, foe, msg.Text("you"))
	default:
		l = l.and(Plain, kind.Strike, foe, msg.Text("you"))
	}
	switch {
	case e.Parried:
		l = l.and(Good, "You turn the worst of it, and take %d.", e.Damage)
	case e.Damage == 0:
		l = l.and(Plain, "Your gear takes it.")
	case e.Verdict == wilds.Critical:
		l = l.and(Bad, "A critical, for %d.", e.Damage)
	default:
		l = l.and(Bad, "%d damage.", e.Damage)
	}
	lines := one(l.dread(e.Sanity).rolled(e.Attack))
	switch {
	case e.Save == wilds.D20{}:
		return lines
	case e.Save.Passed():
		return append(lines, Say(Good, intrusions[kind.Tag][1]).and(Faint, "(WIS save %s: halved)", d20(e.Save)))
	}
	return append(lines, Say(Uncanny, intrusions[kind.Tag][0]).and(Faint, "(WIS save %s: failed)", d20(e.Save)))
}

func witnessedCombat(who Phrase, e wilds.Event) []Line {
	switch e := e.(type) {
	case wilds.Encountered:
		return one(Say(Plain, "The %s has found you all.", monsterName(e.Monster)).and(Faint, "(level %d)", e.Monster.Level).dread(e.Sanity))
	case wilds.Joined:
		return one(Say(Plain, "%s joins the fight.", who).and(Faint, "(initiative %d)", e.Initiative))
	case wilds.Attacked:
		if !e.Verdict.Landed() {
			return one(Say(Faint, "%s misses the %s.", who, monsterName(e.Monster)))
		}
		return one(Say(Plain, "%s hits the %s.", who, monsterName(e.Monster)).and(Good, "%d damage.", e.Damage))
	case wilds.Mauled:
		if !e.Verdict.Landed() {
			return one(Say(Faint, "The %s misses %s.", monsterName(e.Monster), who))
		}
		return one(Say(Plain, e.Monster.Info().Strike, monsterName(e.Monster), who).and(Bad, "%d damage.", e.Damage))
	case wilds.Defended:
		return one(Say(Faint, "%s guards.", who))
	case wilds.Fled:
		if e.Roll.Passed() {
			return one(Say(Plain, "%s runs.", who))
		}
		return one(Say(Plain, "%s tries to run, and cannot.", who))
	case wilds.Hesitated:
		return one(Say(Faint, "%s hesitates, and the turn passes.", who))
	case wilds.Slain:
		return one(Say(Good, "%s finishes the %s.", who, monsterName(e.Monster)))
	}
	return nil
}
