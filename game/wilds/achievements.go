package wilds

import (
	"maps"

	"emberdeep/game/mode"
)

// What the Wilds count in each life.
const (
	tallyLevel       mode.Tally = "wilds.level"
	tallyKills       mode.Tally = "wilds.kills"
	tallyDistance    mode.Tally = "wilds.distance"
	tallySlots       mode.Tally = "wilds.slots" // filled at the end
	tallyRares       mode.Tally = "wilds.rares"
	tallyUpset       mode.Tally = "wilds.upset"   // the most levels by which a slain monster led
	tallyCloseCalls  mode.Tally = "wilds.close"   // wins with a tenth of the HP or less
	tallyRarity      mode.Tally = "wilds.rarity"  // the highest Rarity equipped
	tallyBoons       mode.Tally = "wilds.boons"   // the most held at once
	tallyMadness     mode.Tally = "wilds.madness" // the worst Mind
	tallyRecovered   mode.Tally = "wilds.recovered"
	tallyPhantoms    mode.Tally = "wilds.phantoms"
	tallyMeditations mode.Tally = "wilds.meditations"
	tallyReforges    mode.Tally = "wilds.reforges"
	tallyEscapes     mode.Tally = "wilds.escapes"
	tallyRetired     mode.Tally = "wilds.retired" // the level at which it did
	tallyBosses      mode.Tally = "wilds.bosses"
	tallyPlaces      mode.Tally = "wilds.places"
)

var achievements = []mode.Achievement{
	{ID: "wilds.beyond-the-firelight", Name: "Beyond the Firelight", Text: "Kill a monster in the Wilds.", Tally: tallyKills, Goal: 1},
	{ID: "wilds.thinning-the-dark", Name: "Thinning the Dark", Text: "Kill 1,000 monsters in the Wilds.", Tally: tallyKills, Goal: 1000, Lifetime: true},
	{ID: "wilds.weathered", Name: "Weathered", Text: "Reach level 10 in the Wilds.", Tally: tallyLevel, Goal: 10},
	{ID: "wilds.part-of-the-landscape", Name: "Part of the Landscape", Text: "Reach level 20 in the Wilds.", Tally: tallyLevel, Goal: 20},
	{ID: "wilds.off-the-map", Name: "Off the Map", Text: "Walk 100 tiles from the origin.", Tally: tallyDistance, Goal: 100},
	{ID: "wilds.dressed-for-it", Name: "Dressed for It", Text: "Fill all seven equipment slots.", Tally: tallySlots, Goal: 7},
	{ID: "wilds.barrow-robber", Name: "Barrow Robber", Text: "Kill 10 rare monsters in one life.", Tally: tallyRares, Goal: 10},
	{ID: "wilds.above-your-station", Name: "Above Your Station", Text: "Kill a monster 3 levels above you.", Tally: tallyUpset, Goal: 3},
	{ID: "wilds.a-breath-to-spare", Name: "A Breath to Spare", Text: "Win a fight with a tenth of your health or less.", Tally: tallyCloseCalls, Goal: 1},
	{ID: "wilds.heirloom", Name: "Heirloom", Text: "Equip a legendary item.", Tally: tallyRarity, Goal: int64(Legendary)},
	{ID: "wilds.thrice-blessed", Name: "Thrice Blessed", Text: "Hold three boons at once.", Tally: tallyBoons, Goal: MaxBoons},
	{ID: "wilds.nobody-there", Name: "Nobody There", Text: "Outlast a hallucination.", Tally: tallyPhantoms, Goal: 1},
	{ID: "wilds.glued-together", Name: "Glued Together", Text: "Come back from Shattered to a steady mind.", Tally: tallyRecovered, Goal: 1},
	{ID: "wilds.still-water", Name: "Still Water", Text: "Meditate 25 times.", Tally: tallyMeditations, Goal: 25, Lifetime: true},
	{ID: "wilds.never-satisfied", Name: "Never Satisfied", Text: "Reforge 10 times.", Tally: tallyReforges, Goal: 10, Lifetime: true},
	{ID: "wilds.discretion", Name: "Discretion", Text: "Flee from 25 fights.", Tally: tallyEscapes, Goal: 25, Lifetime: true},
	{ID: "wilds.a-seat-by-the-fire", Name: "A Seat by the Fire", Text: "Retire at level 10 or higher.", Tally: tallyRetired, Goal: 10},
	{ID: "wilds.over-the-stile", Name: "Over the Stile", Text: "Beat a warden of the Wilds.", Tally: tallyBosses, Goal: 1},
	{ID: "wilds.second-thoughts", Name: "Second Thoughts", Text: "Beat the source of the corruption.", Tally: tallyBosses, Goal: 4},
	{ID: "wilds.the-long-way-round", Name: "The Long Way Round", Text: "Make a choice at 12 places in one life.", Tally: tallyPlaces, Goal: 12},
}

func (h *Hero) tallies() mode.Tallies {
	t := maps.Clone(h.Deeds)
	t.Raise(tallyLevel, int64(h.Level))
	t.Raise(tallyKills, h.Kills)
	t.Raise(tallyDistance, int64(h.Furthest))
	t.Raise(tallySlots, int64(len(h.Gear)))
	if len(h.Felled) > 0 {
		t.Raise(tallyBosses, int64(len(h.Felled)))
	}
	if h.outcome() == Retired {
		t.Raise(tallyRetired, int64(h.Level))
	}
	return t
}
