package descent

import (
	"slices"

	"emberdeep/game/descent/content"
)

// Gains sums up what the player could take from some demons and marks. Each list names a thing once.
type Gains struct {
	// Of their types: those of which a demon of the team would rank up, those that would only feed one, and those that the team lacks.
	RankUps, Meals, NewTypes []content.ID
	// Of their marks: those that would count towards a house that the field has begun, those of other houses, and the gilded.
	Marks, Starters, Gilded []content.ID
	// Wakes are the houses that would reach a bonus.
	Wakes []content.ID
}

// GainsAt returns what could be taken behind a door. It says nothing of the fight, nor of a room's prices.
func (s *State) GainsAt(door Door) Gains {
	if door.Kind != RoomDoor {
		return s.gains(s.FoesAt(door), nil, s.SpoilsAt(door.Kind))
	}
	var demons []Demon
	var marks []Mark
	for _, ware := range door.Wares {
		switch ware.Gives {
		case content.GiveDemon:
			demons = append(demons, ware.Demon)
		case content.GiveMark:
			marks = append(marks, Mark{ID: ware.Mark})
		default:
		}
	}
	return s.gains(demons, marks, 1)
}

// GainsOf returns what could be taken from one demon.
func (s *State) GainsOf(foe Demon) Gains { return s.gains([]Demon{foe}, nil, 1) }

// gains allows for as many takings as picks, each of a demon with one of its marks, or of a mark alone.
func (s *State) gains(demons []Demon, loose []Mark, picks int) (g Gains) {
	demons = those(demons, func(d Demon) bool { return s.Set.Type(d.Type) != nil })
	var takings [][]Mark
	for _, d := range demons {
		g.addType(s, those(demons, func(kin Demon) bool { return kin.Type == d.Type }), picks)
		takings = append(takings, d.Marks)
	}
	for _, mark := range loose {
		takings = append(takings, []Mark{mark})
	}
	for house, count := range s.Houses() {
		g.addHouse(s, house, count, takings, picks)
	}
	return g
}

// addType adds what some demons of one type would bring.
func (g *Gains) addType(s *State, kin []Demon, picks int) {
	kind := kin[0].Type
	eaters := those(s.Team, func(d Demon) bool { return d.Type == kind })
	growing := those(eaters, func(d Demon) bool { return d.Rank < MaxRank })
	ranksUp := func(eater Demon) bool {
		eaten, needed := s.Appetite(eater)
		for _, food := range kin[:min(len(kin), picks)] {
			eaten += s.HalfMealsIn(food, eater)
		}
		return eaten >= needed
	}
	switch {
	case len(eaters) == 0:
		addOnce(&g.NewTypes, kind)
	case slices.ContainsFunc(growing, ranksUp):
		addOnce(&g.RankUps, kind)
	case len(growing) > 0:
		addOnce(&g.Meals, kind)
	}
}

// addHouse adds what some takings would bring to a house that the field has count marks of.
func (g *Gains) addHouse(s *State, house, count int, takings [][]Mark, picks int) {
	var fresh []content.ID
	var sources int
	for _, marks := range takings {
		known := len(fresh)
		for _, mark := range those(marks, func(m Mark) bool { return s.Set.Mark(m.ID).HouseIndex == house }) {
			if mark.Gilded {
				addOnce(&g.Gilded, mark.ID)
			}
			if !s.Wears(mark.ID) {
				addOnce(&fresh, mark.ID)
			}
		}
		sources += min(1, len(fresh)-known)
	}
	if count == 0 {
		g.Starters = append(g.Starters, fresh...)
		return
	}
	g.Marks = append(g.Marks, fresh...)
	if next := s.NextBonus(house, count); next != nil && count+min(sources, picks) >= next.Marks {
		g.Wakes = append(g.Wakes, s.Set.Houses[house].ID)
	}
}

func addOnce(list *[]content.ID, id content.ID) {
	if !slices.Contains(*list, id) {
		*list = append(*list, id)
	}
}
