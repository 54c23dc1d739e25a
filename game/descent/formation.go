package descent

import (
	"cmp"
	"slices"

	"emberdeep/game/descent/combat"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

const errNoSuchCell msg.Text = "the cells are 1 to 9"

func (s *State) errFieldFull() error {
	return msg.Count(s.FieldSize(), "the field holds only %d demon on this floor", "the field holds only %d demons on this floor")
}

func (r *Run) checkPlace(c Choice, _ mode.Loadout) error {
	d, found := r.Member(c.Demon)
	_, occupied := r.At(c.Cell)
	switch fielded := r.Fielded(); {
	case !found:
		return errNoMember
	case !c.Cell.valid():
		return errNoSuchCell
	case d.Place == c.Cell:
		return msg.Text("the demon is already there")
	case c.Cell == Bench && len(r.Team)-fielded >= r.BenchSize():
		return msg.Text("the bench is full")
	case c.Cell != Bench && !d.Fielded() && !occupied && fielded >= r.FieldSize():
		return r.errFieldFull()
	}
	return nil
}

// place swaps the demon with whoever stands in the cell.
func (r *Run) place(c Choice, _ mode.Loadout) {
	d, _ := r.Member(c.Demon)
	if other, occupied := r.At(c.Cell); occupied {
		other.Place = d.Place
		r.update(other)
	}
	d.Place = c.Cell
	r.update(d)
}

func (r *Run) placeChoices(mode.Loadout) (choices []Choice) {
	for _, d := range r.Team {
		for place := Bench; place.valid(); place++ {
			choices = append(choices, Choice{Do: DoPlace, Demon: d.ID, Cell: place})
		}
	}
	return choices
}

// The cells in the order in which automatic placement tries them: the middle lane first, then the top.
var (
	frontFirst = []Place{2, 1, 3, 5, 4, 6, 8, 7, 9}
	rearFirst  = []Place{5, 4, 6, 8, 7, 9, 2, 1, 3}
)

// placeFor returns the first free cell that suits a demon, or the bench if the field is full.
func (s *State) placeFor(d Demon) Place {
	if s.Fielded() >= s.FieldSize() {
		return Bench
	}
	order := rearFirst
	if s.Body(d).Front {
		order = frontFirst
	}
	free := those(order, func(place Place) bool {
		_, occupied := s.At(place)
		return !occupied
	})
	if s.Body(d).Front {
		return free[0]
	}
	return preferring(free, func(place Place) bool { return s.sheltered(place.Cell()) })[0]
}

func (s *State) sheltered(cell combat.Cell) bool {
	return slices.ContainsFunc(s.Team, func(d Demon) bool {
		return d.Fielded() && d.Place.Cell().Lane() == cell.Lane() && d.Place.Cell().Column() < cell.Column()
	})
}

// Arranged returns the team as automatic placement would have it. That fields the most grown demons,
// passing over a fourth that belongs at the front, and puts the rest behind those that do.
// It does not look at the enemy, or at what marks do.
func (s *State) Arranged() []Demon {
	trial := *s
	trial.Team = slices.Clone(s.Team)
	order := make([]*Demon, len(trial.Team))
	for i := range trial.Team {
		order[i], trial.Team[i].Place = &trial.Team[i], Bench
	}
	slices.SortStableFunc(order, func(a, b *Demon) int { return mostGrownFirst(*a, *b) })
	var front, rear, spare []*Demon
	for _, d := range order {
		switch belongs := s.Body(*d).Front; {
		case len(front)+len(rear) == s.FieldSize():
		case belongs && len(front) == 3:
			spare = append(spare, d)
		case belongs:
			front = append(front, d)
		default:
			rear = append(rear, d)
		}
	}
	for _, d := range slices.Concat(front, rear, spare) {
		d.Place = trial.placeFor(*d)
	}
	return trial.Team
}

// fieldOneMore brings the most grown demon of the bench onto the field, if there is room, and moves no other.
func (s *State) fieldOneMore() {
	if benched := those(s.Team, func(d Demon) bool { return !d.Fielded() }); len(benched) > 0 {
		d := slices.MinFunc(benched, mostGrownFirst)
		d.Place = s.placeFor(d)
		s.update(d)
	}
}

func mostGrownFirst(a, b Demon) int {
	return cmp.Or(b.Rank-a.Rank, len(b.Marks)-len(a.Marks), b.Bonus-a.Bonus, b.HalfMeals-a.HalfMeals)
}

func (r *Run) arrange(Choice, mode.Loadout) { r.Team = r.Arranged() }

// MovesTo returns the choices that bring the team into a formation of the same demons.
func (s *State) MovesTo(formation []Demon) []Choice {
	var moves []Choice
	state := s
	try := func(id DemonID, place Place) {
		move := Choice{Do: DoPlace, Demon: id, Cell: place}
		if next, err := state.Try(move, mode.Loadout{}); err == nil {
			state, moves = next, append(moves, move)
		}
	}
	for _, wanted := range formation {
		// A benched demon first swaps with one that is to leave the field, since both may be full.
		if now, _ := state.Member(wanted.ID); wanted.Fielded() && !now.Fielded() {
			for _, leaving := range formation {
				if there, _ := state.Member(leaving.ID); there.Fielded() && !leaving.Fielded() {
					try(wanted.ID, there.Place)
					break
				}
			}
		}
	}
	for _, wanted := range slices.Concat(InCellOrder(formation), formation) {
		try(wanted.ID, wanted.Place)
	}
	return moves
}
