package dungeonui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

var threatColors = map[dungeon.Threat]color.NRGBA{
	dungeon.ThreatLow: kit.Venom, dungeon.ThreatFair: kit.Gold, dungeon.ThreatHigh: kit.Ember, dungeon.ThreatDeadly: kit.Rose,
}

var threatCauses = map[dungeon.Cause]msg.Text{
	dungeon.EvenMatch:   "The two sides look evenly matched.",
	dungeon.NoDamage:    "Nobody in your warband attacks.",
	dungeon.EnemyThorns: "Their thorns will punish your hits.",
	dungeon.EnemyHP:     "They have more HP than you.",
	dungeon.EnemyDamage: "They deal more damage than you.",
	dungeon.TeamHP:      "You have more HP than they do.",
	dungeon.TeamDamage:  "You deal more damage than they do.",
}

// drawThreat draws the threat over its main cause, with the sums behind both in a tooltip.
func drawThreat(f *kit.Frame, box kit.Rect, forecast dungeon.Forecast) {
	const chipHeight = 28
	threat := forecast.Threat()
	label, rows := msg.New("Threat: %s", threat), box.Rows(2, kit.Fit(chipHeight), kit.Rest)
	chip := rows[0].Middle(max(190, f.ChipWidth(chipHeight, art.IconSkull, label)), chipHeight)
	f.Chip(chip, art.IconSkull, label, threatColors[threat])
	cause, style := threatCauses[forecast.Cause()], kit.Small.In(kit.Mix(threatColors[threat], kit.Bone, 0.6)).Centered()
	shade := kit.Fade(kit.Night, 0.7)
	f.Plate(rows[1].Middle(min(box.W, f.Measure(cause, style)+20), rows[1].H), kit.Plate{Top: shade, Bottom: shade, Radius: 10})
	f.Text(rows[1], cause, style)
	f.Hint("threat", box.Middle(chip.W, box.H), func() kit.Tip { return threatTip(forecast) })
}

func threatTip(forecast dungeon.Forecast) kit.Tip {
	team, enemies := forecast.Team, forecast.Enemies
	tip := kit.Tip{Title: msg.Text("Threat")}
	tip.Add("", kit.Bone, msg.Text("A rough reading of the numbers on the cards: low, fair, high or deadly."))
	tip.Add(art.IconHeart, kit.Rose, msg.New("HP: yours %d, theirs %d", team.HP, enemies.HP))
	tip.Add(art.IconSword, kit.Peach, msg.New("Damage in 100 ticks: yours about %d, theirs about %d", team.Damage, enemies.Damage))
	if enemies.Thorns > 0 {
		tip.Add(art.IconWarning, kit.Ember, msg.New("Thorns make up %d of theirs. A blow that hits many is pricked by every Briarback.", enemies.Thorns))
	}
	tip.Add("", kit.Ash, msg.Text("It does not play the battle out, and it can be wrong either way."))
	return tip
}
