package wilds

import "emberdeep/game/wilds/land"

// bestiary is the table of monsters of every version. Draws go by its order, so released rows never move.
//
// Translators: a name also stands in sentences, as in "You hit the %s". A blow takes the monster, and then "you".
var bestiary = []Species{
	{
		ID: "gaunt-hare", Name: "Gaunt Hare", RareName: "Hare That Stands Upright", Glyph: 'h',
		Biomes: []land.Biome{land.Plains, land.Desert}, From: 1, To: 5,
		Agility: 2, Armour: 0, Bulk: 70, Might: 80, Loot: 25,
		Strike: "The %s kicks %s.", Lore: "It has stopped running from things.",
	},
	{
		ID: "carrion-choir", Name: "Carrion Choir", RareName: "Carrion Precentor", Glyph: 'c',
		Biomes: []land.Biome{land.Plains, land.Forest}, From: 1, To: 7,
		Agility: 1, Armour: -1, Bulk: 85, Might: 95, Loot: 30,
		Strike: "The %s pecks %s.", Lore: "Nine crows with one voice, and it is someone you knew.",
	},
	{
		ID: "straw-man", Name: "Straw Man", RareName: "Harvest King", Glyph: 's',
		Biomes: []land.Biome{land.Plains}, From: 1, To: 9,
		Agility: 0, Armour: -1, Bulk: 120, Might: 95, Loot: 40,
		Strike: "The %s flails at %s.", Lore: "Nobody has farmed here for a century. Somebody keeps restuffing it.",
	},
	{
		ID: "root-child", Name: "Root Child", RareName: "Root Mother", Glyph: 'r',
		Biomes: []land.Biome{land.Forest}, From: 1, To: 8,
		Agility: 0, Armour: 0, Bulk: 100, Might: 90, Loot: 35,
		Strike: "The %s claws %s.", Lore: "It was pulled up too early, and wants to be put back.",
	},
	{
		ID: "whisper-moth", Name: "Whisper Moth", RareName: "Confessor Moth", Glyph: 'm', Tag: Psychological,
		Biomes: []land.Biome{land.Forest, land.Plains}, From: 1, To: 8,
		Agility: 1, Armour: 0, Bulk: 70, Might: 75, Loot: 30,
		Strike: "The %s brushes %s.", Lore: "The pattern on its wings is a thing you never told anyone.",
	},
	{
		ID: "salt-crawler", Name: "Salt Crawler", RareName: "Salt Matriarch", Glyph: 'l',
		Biomes: []land.Biome{land.Desert}, From: 1, To: 9,
		Agility: 0, Armour: 1, Bulk: 90, Might: 100, Loot: 35,
		Strike: "The %s pinches %s.", Lore: "It is still looking for the sea, and will settle for you.",
	},
	{
		ID: "glass-wisp", Name: "Glass Wisp", RareName: "Noonday Wisp", Glyph: 'w', Tag: Dimensional,
		Biomes: []land.Biome{land.Desert}, From: 1, To: 9,
		Agility: 2, Armour: 0, Bulk: 65, Might: 85, Loot: 35,
		Strike: "The %s cuts %s.", Lore: "A crack in the air, with light coming through from somewhere else.",
	},
	{
		ID: "hollow-hound", Name: "Hollow Hound", RareName: "Master of the Hollow Pack", Glyph: 'd',
		Biomes: []land.Biome{land.Plains, land.Forest}, From: 3, To: 13,
		Agility: 3, Armour: 0, Bulk: 85, Might: 105, Loot: 25,
		Strike: "The %s bites %s.", Lore: "You can hear the wind go through it.",
	},
	{
		ID: "lost-pilgrim", Name: "Lost Pilgrim", RareName: "Pilgrim Who Arrived", Glyph: 'p',
		Biomes: []land.Biome{land.Plains, land.Desert}, From: 3, To: 14,
		Agility: 1, Armour: 0, Bulk: 100, Might: 100, Loot: 45,
		Strike: "The %s clubs %s.", Lore: "He asks the way. Every answer enrages him.",
	},
	{
		ID: "bog-bride", Name: "Bog Bride", RareName: "Bog Dowager", Glyph: 'b', Tag: Psychological,
		Biomes: []land.Biome{land.Forest}, From: 4, To: 15,
		Agility: 1, Armour: 0, Bulk: 95, Might: 90, Loot: 40,
		Strike: "The %s clutches %s.", Lore: "She has kept a place for you, just under the moss.",
	},
	{
		ID: "hourglass-beetle", Name: "Hourglass Beetle", RareName: "Eleventh-Hour Beetle", Glyph: 'e', Tag: Time,
		Biomes: []land.Biome{land.Desert, land.Plains}, From: 4, To: 15,
		Agility: 0, Armour: 2, Bulk: 85, Might: 85, Loot: 30,
		Strike: "The %s gnaws %s.", Lore: "The sand in its belly is yours.",
	},
	{
		ID: "antlered-thing", Name: "Antlered Thing", RareName: "Lord of Tines", Glyph: 'a',
		Biomes: []land.Biome{land.Forest}, From: 6, To: 18,
		Agility: 2, Armour: 0, Bulk: 115, Might: 110, Loot: 30,
		Strike: "The %s gores %s.", Lore: "The deer wear it in turns.",
	},
	{
		ID: "dune-lamprey", Name: "Dune Lamprey", RareName: "Old Thirst", Glyph: 'u',
		Biomes: []land.Biome{land.Desert}, From: 6, To: 19,
		Agility: 1, Armour: -1, Bulk: 125, Might: 110, Loot: 25,
		Strike: "The %s rasps %s.", Lore: "The dunes are its breathing.",
	},
	{
		ID: "lantern-bearer", Name: "Lantern Bearer", RareName: "Lamplighter General", Glyph: 'n',
		Biomes: []land.Biome{land.Plains, land.Forest}, From: 7, To: 20,
		Agility: 2, Armour: 0, Bulk: 95, Might: 105, Loot: 40,
		Strike: "The %s sears %s.", Lore: "It has led a great many people almost home.",
	},
	{
		ID: "corner-dweller", Name: "Corner Dweller", RareName: "Tenant of the Fifth Corner", Glyph: 'k', Tag: Dimensional,
		Biomes: []land.Biome{land.Plains, land.Desert}, From: 8, To: 22,
		Agility: 3, Armour: 0, Bulk: 80, Might: 90, Loot: 35,
		Strike: "The %s folds %s.", Lore: "It needs only an angle, and you have elbows.",
	},
	{
		ID: "tithe-collector", Name: "Tithe Collector", RareName: "Assessor of Marrow", Glyph: 't',
		Biomes: []land.Biome{land.Plains, land.Desert}, From: 10, To: 26,
		Agility: 1, Armour: 1, Bulk: 105, Might: 105, Loot: 45,
		Strike: "The %s docks %s.", Lore: "One part in ten. It is not particular which.",
	},
	{
		ID: "weeping-oak", Name: "Weeping Oak", RareName: "Gallows Oak", Glyph: 'o',
		Biomes: []land.Biome{land.Forest}, From: 10, To: 28,
		Agility: 0, Armour: -1, Bulk: 145, Might: 110, Loot: 35,
		Strike: "The %s crushes %s.", Lore: "It is so sorry. It is so hungry.",
	},
	{
		ID: "yesterdays-twin", Name: "Twin from Yesterday", RareName: "Twin from Tomorrow", Glyph: 'y', Tag: Time,
		Biomes: []land.Biome{land.Plains, land.Forest}, From: 12, To: 30,
		Agility: 2, Armour: 0, Bulk: 90, Might: 90, Loot: 40,
		Strike: "The %s anticipates %s.", Lore: "It has your face, less one day, and would like the day.",
	},
	{
		ID: "ossuary-camel", Name: "Ossuary Camel", RareName: "Caravan of Bones", Glyph: 'v',
		Biomes: []land.Biome{land.Desert}, From: 12, To: 32,
		Agility: 1, Armour: 1, Bulk: 120, Might: 100, Loot: 40,
		Strike: "The %s tramples %s.", Lore: "It carries everyone who ever rode it.",
	},
	{
		ID: "smiling-congregation", Name: "Smiling Congregation", RareName: "Smiling Synod", Glyph: 'g', Tag: Psychological,
		Biomes: []land.Biome{land.Plains, land.Desert}, From: 15,
		Agility: 1, Armour: -1, Bulk: 115, Might: 90, Loot: 40,
		Strike: "The %s welcomes %s.", Lore: "There is room for one more. There has always been room.",
	},
	{
		ID: "mycelial-knight", Name: "Mycelial Knight", RareName: "Mycelial Paladin", Glyph: 'K',
		Biomes: []land.Biome{land.Forest, land.Plains}, From: 15,
		Agility: 2, Armour: 2, Bulk: 100, Might: 105, Loot: 40,
		Strike: "The %s cleaves %s.", Lore: "The oath was kept. It was the man that rotted.",
	},
	{
		ID: "sky-angler", Name: "Sky Angler", RareName: "Angler of the Upper Dark", Glyph: 'A',
		Biomes: []land.Biome{land.Plains, land.Desert}, From: 18,
		Agility: 3, Armour: 0, Bulk: 100, Might: 115, Loot: 25,
		Strike: "The %s hooks %s.", Lore: "That is not the evening star.",
	},
	{
		ID: "inside-out-stag", Name: "Inside-Out Stag", RareName: "Inside-Out Hart", Glyph: 'S', Tag: Dimensional,
		Biomes: []land.Biome{land.Forest}, From: 19,
		Agility: 3, Armour: 0, Bulk: 95, Might: 95, Loot: 30,
		Strike: "The %s impales %s.", Lore: "The forest is in it, and so are you.",
	},
	{
		ID: "walking-ziggurat", Name: "Walking Ziggurat", RareName: "Ziggurat Ascendant", Glyph: 'Z',
		Biomes: []land.Biome{land.Desert}, From: 21,
		Agility: 0, Armour: 2, Bulk: 140, Might: 110, Loot: 40,
		Strike: "The %s grinds %s.", Lore: "The steps go up. The stains go down.",
	},
	{
		ID: "drowned-moon", Name: "Drowned Moon", RareName: "Drowned Harvest Moon", Glyph: 'M',
		Biomes: []land.Biome{land.Plains, land.Forest}, From: 24,
		Agility: 2, Armour: 0, Bulk: 125, Might: 115, Loot: 30,
		Strike: "The %s drags at %s.", Lore: "It set in a millpond once, and something else rose.",
	},
	{
		ID: "eater-of-tuesdays", Name: "Eater of Tuesdays", RareName: "Eater of Years", Glyph: 'E', Tag: Time,
		Biomes: []land.Biome{land.Plains, land.Forest, land.Desert}, From: 27,
		Agility: 2, Armour: 0, Bulk: 105, Might: 95, Loot: 35,
		Strike: "The %s erodes %s.", Lore: "There used to be eight days in the week.",
	},
	{
		ID: "unfinished-god", Name: "Unfinished God", RareName: "Nearly Finished God", Glyph: 'G',
		Biomes: []land.Biome{land.Plains, land.Forest, land.Desert}, From: 32,
		Agility: 3, Armour: 1, Bulk: 135, Might: 120, Loot: 40,
		Strike: "The %s unmakes %s.", Lore: "Its makers fled. It has been improvising.",
	},
}
