package wilds

import "emberdeep/game/wilds/land"

// bosses is the table of bosses, the nearest first. A boss's biome gives only its colour.
var bosses = []Boss{
	{
		Species: Species{
			ID: "warden-of-stiles", Name: "Warden of Stiles", Glyph: '1', Biomes: []land.Biome{land.Plains},
			Agility: 4, Bulk: 480, Might: 200, Loot: 100,
			Strike: "The %s threshes %s.", Lore: "It was set to count the sheep through. It has not been told about the sheep.",
		},
		Level: 4, Rumour: "Every gate in the country hangs open toward the %s.",
		Phases: []Phase{
			{Moves: []Intent{Strike, Heavy, Guard}, Text: "It lowers the bar."},
			{Moves: []Intent{Call, Heavy, Flurry, Strike}, Text: "It whistles, and the hedges get up."},
		},
	},
	{
		Species: Species{
			ID: "warden-of-wells", Name: "Warden of Wells", Glyph: '2', Biomes: []land.Biome{land.Forest},
			Agility: 5, Bulk: 560, Might: 240, Loot: 100,
			Strike: "The %s drowns %s.", Lore: "Everything ever wished for went down to her. She has kept the wishers too.",
		},
		Level: 8, Rumour: "All the streams have begun to run %s, even the ones that must climb.",
		Phases: []Phase{
			{Moves: []Intent{Spell, Strike, Heavy, Flurry}, Text: "The water looks up."},
			{Moves: []Intent{Heavy, Mend, Flurry, Spell, Strike}, Text: "She lets down her hair, and it is rope, and there is no end to it."},
		},
	},
	{
		Species: Species{
			ID: "warden-of-hours", Name: "Warden of Hours", Glyph: '3', Biomes: []land.Biome{land.Desert},
			Agility: 6, Bulk: 600, Might: 255, Loot: 100,
			Strike: "The %s tolls for %s.", Lore: "It stopped the clocks so that the worst would never quite arrive.",
		},
		Level: 12, Rumour: "Your shadow points %s at every hour of the day.",
		Phases: []Phase{
			{Moves: []Intent{Guard, Flurry, Heavy, Strike}, Text: "It notes the time."},
			{Moves: []Intent{Call, Strike, Spell, Heavy}, Text: "It sends for the hours that you wasted."},
			{Moves: []Intent{Heavy, Flurry, Heavy, Strike}, Text: "It begins to strike twelve."},
		},
	},
	{
		Species: Species{
			ID: "first-thought", Name: "First Thought", Glyph: '0', Biomes: []land.Biome{land.Forest},
			Agility: 7, Bulk: 700, Might: 255, Loot: 100,
			Strike: "The %s occurs to %s.", Lore: "Somebody had it once, out here, alone. Everything since has been the rest of the sentence.",
		},
		Level: 16, Rumour: "Whatever you try to think about, you are thinking about the %s.",
		Phases: []Phase{
			{Moves: []Intent{Strike, Spell, Heavy, Guard}, Text: "It has been expecting to be you."},
			{Moves: []Intent{Call, Flurry, Heavy, Mend, Strike}, Text: "It has second thoughts, and they have teeth."},
			{Moves: []Intent{Spell, Heavy, Flurry, Heavy}, Text: "It is on the tip of your tongue."},
		},
	},
}
