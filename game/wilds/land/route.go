package land

import "slices"

// Route returns a shortest path, as letters of [Direction], from a tile to the
// nearest other one that is a goal. It stays inside the area and off the
// mountains, and crosses no tile that is shunned. It is empty if there is none.
func (m Map) Route(from Pos, within Area, goal, shunned func(Pos) bool) string {
	type visit struct {
		at     Pos
		by     Direction
		parent int
	}
	if !within.Holds(from) {
		return ""
	}
	width := within.Max.X - within.Min.X + 1
	cell := func(p Pos) int { return (p.Y-within.Min.Y)*width + p.X - within.Min.X }
	visits, seen := append(make([]visit, 0, 128), visit{at: from}), make([]bool, cell(within.Max)+1)
	seen[cell(from)] = true
	for i := 0; i < len(visits); i++ {
		for _, d := range Directions() {
			next := visits[i].at.Step(d)
			if !within.Holds(next) || seen[cell(next)] {
				continue
			}
			seen[cell(next)] = true
			switch {
			case !m.Biome(next).Passable():
			case goal(next):
				path := []byte{byte(d)}
				for ; i > 0; i = visits[i].parent {
					path = append(path, byte(visits[i].by))
				}
				slices.Reverse(path)
				return string(path)
			case !shunned(next):
				visits = append(visits, visit{at: next, by: d, parent: i})
			}
		}
	}
	return ""
}
