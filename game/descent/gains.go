package descent

import (
	"slices"

	"emberdeep/game/descent/content"
)

// RankUps returns the types of which the team has a demon that would rank up by eating up to picks of the enemies of its type.
func (s *State) RankUps(foes []Demon, picks int) (types []content.ID) {
	for _, d := range s.Team {
		kin := those(foes, func(foe Demon) bool { return foe.Type == d.Type })
		eaten, needed := s.Appetite(d)
		for _, foe := range kin[:min(len(kin), picks)] {
			eaten += s.HalfMealsIn(foe, d)
		}
		if needed > 0 && eaten >= needed && !slices.Contains(types, d.Type) {
			types = append(types, d.Type)
		}
	}
	return types
}

// Unfamiliar returns the types among some enemies that the team lacks, and their marks of houses that the field has not begun.
func (s *State) Unfamiliar(foes []Demon) (types, marks []content.ID) {
	houses := s.Houses()
	for _, foe := range foes {
		if s.Set.Type(foe.Type) == nil {
			continue
		}
		if !slices.Contains(types, foe.Type) && !slices.ContainsFunc(s.Team, func(d Demon) bool { return d.Type == foe.Type }) {
			types = append(types, foe.Type)
		}
		for _, mark := range foe.Marks {
			if houses[s.Set.Mark(mark.ID).HouseIndex] == 0 && !slices.Contains(marks, mark.ID) {
				marks = append(marks, mark.ID)
			}
		}
	}
	return types, marks
}
