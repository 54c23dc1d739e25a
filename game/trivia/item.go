package trivia

import (
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Item is something that lies in a trap room.
type Item string

// The items. All but the Rock are cursed.
const (
	Rock     Item = "rock"
	Tonic    Item = "tonic"
	Cloak    Item = "cloak"
	Goblet   Item = "goblet"
	Boots    Item = "boots"
	Mirror   Item = "mirror"
	Trapdoor Item = "trapdoor"
	LeechJar Item = "leech"
	Mask     Item = "mask"
)

// Unit is what a curse's length is counted in. In an Expedition, a round is one of its bearer's turns.
type Unit string

// The units.
const (
	InRounds    Unit = "round"
	InRolls     Unit = "roll"
	InQuestions Unit = "question"
)

const (
	gobletDamage = 5
	bootsLimit   = 3
	trapdoorDrop = 4
)

// ItemInfo describes an item.
type ItemInfo struct {
	Item       Item
	Name, Text msg.Text
	Lasts      int64 // 0 for an item that acts once
	Unit       Unit
	Versions   mode.Span // those of the rules whose Expeditions hold it
	// strike is what an item that acts once does.
	strike func(*Player)
}

// items has the Rock first, then Classic's curses, then the Expedition's.
var items = []ItemInfo{
	{Item: Rock, Name: "Just a Rock", Text: "Nothing happens."},
	{Item: Tonic, Name: "Tonic of Forgetfulness", Text: "Each question loses a choice, perhaps the right one.", Lasts: 3, Unit: InRounds},
	{Item: Cloak, Name: "Energy Dampening Cloak", Text: "Powers cannot be used.", Lasts: 3, Unit: InRounds},
	{Item: Goblet, Name: "Poison-coated Goblet", Text: "Each round starts with 5 damage.", Lasts: 3, Unit: InRounds},
	{Item: Boots, Name: "Leaden Boots", Text: "Rolls are at most 3.", Lasts: 2, Unit: InRolls},
	{Item: Mirror, Name: "Cracked Mirror", Text: "Wrong answers hurt double.", Lasts: 3, Unit: InRounds},
	{Item: Trapdoor, Name: "Trapdoor", Text: "Back 4 spaces.", strike: func(p *Player) { p.Space = max(p.Space-trapdoorDrop, 0) }},
	{Item: LeechJar, Name: "Leech Jar", Text: "One use of a power is lost.", strike: func(p *Player) { p.Uses = max(p.Uses-1, 0) }},
	{Item: Mask, Name: "Riddler's Mask", Text: "Questions are hard.", Lasts: 2, Unit: InQuestions},
}

// Items lists every item, the Rock first.
func Items() []Item {
	all := make([]Item, len(items))
	for i, info := range items {
		all[i] = info.Item
	}
	return all
}

// Info describes the item. It is empty for one that does not exist.
func (i Item) Info() ItemInfo {
	for _, info := range items {
		if info.Item == i {
			return info
		}
	}
	return ItemInfo{}
}
