package land

import (
	"cmp"

	"emberdeep/game/msg"
)

// Pos is a tile. X grows to the east and Y to the south, as on a screen. The zero Pos is the origin.
type Pos struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Distance is the Manhattan distance from the origin.
func (p Pos) Distance() int { return max(p.X, -p.X) + max(p.Y, -p.Y) }

// To is the Manhattan distance to another tile.
func (p Pos) To(q Pos) int { return Pos{p.X - q.X, p.Y - q.Y}.Distance() }

// Direction is one letter of a path.
type Direction byte

// The directions.
const (
	North Direction = 'n'
	East  Direction = 'e'
	South Direction = 's'
	West  Direction = 'w'
)

// Directions returns the four, clockwise from north.
func Directions() [4]Direction { return [4]Direction{North, East, South, West} }

// Step returns the neighbouring tile, or p itself if d is no direction.
func (p Pos) Step(d Direction) Pos {
	switch d {
	case North:
		p.Y--
	case East:
		p.X++
	case South:
		p.Y++
	case West:
		p.X--
	}
	return p
}

// Heading is one of the eight points of the compass, as a step of -1, 0 or 1 each way. The zero Heading is here.
type Heading Pos

// Toward returns the rough direction of another tile.
func (p Pos) Toward(q Pos) Heading {
	dx, dy := q.X-p.X, q.Y-p.Y
	across, down := max(dx, -dx), max(dy, -dy)
	if 2*down < across {
		dy = 0
	} else if 2*across < down {
		dx = 0
	}
	return Heading{cmp.Compare(dx, 0), cmp.Compare(dy, 0)}
}

var headingNames = [3][3]msg.Text{{"north-west", "north", "north-east"}, {"west", "here", "east"}, {"south-west", "south", "south-east"}}

// In implements [msg.Words], as in "north-east".
func (h Heading) In(language msg.Language) string { return headingNames[h.Y+1][h.X+1].In(language) }

// Area is a rectangle of tiles, both corners included.
type Area struct{ Min, Max Pos }

// Around returns the tiles at most dx columns and dy rows from p.
func (p Pos) Around(dx, dy int) Area {
	return Area{Pos{p.X - dx, p.Y - dy}, Pos{p.X + dx, p.Y + dy}}
}

// Holds reports whether p is in the area.
func (a Area) Holds(p Pos) bool {
	return a.Min.X <= p.X && p.X <= a.Max.X && a.Min.Y <= p.Y && p.Y <= a.Max.Y
}

// Tiles yields the area in reading order.
func (a Area) Tiles(yield func(Pos) bool) {
	for y := a.Min.Y; y <= a.Max.Y; y++ {
		for x := a.Min.X; x <= a.Max.X; x++ {
			if !yield(Pos{x, y}) {
				return
			}
		}
	}
}
