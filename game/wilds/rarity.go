package wilds

import (
	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// Rarity is a template's fixture rarity, or the one that an item displays. It is
// not a demon's rarity: it has no mythic, and its number counts in the gear score.
type Rarity int

// The rarities, which are shown grey, green, blue, purple and gold.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Epic
	Legendary
)

// Quality is an item's drop rarity. It displays as at least the Rarity of the same number.
type Quality int

// The qualities.
const (
	Standard Quality = iota
	Fine
	Superior
	Exalted
	Fabled
)

// grade is a row of either layer of rarity.
type grade struct {
	name   msg.Text
	weight int64
	points int // of bonus
}

type grades [Legendary + 1]grade

var rarities = grades{
	Common:    {name: "Common", weight: 55, points: 1},
	Uncommon:  {name: "Uncommon", weight: 27, points: 2},
	Rare:      {name: "Rare", weight: 12, points: 3},
	Epic:      {name: "Epic", weight: 5, points: 4},
	Legendary: {name: "Legendary", weight: 1, points: 6},
}

var qualities = grades{
	Standard: {name: "Standard", weight: 60, points: 0},
	Fine:     {name: "Fine", weight: 25, points: 1},
	Superior: {name: "Superior", weight: 10, points: 2},
	Exalted:  {name: "Exalted", weight: 4, points: 3},
	Fabled:   {name: "Fabled", weight: 1, points: 5},
}

// draw returns the number of a row, by weight.
func (g *grades) draw(s *dice.Stream) int {
	var weights [len(g)]int64
	for i, row := range g {
		weights[i] = row.weight
	}
	return s.Weighted(weights[:])
}
