package wilds

// skills is the table of skills, by class and then by level.
var skills = []Skill{
	{ID: "haymaker", Name: "Haymaker", Class: Brute, Level: 1, Cooldown: 3, Feat: Feat{Blows: 1, Power: 210}},
	{ID: "headbutt", Name: "Headbutt", Class: Brute, Level: 3, Cooldown: 4, Feat: Feat{Blows: 1, Power: 100, Staggers: true}},
	{ID: "red-mist", Name: "Red Mist", Class: Brute, Level: 6, Cooldown: 2, Sanity: 5, Feat: Feat{Blows: 1, Power: 180, Madness: 30, Sure: true}},
	{ID: "sunder", Name: "Sunder", Class: Brute, Level: MasteryLevel, Cooldown: 4, Feat: Feat{Blows: 1, Power: 200, Pierces: true}},
	{ID: "second-wind", Name: "Second Wind", Class: Brute, Level: MasteryLevel, Cooldown: 8, Feat: Feat{Heals: 25, Defends: true}},

	{ID: "two-cuts", Name: "Two Cuts", Class: Stalker, Level: 1, Cooldown: 3, Feat: Feat{Blows: 2, Power: 70}},
	{ID: "sidestep", Name: "Sidestep", Class: Stalker, Level: 3, Cooldown: 4, Feat: Feat{Defends: true, Primes: 40}},
	{ID: "shadow-step", Name: "Shadow Step", Class: Stalker, Level: 6, Cooldown: 3, Sanity: 5, Feat: Feat{Blows: 1, Power: 140, Sure: true, Pierces: true}},
	{ID: "hamstring", Name: "Hamstring", Class: Stalker, Level: MasteryLevel, Cooldown: 5, Feat: Feat{Blows: 1, Power: 90, Staggers: true}},
	{ID: "many-cuts", Name: "Many Cuts", Class: Stalker, Level: MasteryLevel, Cooldown: 5, Sanity: 7, Feat: Feat{Blows: 4, Power: 65}},

	{ID: "shield-bash", Name: "Shield Bash", Class: Warden, Level: 1, Cooldown: 3, Feat: Feat{Blows: 1, Power: 150, Defends: true}},
	{ID: "bar-the-gate", Name: "Bar the Gate", Class: Warden, Level: 3, Cooldown: 5, Feat: Feat{Blows: 1, Power: 110, Staggers: true}},
	{ID: "old-oath", Name: "Old Oath", Class: Warden, Level: 6, Cooldown: 7, Sanity: 8, Feat: Feat{Heals: 20, Defends: true}},
	{ID: "portcullis", Name: "Portcullis", Class: Warden, Level: MasteryLevel, Cooldown: 4, Feat: Feat{Blows: 1, Power: 220}},
	{ID: "long-watch", Name: "Long Watch", Class: Warden, Level: MasteryLevel, Cooldown: 4, Feat: Feat{Blows: 1, Power: 120, Drains: 40, Defends: true}},

	{ID: "anatomy", Name: "Anatomy", Class: Scholar, Level: 1, Cooldown: 3, Feat: Feat{Blows: 1, Power: 120, Sure: true, Pierces: true}},
	{ID: "refute", Name: "Refute", Class: Scholar, Level: 3, Cooldown: 5, Sanity: 3, Feat: Feat{Staggers: true, Primes: 60}},
	{ID: "unsaid-word", Name: "Unsaid Word", Class: Scholar, Level: 6, Cooldown: 3, Sanity: 9, Feat: Feat{Blows: 1, Power: 210, Sure: true}},
	{ID: "marginalia", Name: "Marginalia", Class: Scholar, Level: MasteryLevel, Cooldown: 4, Feat: Feat{Defends: true, Primes: 90}},
	{ID: "last-chapter", Name: "Last Chapter", Class: Scholar, Level: MasteryLevel, Cooldown: 3, Sanity: 5, Feat: Feat{Blows: 1, Power: 150, Madness: 40, Sure: true}},

	{ID: "foreseen", Name: "Foreseen", Class: Seer, Level: 1, Cooldown: 3, Feat: Feat{Blows: 1, Power: 175, Sure: true}},
	{ID: "glimpse", Name: "Glimpse", Class: Seer, Level: 3, Cooldown: 5, Feat: Feat{Defends: true, Primes: 50, Heals: 8}},
	{ID: "evil-eye", Name: "Evil Eye", Class: Seer, Level: 6, Cooldown: 5, Sanity: 7, Feat: Feat{Blows: 1, Power: 110, Sure: true, Staggers: true}},
	{ID: "third-eye", Name: "Third Eye", Class: Seer, Level: MasteryLevel, Cooldown: 2, Sanity: 6, Feat: Feat{Blows: 1, Power: 150, Madness: 40, Sure: true}},
	{ID: "tomorrow", Name: "Tomorrow", Class: Seer, Level: MasteryLevel, Cooldown: 7, Sanity: 10, Feat: Feat{Heals: 35}},

	{ID: "scourge", Name: "Scourge", Class: Zealot, Level: 1, Cooldown: 2, Blood: 4, Feat: Feat{Blows: 1, Power: 220, Sure: true}},
	{ID: "communion", Name: "Communion", Class: Zealot, Level: 3, Cooldown: 4, Feat: Feat{Blows: 1, Power: 150, Drains: 60}},
	{ID: "tongues", Name: "Tongues", Class: Zealot, Level: 6, Cooldown: 5, Sanity: 6, Feat: Feat{Blows: 1, Power: 130, Sure: true, Staggers: true}},
	{ID: "martyrdom", Name: "Martyrdom", Class: Zealot, Level: MasteryLevel, Cooldown: 4, Blood: 10, Feat: Feat{Blows: 1, Power: 280, Sure: true, Pierces: true}},
	{ID: "rapture", Name: "Rapture", Class: Zealot, Level: MasteryLevel, Cooldown: 3, Sanity: 7, Feat: Feat{Blows: 1, Power: 160, Madness: 40, Drains: 30}},
}
