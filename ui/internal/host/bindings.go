package host

import "emberdeep/ui/internal/kit"

// migrateBindings moves the keys that 0.1.0 stored under English labels to their actions' IDs.
func migrateBindings(keys kit.Bindings) {
	for label, id := range actionsOfLabels {
		if key, stored := keys[label]; stored {
			keys[id] = key
			delete(keys, label)
		}
	}
}

var actionsOfLabels = map[kit.ActionID]kit.ActionID{
	"Camp/Account":                   "camp.account",
	"Camp/Achievements":              "camp.achievements",
	"Camp/Codex":                     "camp.codex",
	"Camp/Collection":                "camp.collection",
	"Camp/History":                   "camp.history",
	"Camp/Rankings":                  "camp.rankings",
	"Camp/Settings":                  "camp.settings",
	"Camp/Summon":                    "camp.circle",
	"Collection/Train":               "collection.train",
	"Dungeon/Arrange":                "dungeon.arrange",
	"Dungeon/Extract":                "dungeon.extract",
	"Dungeon/Field or bench a demon": "dungeon.swap",
	"Dungeon/Fight":                  "dungeon.fight",
	"Dungeon/Pause the battle":       "battle.pause",
	"Dungeon/Recast the pacts":       "dungeon.recast",
	"Dungeon/Skip the battle":        "battle.skip",
	"Trivia/Go on":                   "trivia.next",
	"Trivia/Roll":                    "trivia.roll",
	"Trivia/Use your power":          "trivia.power",
	"Wilds, Ctrl+/Switch modes":      "wilds.ctrl-switch",
	"Wilds/Attack":                   "wilds.attack",
	"Wilds/Attack automatically":     "wilds.auto-attack",
	"Wilds/Begin a command":          "wilds.command",
	"Wilds/Boards":                   "wilds.boards",
	"Wilds/Command mode":             "wilds.type",
	"Wilds/Defend":                   "wilds.defend",
	"Wilds/Defend automatically":     "wilds.auto-defend",
	"Wilds/East":                     "wilds.east",
	"Wilds/East, second key":         "wilds.east-2",
	"Wilds/Flee":                     "wilds.flee",
	"Wilds/Gear and reforging":       "wilds.gear",
	"Wilds/Help":                     "wilds.help",
	"Wilds/Look":                     "wilds.look",
	"Wilds/Loot":                     "wilds.loot",
	"Wilds/Meditate":                 "wilds.meditate",
	"Wilds/North":                    "wilds.north",
	"Wilds/North, second key":        "wilds.north-2",
	"Wilds/Rest":                     "wilds.rest",
	"Wilds/Retire":                   "wilds.retire",
	"Wilds/Scrap":                    "wilds.scrap",
	"Wilds/South":                    "wilds.south",
	"Wilds/South, second key":        "wilds.south-2",
	"Wilds/Switch modes":             "wilds.switch",
	"Wilds/Walk on":                  "wilds.walk-on",
	"Wilds/West":                     "wilds.west",
	"Wilds/West, second key":         "wilds.west-2",
}
