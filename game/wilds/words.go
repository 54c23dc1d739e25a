package wilds

import "emberdeep/game/msg"

// This file lets the values of the rules stand in a sentence. The first few are stored as their English names.

// In implements [msg.Words].
func (s Slot) In(language msg.Language) string { return msg.Text(s).In(language) }

// In implements [msg.Words].
func (t Threat) In(language msg.Language) string { return msg.Text(t).In(language) }

// In implements [msg.Words].
func (t Tag) In(language msg.Language) string { return msg.Text(t).In(language) }

// In implements [msg.Words].
func (v Verdict) In(language msg.Language) string { return msg.Text(v).In(language) }

// In implements [msg.Words]: a hero's name is the same in every language.
func (n Name) In(language msg.Language) string { return language.Verbatim(string(n)) }

// In implements [msg.Words], as in "Uncommon".
func (r Rarity) In(language msg.Language) string { return rarities[r].name.In(language) }

// In implements [msg.Words], as in "Fine".
func (q Quality) In(language msg.Language) string { return qualities[q].name.In(language) }

// In implements [msg.Words], as in "Unsettled".
func (m Mind) In(language msg.Language) string { return minds[m].Name.In(language) }

// In implements [msg.Words], as in "2d8".
func (d Dice) In(language msg.Language) string {
	return msg.New("%dd%d", d.Count, d.Sides).In(language)
}

// In implements [msg.Words], as in "1m 05s". It rounds up.
func (t Ticks) In(language msg.Language) string {
	switch s := int64((t + Second - 1) / Second); {
	case s < 60:
		return msg.New("%ds", s).In(language)
	case s < 3600:
		return msg.New("%dm %02ds", s/60, s%60).In(language)
	default:
		return msg.New("%dh %02dm", s/3600, s/60%60).In(language)
	}
}

// In implements [msg.Words], as in "+1 AC, +2 initiative".
func (e Effects) In(language msg.Language) string {
	var parts []msg.Message
	for _, effect := range []struct {
		n      int
		format msg.Text
	}{
		{e.Attack, "%+d attack"}, {e.Damage, "%+d damage"}, {e.AC, "%+d AC"}, {e.Defense, "%+d defense"},
		{e.Flee, "%+d to flee"}, {e.Initiative, "%+d initiative"}, {e.Save, "%+d to WIS saves"},
		{5 * e.Keenness, "%+d%% criticals"}, {e.Regeneration, "%+d regeneration"}, {e.Dread, "%+d sanity lost to each blow"},
		{e.KillSanity, "%+d%% sanity from a kill"}, {e.Ambush, "%+d%% ambushes"}, {e.Loot, "%+d%% loot"}, {e.XP, "%+d%% XP"},
	} {
		if effect.n != 0 {
			parts = append(parts, msg.New(effect.format, effect.n))
		}
	}
	return msg.Join(", ", parts...).In(language)
}

// clauses gathers the parts of a description that apply.
type clauses []msg.Message

func (c *clauses) add(applies bool, format msg.Text, args ...any) {
	if applies {
		*c = append(*c, msg.New(format, args...))
	}
}

func (t Feat) clauses() (c clauses) {
	c.add(t.Blows == 1, "%d%% damage", t.Power)
	c.add(t.Blows > 1, "%d blows of %d%% damage", t.Blows, t.Power)
	c.add(t.Madness > 0, "+%d%% for each tier of sanity lost", t.Madness)
	c.add(t.Sure, "never misses")
	c.add(t.Pierces, "goes through a guard")
	c.add(t.Drains > 0, "%d%% of it heals you", t.Drains)
	c.add(t.Staggers, "staggers")
	c.add(t.Defends, "defends")
	c.add(t.Primes > 0, "+%d%% to your next attack", t.Primes)
	c.add(t.Heals > 0, "heals %d%%", t.Heals)
	c.add(t.Calms > 0, "restores %d%% of sanity", t.Calms)
	c.add(t.Escapes, "escapes any fight")
	return c
}

// In implements [msg.Words], as in "70% damage, staggers".
func (t Feat) In(language msg.Language) string { return msg.Join(", ", t.clauses()...).In(language) }

// In implements [msg.Words]: what the skill does, and what it costs.
func (s Skill) In(language msg.Language) string {
	c := s.clauses()
	c.add(s.Sanity > 0, "costs %d sanity", s.Sanity)
	c.add(s.Blood > 0, "costs %d%% of health", s.Blood)
	return msg.Join(", ", append(c, msg.Count(s.Cooldown, "waits %d turn", "waits %d turns"))...).In(language)
}

// In implements [msg.Words]: the property's name, and what it does. It is empty for none.
func (p PropertyID) In(language msg.Language) string {
	switch row := p.Info(); {
	case p == "":
		return ""
	case row.Amount == 1:
		return msg.New("%s: %s", row.Name, row.Text).In(language)
	default:
		return msg.New("%s: %s", row.Name, msg.New(row.Text, row.Amount)).In(language)
	}
}

// terms is all that a deal gives and takes.
func (d Deal) terms(h *Hero, xp int64) msg.Words {
	var c clauses
	c.add(d.Major != 0, "%+d %s", d.Major, h.Class.Info().Major.Name())
	c.add(d.Minor != 0, "%+d %s", d.Minor, h.Class.Info().Minor.Name())
	c.add(xp > 0, "+%d XP", xp)
	c.add(d.Item > Standard, "a rare or better item")
	c.add(d.Supplies > 0, "%d supplies", d.Supplies)
	c.add(d.Tempers, "+1 tier and +1 damage")
	c.add(d.Etches, "a new property")
	c.add(d.Boon, "a boon")
	c.add(d.Cures, "your worst bane goes")
	c.add(d.MaxHP != 0, "%+d HP for life", d.MaxHP)
	c.add(d.HP != 0, "%+d%% health", d.HP)
	c.add(d.Sanity != 0, "%+d%% sanity", d.Sanity)
	c.add(d.Scrap != 0, "%+d scrap", d.Scrap)
	c.add(d.Bane, "a bane")
	c.add(d.Wakes, "a rare monster attacks")
	return msg.Join(", ", c...)
}
