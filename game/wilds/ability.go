package wilds

import (
	"slices"

	"emberdeep/game/msg"
)

// Ability is one of the six scores.
type Ability string

// The abilities.
const (
	STR Ability = "str"
	DEX Ability = "dex"
	CON Ability = "con"
	INT Ability = "int"
	WIS Ability = "wis"
	CHA Ability = "cha"
)

// Abilities returns the six, in the order of a character sheet.
func Abilities() []Ability { return []Ability{STR, DEX, CON, INT, WIS, CHA} }

// String is as in "STR".
func (a Ability) String() string { return string(a.Name()) }

// Name is as in "STR".
func (a Ability) Name() msg.Text { return abilityNames[a] }

var abilityNames = map[Ability]msg.Text{STR: "STR", DEX: "DEX", CON: "CON", INT: "INT", WIS: "WIS", CHA: "CHA"}

// Use says what the ability's modifier does.
func (a Ability) Use() msg.Text { return abilityUses[a] }

var abilityUses = map[Ability]msg.Text{
	STR: "Attack and damage, bare-handed or with heavy weapons.",
	DEX: "Armour class, initiative, fleeing, and light weapons.",
	CON: "Health gained with each level, and how fast it returns.",
	INT: "Armour class while defending, and learned weapons.",
	WIS: "Sanity, saves against the uncanny, and holy weapons.",
	CHA: "More experience from every kill.",
}

// A new hero has baseScore in everything, and BonusPoints to add.
const (
	baseScore   = 10
	BonusPoints = 4
)

// Scores is a number for each ability: a hero's scores, or the points added to them.
type Scores struct {
	STR int `json:"str,omitempty"`
	DEX int `json:"dex,omitempty"`
	CON int `json:"con,omitempty"`
	INT int `json:"int,omitempty"`
	WIS int `json:"wis,omitempty"`
	CHA int `json:"cha,omitempty"`
}

func (s *Scores) field(a Ability) *int {
	switch a {
	case STR:
		return &s.STR
	case DEX:
		return &s.DEX
	case CON:
		return &s.CON
	case INT:
		return &s.INT
	case WIS:
		return &s.WIS
	default:
		return &s.CHA
	}
}

// Of returns one score.
func (s Scores) Of(a Ability) int { return *s.field(a) }

// plus returns the scores with n added to one of them.
func (s Scores) plus(a Ability, n int) Scores {
	*s.field(a) += n
	return s
}

// Sum adds up the six.
func (s Scores) Sum() int { return s.STR + s.DEX + s.CON + s.INT + s.WIS + s.CHA }

// Modifier is (score − 10) / 2, rounded down.
func Modifier(score int) int { return (score - baseScore) >> 1 }

// Class decides which abilities grow with the level.
type Class string

// The classes.
const (
	Brute   Class = "brute"
	Stalker Class = "stalker"
	Warden  Class = "warden"
	Scholar Class = "scholar"
	Seer    Class = "seer"
	Zealot  Class = "zealot"
)

// ClassInfo is a row of the table of classes.
type ClassInfo struct {
	ID           Class
	Name         msg.Text
	Major, Minor Ability
	Lore         msg.Text
	// Suggested is a sound way to spend the bonus points. It may pass over the major score,
	// which rises with the level anyway: a Brute wins no more often with STR in place of DEX.
	Suggested Scores
}

// classes is the table of classes.
var classes = []ClassInfo{
	{ID: Brute, Name: "Brute", Major: STR, Minor: CON, Suggested: Scores{DEX: 2, CON: 2}, Lore: "Has yet to meet the horror that could not be hit."},
	{ID: Stalker, Name: "Stalker", Major: DEX, Minor: STR, Suggested: Scores{DEX: 2, STR: 2}, Lore: "Strikes first, and knows the way back."},
	{ID: Warden, Name: "Warden", Major: CON, Minor: WIS, Suggested: Scores{STR: 2, DEX: 2}, Lore: "Kept a gate once. Outlasted the gate."},
	{ID: Scholar, Name: "Scholar", Major: INT, Minor: DEX, Suggested: Scores{DEX: 2, CON: 2}, Lore: "Read about all this, and came anyway."},
	{ID: Seer, Name: "Seer", Major: WIS, Minor: CHA, Suggested: Scores{DEX: 2, CON: 2}, Lore: "Has seen worse, with both eyes shut."},
	{ID: Zealot, Name: "Zealot", Major: CHA, Minor: INT, Suggested: Scores{DEX: 4}, Lore: "Takes every wound for a lesson, and learns fast."},
}

// Classes returns a copy of the table of classes.
func Classes() []ClassInfo { return slices.Clone(classes) }

var classByID = index(classes, func(c *ClassInfo) Class { return c.ID })

// Info returns the class's row.
func (c Class) Info() ClassInfo { return classByID[c] }

// gain returns the ability that rises by one on reaching a level, if any does.
func (c Class) gain(level int) Ability {
	info := c.Info()
	return [...]Ability{info.Major, "", info.Minor, info.Major, ""}[(level+3)%5]
}

// index maps a table by its rows' IDs.
func index[ID comparable, Row any](table []Row, id func(*Row) ID) map[ID]Row {
	byID := make(map[ID]Row, len(table))
	for i := range table {
		byID[id(&table[i])] = table[i]
	}
	return byID
}
