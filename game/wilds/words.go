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
