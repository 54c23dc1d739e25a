package wilds

import "emberdeep/game/wilds/land"

// deals is the table of what each kind of place offers.
var deals = map[land.Landmark][]Deal{
	land.Well:        {{Name: "Drink", HP: 100, MaxHP: 2, Sanity: -20}, {Name: "Wind up the bucket", Supplies: 2}},
	land.Forge:       {{Name: "Temper your weapon", Tempers: true, Scrap: -15}, {Name: "Etch your weapon", Etches: true, Scrap: -10}},
	land.Gibbet:      {{Name: "Cut him down", Boon: true, Wakes: true}, {Name: "Go through his coat", Item: Superior, Bane: true}},
	land.Cart:        {{Name: "Buy provisions", Supplies: 3, Scrap: -8}, {Name: "Buy the parcel", Item: Superior, Scrap: -25}},
	land.Library:     {{Name: "Read", Kills: 4, Sanity: -35}, {Name: "Burn it", Sanity: 50}},
	land.Altar:       {{Name: "Give blood", Major: 1, MaxHP: -4}, {Name: "Give a memory", Boon: true, Sanity: -40}},
	land.Pool:        {{Name: "Bathe", Cures: true}, {Name: "Float a while", HP: 50, Sanity: 25}},
	land.Tower:       {{Name: "Climb", Kills: 2, HP: -30}, {Name: "Strip the lead", Scrap: 15}},
	land.Battlefield: {{Name: "Dig", Item: Superior, Wakes: true}, {Name: "Bury them", Kills: 1, Sanity: 30}},
	land.Ring:        {{Name: "Eat", MaxHP: 5, Bane: true}, {Name: "Gather", Supplies: 2, Sanity: -10}},
	land.Mirror:      {{Name: "Look", Minor: 1, Sanity: -45}, {Name: "Break it", Scrap: 30, Bane: true}},
	land.Bell:        {{Name: "Ring it", Kills: 3, Wakes: true}, {Name: "Sleep under it", Cures: true, Sanity: -25}},
}
