package wilds

// boons is the table of blessings.
var boons = []TraitInfo{
	{ID: "steady-hand", Name: "Steady Hand", Effects: Effects{Attack: 2}, Lore: "The shaking has moved somewhere deeper."},
	{ID: "butchers-eye", Name: "Butcher's Eye", Effects: Effects{Damage: 2}, Lore: "Everything has dotted lines on it."},
	{ID: "sidelong", Name: "Sidelong", Effects: Effects{AC: 1, Initiative: 2}, Lore: "You stand a little to the left of yourself."},
	{ID: "bark-skin", Name: "Bark Skin", Effects: Effects{Defense: 1}, Lore: "It itches in spring."},
	{ID: "hares-heart", Name: "Hare's Heart", Effects: Effects{Flee: 4, Initiative: 2}, Lore: "It beats for the exit."},
	{ID: "walled-garden", Name: "Walled Garden", Effects: Effects{Save: 4}, Lore: "There is one place they have not found."},
	{ID: "green-blood", Name: "Green Blood", Effects: Effects{Regeneration: 1}, Lore: "Your cuts close like buds."},
	{ID: "grim-comfort", Name: "Grim Comfort", Effects: Effects{KillSanity: 3}, Lore: "So they can die."},
	{ID: "dull-wonder", Name: "Dull Wonder", Effects: Effects{Dread: -1}, Lore: "You have stopped asking what things are."},
	{ID: "red-luck", Name: "Red Luck", Effects: Effects{Keenness: 2}, Lore: "Somebody else is paying for it."},
	{ID: "magpie", Name: "Magpie", Effects: Effects{Loot: 15}, Lore: "The dead turn out their pockets for you."},
	{ID: "borrowed-years", Name: "Borrowed Years", Effects: Effects{XP: 15}, Lore: "You remember doing this before, and better."},
}

// banes is the table of curses. Their effects are multiplied by their degree.
var banes = []TraitInfo{
	{ID: "tremor", Name: "Tremor", Effects: Effects{Attack: -1}, Lore: "Your hands are trying to tell you something."},
	{ID: "pity", Name: "Pity", Effects: Effects{Damage: -1}, Lore: "They were all something else once."},
	{ID: "beckoning", Name: "Beckoning", Effects: Effects{AC: -1}, Lore: "Part of you leans into the blow."},
	{ID: "paper-skin", Name: "Paper Skin", Effects: Effects{Defense: -1}, Lore: "There is writing on the other side."},
	{ID: "rooted", Name: "Rooted", Effects: Effects{Flee: -1}, Lore: "The ground has grown fond of you."},
	{ID: "open-door", Name: "Open Door", Effects: Effects{Save: -2}, Lore: "You cannot recall leaving it ajar."},
	{ID: "late", Name: "Late", Effects: Effects{Initiative: -3}, Lore: "Your shadow gets there first, and waits."},
	{ID: "raw-nerve", Name: "Raw Nerve", Effects: Effects{Dread: 1}, Lore: "You notice everything now."},
	{ID: "sweet-scent", Name: "Sweet Scent", Effects: Effects{Ambush: 2}, Lore: "You cannot smell it yourself."},
	{ID: "sieve", Name: "Sieve", Effects: Effects{XP: -5}, Lore: "You had a name for this."},
}
