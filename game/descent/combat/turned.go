package combat

import "slices"

// Turned returns the same battle as the second side saw it: the sides change places, and every
// unit keeps its ID. The first side won a draw, so here that is a loss. Killed is left empty.
func (l *Log) Turned() *Log {
	turned := *l
	turned.Won, turned.Killed = !l.Won, 0
	turned.Left = [2]int{l.Left[Second], l.Left[First]}
	turned.Houses = [2]HouseMarks{l.Houses[Second], l.Houses[First]}
	turned.Units = slices.Clone(l.Units)
	for i, unit := range l.Units {
		turned.Units[i].Side = unit.Side.Opponent()
	}
	return &turned
}
