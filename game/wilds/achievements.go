package wilds

import (
	"maps"

	"emberdeep/game/mode"
)

// What the Wilds count in each life.
const (
	TallyLevel       mode.Tally = "wilds.level"
	TallyKills       mode.Tally = "wilds.kills"
	TallyDistance    mode.Tally = "wilds.distance"
	TallySlots       mode.Tally = "wilds.slots" // filled at the end
	TallyRares       mode.Tally = "wilds.rares"
	TallyUpset       mode.Tally = "wilds.upset"   // the most levels by which a slain monster led
	TallyCloseCalls  mode.Tally = "wilds.close"   // wins with a tenth of the HP or less
	TallyRarity      mode.Tally = "wilds.rarity"  // the highest Rarity equipped
	TallyBoons       mode.Tally = "wilds.boons"   // the most held at once
	TallyMadness     mode.Tally = "wilds.madness" // the worst Mind
	TallyRecovered   mode.Tally = "wilds.recovered"
	TallyPhantoms    mode.Tally = "wilds.phantoms"
	TallyMeditations mode.Tally = "wilds.meditations"
	TallyReforges    mode.Tally = "wilds.reforges"
	TallyEscapes     mode.Tally = "wilds.escapes"
	TallyRetired     mode.Tally = "wilds.retired" // the level at which it did
)

var achievements = []mode.Achievement{
	{Name: "Beyond the Firelight", Text: "Kill a monster in the Wilds.", Tally: TallyKills, Goal: 1},
	{Name: "Thinning the Dark", Text: "Kill 1,000 monsters in the Wilds.", Tally: TallyKills, Goal: 1000, Lifetime: true},
	{Name: "Weathered", Text: "Reach level 10 in the Wilds.", Tally: TallyLevel, Goal: 10},
	{Name: "Part of the Landscape", Text: "Reach level 20 in the Wilds.", Tally: TallyLevel, Goal: 20},
	{Name: "Off the Map", Text: "Walk 100 tiles from the origin.", Tally: TallyDistance, Goal: 100},
	{Name: "Dressed for It", Text: "Fill all seven equipment slots.", Tally: TallySlots, Goal: 7},
	{Name: "Barrow Robber", Text: "Kill 10 rare monsters in one life.", Tally: TallyRares, Goal: 10},
	{Name: "Above Your Station", Text: "Kill a monster 3 levels above you.", Tally: TallyUpset, Goal: 3},
	{Name: "A Breath to Spare", Text: "Win a fight with a tenth of your health or less.", Tally: TallyCloseCalls, Goal: 1},
	{Name: "Heirloom", Text: "Equip a legendary item.", Tally: TallyRarity, Goal: int64(Legendary)},
	{Name: "Thrice Blessed", Text: "Hold three boons at once.", Tally: TallyBoons, Goal: MaxBoons},
	{Name: "Nobody There", Text: "Outlast a hallucination.", Tally: TallyPhantoms, Goal: 1},
	{Name: "Glued Together", Text: "Come back from Shattered to a steady mind.", Tally: TallyRecovered, Goal: 1},
	{Name: "Still Water", Text: "Meditate 25 times.", Tally: TallyMeditations, Goal: 25, Lifetime: true},
	{Name: "Never Satisfied", Text: "Reforge 10 times.", Tally: TallyReforges, Goal: 10, Lifetime: true},
	{Name: "Discretion", Text: "Flee from 25 fights.", Tally: TallyEscapes, Goal: 25, Lifetime: true},
	{Name: "A Seat by the Fire", Text: "Retire at level 10 or higher.", Tally: TallyRetired, Goal: 10},
}

func (h *Hero) tallies() mode.Tallies {
	t := maps.Clone(h.Deeds)
	t.Raise(TallyLevel, int64(h.Level))
	t.Raise(TallyKills, h.Kills)
	t.Raise(TallyDistance, int64(h.Furthest))
	t.Raise(TallySlots, int64(len(h.Gear)))
	if h.outcome() == Retired {
		t.Raise(TallyRetired, int64(h.Level))
	}
	return t
}
