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
	visits, seen := []visit{{at: from}}, map[Pos]bool{from: true}
	for i := 0; i < len(visits); i++ {
		for _, d := range Directions() {
			next := visits[i].at.Step(d)
			if seen[next] || !within.Holds(next) {
				continue
			}
			seen[next] = true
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
