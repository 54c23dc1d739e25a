// Package combat fights the Descent's battles. Both sides play by the same rules, and every
// rule that is particular to a demon is an [ability.Ability]. docs/descent.md states the order of events.
package combat

import (
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
)

// Side is one of the two teams.
type Side uint8

// The sides. The first wins ties, and a draw. In a run it is the player's.
const (
	First Side = iota
	Second
)

// Opponent returns the other side.
func (s Side) Opponent() Side { return 1 - s }

// Cell is a place on one side's grid: 0 to 2 are the front column from the top, and 6 to 8 the rear.
type Cell int8

// CellCount is the number of cells on one side.
const CellCount = content.Lanes * content.LaneDepth

// MiddleLane is the lane between the other two. Lanes count from 0 at the top.
const MiddleLane = 1

// CellAt returns the cell of a lane and a column. Columns count from 0 at the front.
func CellAt(lane, column int) Cell { return Cell(column*content.Lanes + lane) }

// Lane returns the cell's lane.
func (c Cell) Lane() int { return int(c) % content.Lanes }

// Column returns the cell's column.
func (c Cell) Column() int { return int(c) / content.Lanes }

// Valid reports whether the cell is on the grid.
func (c Cell) Valid() bool { return c >= 0 && c < CellCount }

// Touches reports whether two cells share an edge.
func (c Cell) Touches(other Cell) bool {
	lanes, columns := c.Lane()-other.Lane(), c.Column()-other.Column()
	return lanes*lanes+columns*columns == 1
}

// Worn is a mark on a demon. A gilded mark fires twice each time, and has twice the uses.
type Worn struct {
	Mark   *content.Mark
	Gilded bool
}

// Demon is a demon as it enters a battle.
type Demon struct {
	Body  *content.Body
	Rank  int           // 1 to 3
	Stats content.Stats // with rank and every other bonus counted
	// Marks are filled from the first. The rest have no Mark.
	Marks [content.MaxMarks]Worn
	Cell  Cell
}

// Wearer returns what the text of the demon's abilities can say exactly.
func (d *Demon) Wearer() ability.Wearer {
	return ability.Wearer{Rank: d.Rank, Attack: d.Stats.Attack, Health: d.Stats.Health}
}

// Worn returns the marks that the demon wears.
func (d *Demon) Worn() []Worn {
	n := 0
	for n < len(d.Marks) && d.Marks[n].Mark != nil {
		n++
	}
	return d.Marks[:n]
}

// House returns the house of which the demon wears most marks, or the first such, or "" if it wears none.
func (d *Demon) House() (house content.ID) {
	most, worn := 0, map[content.ID]int{}
	for _, w := range d.Worn() {
		if worn[w.Mark.House]++; worn[w.Mark.House] > most {
			house, most = w.Mark.House, worn[w.Mark.House]
		}
	}
	return house
}

// Team is one side as it enters a battle.
type Team struct {
	Demons []Demon          // each in a cell of its own
	Terms  []*ability.Terms // of pacts and modifiers; the houses' are found from the marks
	Act    int              // 1 to 3: the rank of the abilities that the team has as a whole
	Ash    int
}

// rankPercent is what each rank makes of health and attack.
var rankPercent = [ability.Ranks]int64{100, 150, 220}

// StatsAt returns a body's stats at a rank, with health and attack at a percentage of their usual.
func StatsAt(body *content.Body, rank, percent int) content.Stats {
	scale := func(stat int) int {
		return int(ability.Share(int64(stat), (rankPercent[rank-1]*int64(percent)+50)/100))
	}
	return content.Stats{Health: scale(body.Health), Attack: scale(body.Attack), Speed: body.Speed}
}

// HouseCount is the number of houses. A mod cannot change it.
const HouseCount = 6

// HouseMarks is how many marks count towards each of [content.Set.Houses].
type HouseMarks [HouseCount]int

// Leading returns the index of the house with the most marks, or of the first such house.
func (h HouseMarks) Leading() int {
	leading := 0
	for i, marks := range h {
		if marks > h[leading] {
			leading = i
		}
	}
	return leading
}

// Houses counts the different marks of each house that the team wears, as its terms change that.
func (t *Team) Houses() (counts HouseMarks) {
	var seen [4]uint64 // a bit for each of a set's marks
	for i := range t.Demons {
		for _, worn := range t.Demons[i].Worn() {
			if word, bit := worn.Mark.Index/64, uint64(1)<<(worn.Mark.Index%64); seen[word]&bit == 0 {
				seen[word] |= bit
				counts[worn.Mark.HouseIndex]++
			}
		}
	}
	leading := counts.Leading()
	marks := counts[leading]
	for _, terms := range t.Terms {
		if marks > 0 {
			marks += terms.Sum.Get(ability.Zeal)
		}
		if terms.Sum.Has(ability.OneHouse) {
			counts = HouseMarks{}
		}
	}
	counts[leading] = marks
	return counts
}
