package descent

import (
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
)

// Prospect is what one enemy would add to the team if it were taken. It says nothing of the fight.
type Prospect struct {
	Foe DemonID
	// Meal says that the team has a demon of its type that can still grow, and RanksUp that one would.
	Meal, RanksUp bool
	// Marks are those of its marks that would count towards a house which the field has begun.
	Marks []content.ID
	// Gilded are its gilded marks.
	Gilded []content.ID
	// Wakes are the houses that one of those marks would bring to a bonus.
	Wakes []content.ID
}

// Prospects returns what each of the enemies that can be taken would add, leaving out those that add neither a meal nor a mark.
func (s *State) Prospects(foes []Demon) (prospects []Prospect) {
	houses := s.Houses()
	for _, foe := range foes {
		p := Prospect{Foe: foe.ID}
		for _, d := range s.Team {
			if eaten, needed := s.Appetite(d); d.Type == foe.Type && needed > 0 {
				p.Meal, p.RanksUp = true, p.RanksUp || eaten+s.HalfMealsIn(foe, d) >= needed
			}
		}
		for _, worn := range foe.Marks {
			mark := s.Set.Mark(worn.ID)
			if worn.Gilded {
				p.Gilded = append(p.Gilded, mark.ID)
			}
			if count := houses[mark.HouseIndex]; count > 0 && !s.Wears(mark.ID) {
				p.Marks = append(p.Marks, mark.ID)
				if next := s.NextBonus(mark.HouseIndex, count); next != nil && next.Marks == count+1 && !slices.Contains(p.Wakes, mark.House) {
					p.Wakes = append(p.Wakes, mark.House)
				}
			}
		}
		if s.Set.Type(foe.Type) != nil && (p.Meal || len(p.Marks)+len(p.Gilded) > 0) {
			prospects = append(prospects, p)
		}
	}
	return prospects
}

// NextBonus returns the first bonus that a count of a house's marks has not woken, or nil.
func (s *State) NextBonus(house, marks int) *content.Bonus {
	for _, bonus := range s.Set.Houses[house].Bonuses {
		if bonus.Marks > marks {
			return bonus
		}
	}
	return nil
}

// Reaches returns whom each ability of a demon on either field would touch as things stand.
// Before a door is chosen, that is among its allies alone.
func (s *State) Reaches(id DemonID) []combat.Reach {
	team, foes := s.Lineups()
	if i := indexOf(InCellOrder(s.Team), id); i >= 0 {
		return combat.Reaches(s.Set, &team, &foes, combat.First, i)
	}
	if i := indexOf(InCellOrder(s.FoesAt(s.Chosen())), id); i >= 0 {
		return combat.Reaches(s.Set, &team, &foes, combat.Second, i)
	}
	return nil
}

// Warning is a plain oversight, which the player may still mean.
type Warning struct {
	Demon DemonID // whom it is about, if anyone
	Text  msg.Message
	// Grave says that it throws away a whole demon or a spoil, and is worth a question before going on.
	Grave bool
}

// Warnings returns the oversights in fighting, or in leaving the spoils or a room, as things stand.
func (s *State) Warnings() []Warning {
	switch s.Phase {
	case Looting:
		if s.Picks > 0 {
			return []Warning{{Grave: true, Text: msg.Count(s.Picks, "You can still take %d spoil.", "You can still take %d spoils.")}}
		}
	case InRoom:
		if s.dealsTaken() == 0 {
			return []Warning{{Grave: true, Text: msg.New("You have taken nothing from this room.")}}
		}
	case Arranging:
		return s.formationWarnings()
	}
	return nil
}

func (s *State) formationWarnings() (warnings []Warning) {
	if fielded := s.Fielded(); fielded < s.FieldSize() && fielded < len(s.Team) {
		warnings = append(warnings, Warning{Grave: true, Text: msg.New("The field has room for a demon from the bench.")})
	}
	for _, d := range InCellOrder(s.Team) {
		body := s.Body(d)
		for _, reach := range s.Reaches(d.ID) {
			switch source := reach.Ability.Source; {
			case !reach.Idle:
			case source.Kind == ability.FromMark:
				warnings = append(warnings, Warning{Demon: d.ID, Text: msg.New("%s does nothing where %s stands.", source.Name, body.Name)})
			case reach.Ability.If.State == ability.Unblocked:
				warnings = append(warnings, Warning{Demon: d.ID, Text: msg.New("%s cannot strike until the ally ahead falls.", body.Name)})
			}
		}
		for _, worn := range d.Marks {
			if mark := s.Set.Mark(worn.ID); !body.CanUse(mark) {
				warnings = append(warnings, Warning{Demon: d.ID, Text: msg.New("%s never hits, so %s only counts towards its house.", body.Name, mark.Name)})
			}
		}
	}
	return warnings
}
