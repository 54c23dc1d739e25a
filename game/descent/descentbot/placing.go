package descentbot

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
)

// wishes is what a demon gains from where it stands, in percent of its worth.
type wishes struct {
	worth                                           int
	leading, ahead, behind, alone, touching, lonely int
}

func (a *appraiser) wishesOf(s *descent.State, d descent.Demon, houses *combat.HouseMarks) wishes {
	body := s.Body(d)
	w := wishes{worth: a.demon(s, d, houses), ahead: 20}
	if body.Front {
		w.ahead, w.leading = 0, 20
	}
	w.add(body.Abilities, 8)
	for _, worn := range d.Marks {
		w.add(s.Set.Mark(worn.ID).Abilities, markWorth)
	}
	for _, id := range s.Pacts {
		if slices.ContainsFunc(s.Set.Pact(id).Gift.Team, func(a ability.Ability) bool { return a.To.Only == ability.Lonely }) {
			w.lonely += 50
		}
	}
	return w
}

func (w *wishes) add(abilities []ability.Ability, percent int) {
	for i := range abilities {
		a := &abilities[i]
		switch a.If.State {
		case ability.Unblocked:
			w.leading += 30
		case ability.Alone:
			w.alone += percent
		}
		for _, effect := range a.Do[len(a.Do)-1:] {
			for _, shape := range []ability.Shape{a.To.Shape, effect.To.Shape} {
				switch shape {
				case ability.Ahead:
					w.ahead += percent
				case ability.Behind:
					w.behind += percent
				case ability.Neighbours:
					w.touching += percent / 2
				}
			}
		}
		if a.Whose.Relation == ability.AllyAhead {
			w.ahead += percent
		}
	}
}

// granted returns the worth that the demons gain from standing in those cells.
func granted(all []wishes, cells []combat.Cell) (sum int) {
	for i, w := range all {
		var ahead, behind bool
		percent, lonely := 0, w.lonely
		for _, cell := range cells {
			if cell.Lane() == cells[i].Lane() {
				ahead, behind = ahead || cell < cells[i], behind || cell > cells[i]
			}
			if cell.Touches(cells[i]) {
				percent, lonely = percent+w.touching, 0
			}
		}
		switch {
		case ahead:
			percent += w.ahead
		case behind:
			percent += w.leading
		default:
			percent += w.leading + w.alone
		}
		if behind {
			percent += w.behind
		}
		sum += w.worth * (percent + lonely)
	}
	return sum
}

// placed returns the team with its best demons on the field, each where its abilities want it.
// It starts from automatic placement, and moves one demon at a time while that helps.
func (a *appraiser) placed(s *descent.State) []descent.Demon {
	fielded, benched := a.field(s, s.FieldSize())
	chosen := *s
	chosen.Team = fielded
	fielded = chosen.Arranged()
	houses := countHouses(s, fielded)
	all, cells := make([]wishes, len(fielded)), make([]combat.Cell, len(fielded))
	for i, d := range fielded {
		all[i], cells[i] = a.wishesOf(s, d, &houses), d.Place.Cell()
	}
	for score, improved := granted(all, cells), true; improved; {
		improved = false
		for i := range cells {
			for cell := range combat.Cell(content.Lanes * content.LaneDepth) {
				from := cells[i]
				move(cells, i, cell)
				if better := granted(all, cells); better > score {
					score, improved = better, true
				} else {
					move(cells, i, from)
				}
			}
		}
	}
	for i := range fielded {
		fielded[i].Place = descent.PlaceOf(cells[i])
	}
	for _, d := range benched {
		d.Place = descent.Bench
		fielded = append(fielded, d)
	}
	return fielded
}

// move puts demon i in a cell, swapping with whoever is there.
func move(cells []combat.Cell, i int, to combat.Cell) {
	if there := slices.Index(cells, to); there >= 0 {
		cells[there] = cells[i]
	}
	cells[i] = to
}
