package wilds

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Slot is where an item is worn.
type Slot string

// The slots.
const (
	Weapon  Slot = "weapon"
	Head    Slot = "head"
	Body    Slot = "body"
	Hands   Slot = "hands"
	Feet    Slot = "feet"
	Jewelry Slot = "jewelry"
	Trinket Slot = "trinket"
)

// Slots returns the seven, in the order of the equipment grid.
func Slots() []Slot { return []Slot{Weapon, Head, Body, Hands, Feet, Jewelry, Trinket} }

func (s Slot) armour() bool { return s == Head || s == Body || s == Hands || s == Feet }

// Bonuses are what gear adds to a hero.
type Bonuses struct {
	AC      int `json:"ac,omitempty"`
	Attack  int `json:"attack,omitempty"`
	Damage  int `json:"damage,omitempty"`
	Defense int `json:"defense,omitempty"`
}

// sum adds up the four.
func (b Bonuses) sum() int { return b.AC + b.Attack + b.Damage + b.Defense }

func (b Bonuses) plus(o Bonuses) Bonuses {
	return Bonuses{AC: b.AC + o.AC, Attack: b.Attack + o.Attack, Damage: b.Damage + o.Damage, Defense: b.Defense + o.Defense}
}

// leanings are the weights with which a slot's bonus points fall.
var leanings = map[Slot]Bonuses{
	Weapon:  {Attack: 2, Damage: 3},
	Head:    {Attack: 1, Damage: 1, Defense: 1},
	Body:    {AC: 1, Damage: 1, Defense: 3},
	Hands:   {Attack: 2, Damage: 3, Defense: 1},
	Feet:    {Attack: 1, Damage: 2, Defense: 1},
	Jewelry: {Attack: 2, Damage: 3, Defense: 1},
	Trinket: {Attack: 1, Damage: 3, Defense: 1},
}

// TemplateID names a row of [Templates].
type TemplateID string

// Template is a kind of item.
type Template struct {
	ID      TemplateID
	Name    msg.Text
	Slot    Slot
	Rarity  Rarity
	Scaling Ability // weapons only
	// Heft is how many rungs a weapon's dice stand above those of its tier.
	// With none, the weapon has no dice of its own.
	Heft     int
	Ward     bool // a trinket that gives AC
	Lore     msg.Text
	Versions mode.Span // those of the rules in which it drops
}

// Templates returns a copy of the table of items.
func Templates() []Template { return slices.Clone(templates) }

var templateByID = index(templates, func(t *Template) TemplateID { return t.ID })

// Item is one piece of gear.
type Item struct {
	Template TemplateID `json:"template"`
	Tier     int        `json:"tier"` // 1 to 10, by the level of the monster that dropped it
	Quality  Quality    `json:"quality,omitempty"`
	Bonuses
	Property PropertyID `json:"property,omitempty"`
}

// Info returns the item's template.
func (i Item) Info() Template { return templateByID[i.Template] }

// Rarity is the displayed one: the rarer of the fixture and the drop.
func (i Item) Rarity() Rarity { return max(i.Info().Rarity, Rarity(i.Quality)) }

// Dice returns a weapon's own dice, if it has any.
func (i Item) Dice() (Dice, bool) {
	if heft := i.Info().Heft; heft > 0 {
		return diceLadder[i.Tier-1+heft], true
	}
	return Dice{}, false
}

// Score is the item's gear score, which is also its worth in scrap and its cost to reforge.
func (i Item) Score() int { return 5*i.Tier + 3*int(i.Rarity()) + i.sum() }

// forged returns the item with its bonus points dealt afresh.
func (i Item) forged(s *dice.Stream) Item {
	t := i.Info()
	i.Bonuses = Bonuses{}
	if t.Slot.armour() || t.Ward {
		i.AC = 1
	}
	if t.Slot.armour() && i.Rarity() >= Rare {
		i.AC++
	}
	lean := leanings[t.Slot]
	weights := []int64{int64(lean.AC), int64(lean.Attack), int64(lean.Damage), int64(lean.Defense)}
	stats := []*int{&i.AC, &i.Attack, &i.Damage, &i.Defense}
	for range rarities[t.Rarity].points + qualities[i.Quality].points + i.Tier/2 {
		*stats[s.Weighted(weights)]++
	}
	return i
}

func (e edition) templatesOf(fixture Rarity) []TemplateID {
	var pool []TemplateID
	for i := range e.templates {
		if t := &e.templates[i]; t.Rarity == fixture && t.Versions.Holds(e.version) {
			pool = append(pool, t.ID)
		}
	}
	return pool
}

// rollItem draws a monster's loot. A rare monster takes the better of two fixture rarities.
func (e edition) rollItem(s *dice.Stream, m Monster) Item {
	if m.Habit == bossHabit {
		return e.rollItemOf(s, m, Exalted)
	}
	return e.rollItemOf(s, m, Standard)
}

func (e edition) rollItemOf(s *dice.Stream, m Monster, least Quality) Item {
	fixture := rarities.draw(s)
	if m.Rare {
		fixture = max(fixture, rarities.draw(s))
	}
	item := Item{Template: dice.OneOf(s, e.templatesOf(Rarity(fixture))), Tier: tierOf(m.Level), Quality: max(least, Quality(qualities.draw(s)))}
	if item.Rarity() >= Rare && len(e.properties) > 0 {
		item = e.withNewProperty(item, s)
	}
	return item.forged(s)
}

// Gear is what a hero wears: at most one item in each slot.
type Gear []Item

// In returns the item in a slot.
func (g Gear) In(slot Slot) (Item, bool) {
	for _, item := range g {
		if item.Info().Slot == slot {
			return item, true
		}
	}
	return Item{}, false
}

// bonuses adds up all that is worn.
func (g Gear) bonuses() (sum Bonuses) {
	for _, item := range g {
		sum = sum.plus(item.Bonuses)
	}
	return sum
}

// Score is the gear score.
func (g Gear) Score() (sum int) {
	for _, item := range g {
		sum += item.Score()
	}
	return sum
}

// with returns a copy in which an item has taken its slot.
func (g Gear) with(item Item) Gear {
	slot := item.Info().Slot
	return append(slices.DeleteFunc(slices.Clone(g), func(old Item) bool { return old.Info().Slot == slot }), item)
}
