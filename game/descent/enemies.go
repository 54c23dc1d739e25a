package descent

import (
	"cmp"
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
)

const (
	// Of four fights, this many are a named warband; and of four marks, this many are of the door's house.
	namedInFour, ofHouseInFour = 3, 3
	// eliteStrength is the percentage that an elite adds. It also has one more rank-up and one more mark.
	eliteStrength = 8
	leanStrength  = 92 // percent
	// fullStrengthFloor is where [ability.EnemyStrength] has been phased in.
	fullStrengthFloor = 12
	// mostWounds is the most tenths that a boss's side can lose.
	mostWounds = 5
)

// rankUpOrder is who gets each of a team's rank-ups, by importance, so that one leads and none is left far behind.
var rankUpOrder = []int{0, 1, 2, 0, 3, 1, 4, 2, 5, 3, 4, 5}

// floorPlan returns a floor's row, as the run's pacts and modifiers change it.
func (s *State) floorPlan(floor int) content.Floor {
	plan := s.Set.Floor(floor)
	added := s.Rule(ability.EnemyStrength) * min(floor, fullStrengthFloor) / fullStrengthFloor
	plan.Strength = plan.Strength * (100 + added) / 100
	plan.Marks += s.Rule(ability.EnemyMarks)
	plan.Gilded += s.Rule(ability.GildedMarks)
	return plan
}

// fightDoor returns a fight. A lean one is weaker, and has half the marks to take, none of them gilded.
func (s *State) fightDoor(d *dice.Stream, kind DoorKind, house content.ID, lean bool) Door {
	door, plan := Door{Kind: kind, House: house}, s.floorPlan(s.Floor)
	if lean {
		plan.Strength = plan.Strength * leanStrength / 100
		plan.Marks, plan.Gilded = (plan.Marks+1)/2, 0
	}
	if kind == EliteDoor {
		plan.Strength = plan.Strength * (100 + eliteStrength + s.Rule(ability.EliteStrength)) / 100
		plan.RankUps++
		plan.Marks++
	}
	unmet := those(s.Set.Warbands, func(w *content.Warband) bool {
		return w.Act == s.ActNumber() && w.House == house && !slices.Contains(s.Act.Met, w.ID)
	})
	var members []content.Member
	if len(unmet) > 0 && d.Pick(4) < namedInFour {
		warband := dice.OneOf(d, unmet)
		door.Warband, members = warband.ID, warband.Members
		s.Act.Met = with(s.Act.Met, warband.ID)
	}
	band := band{State: s, dice: d, house: house, flipped: d.Pick(2) == 0}
	band.muster(members[:min(len(members), plan.Enemies)], plan)
	door.Foes = band.foes
	return door
}

// bossTeam returns a boss, and then all its escorts.
func (s *State) bossTeam(d *dice.Stream, boss *content.Boss) []Demon {
	plan := s.floorPlan(boss.Act * content.FloorsPerAct)
	band := band{State: s, dice: d, house: boss.House}
	leader := Demon{ID: s.newID(), Type: boss.ID, Rank: boss.Act, Bonus: plan.Strength - 100, Place: PlaceOf(combat.CellAt(combat.MiddleLane, 0))}
	if boss.Behind {
		leader.Place = PlaceOf(combat.CellAt(combat.MiddleLane, content.LaneDepth-1))
	}
	band.taken[leader.Place.Cell()] = true
	band.muster(boss.Escorts, plan)
	return append([]Demon{leader}, band.foes...)
}

// BossFoes returns this act's boss and then its escorts, as they would fight the team as it stands.
func (s *State) BossFoes() []Demon {
	foes := slices.Clone(s.Act.Foes)
	for i := range foes {
		foes[i].Bonus = (100+foes[i].Bonus)*(10-s.Act.Wounds)/10 - 100
	}
	if mirrors := s.Set.Boss(s.Act.Boss).Mirrors; mirrors > 0 {
		worn := s.mostWorn()
		foes[0].Marks = worn[:min(len(worn), mirrors)]
	}
	return foes
}

// mostWorn returns the field's marks, the most worn first. Of equals, the one nearer the front comes first.
func (s *State) mostWorn() []Mark {
	var marks []Mark
	copies := map[content.ID]int{}
	for _, d := range InCellOrder(s.Team) {
		for _, mark := range d.Marks {
			if copies[mark.ID]++; copies[mark.ID] == 1 {
				marks = append(marks, Mark{ID: mark.ID})
			}
		}
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return copies[b.ID] - copies[a.ID] })
	return marks
}

// band is a team of enemies being put together.
type band struct {
	*State
	dice    *dice.Stream
	house   content.ID
	flipped bool // top to bottom
	taken   [combat.CellCount]bool
	foes    []Demon
}

// muster fields the members, makes up the floor's number, and shares out its rank-ups and marks.
func (b *band) muster(members []content.Member, plan content.Floor) {
	for _, member := range members {
		lane := member.Lane - 1
		if b.flipped {
			lane = content.Lanes - 1 - lane
		}
		b.add(member.Type, lane, plan)
	}
	for len(b.foes) < plan.Enemies {
		b.addStray(plan)
	}
	b.rankUp(members, plan.RankUps)
	b.brand(members, plan.Marks)
	b.gild(plan.Gilded)
}

func (b *band) add(kind content.ID, lane int, plan content.Floor) {
	column := 0
	for b.taken[combat.CellAt(lane, column)] {
		column++
	}
	cell := combat.CellAt(lane, column)
	b.taken[cell] = true
	b.foes = append(b.foes, Demon{ID: b.newID(), Type: kind, Rank: 1, Bonus: plan.Strength - 100, Place: PlaceOf(cell)})
}

// addStray adds a demon to a lane that has room: one that belongs at the front if the lane is empty.
func (b *band) addStray(plan content.Floor) {
	lanes := those([]int{0, 1, 2}, func(lane int) bool {
		return !b.taken[combat.CellAt(lane, 0)] || !b.taken[combat.CellAt(lane, 1)] || !b.taken[combat.CellAt(lane, 2)]
	})
	lane := dice.OneOf(b.dice, preferring(lanes, func(lane int) bool { return !b.taken[combat.CellAt(lane, 1)] }))
	leads := !b.taken[combat.CellAt(lane, 0)]
	b.add(drawType(b.dice, those(b.Set.Types, func(t *content.Type) bool { return t.Front == leads })).ID, lane, plan)
}

func drawType(d *dice.Stream, types []*content.Type) *content.Type {
	weights := make([]int64, len(types))
	for i, kind := range types {
		weights[i] = int64(kind.Weight)
	}
	return types[d.Weighted(weights)]
}

func (b *band) rankUp(members []content.Member, rankUps int) {
	for _, i := range rankUpOrder {
		if rankUps == 0 || i >= len(b.foes) {
			continue
		}
		rankUps--
		foe := &b.foes[i]
		if foe.Rank++; foe.Rank == MaxRank && b.Set.Type(foe.Type) != nil {
			if foe.Form = dice.OneOf(b.dice, b.Set.Type(foe.Type).Forms).ID; i < len(members) {
				foe.Form = cmp.Or(members[i].Form, foe.Form)
			}
		}
	}
}

// brand gives out the members' own marks, everyone's first before anyone's second, and then random ones.
// The first is always of the band's house, which its door names.
func (b *band) brand(members []content.Member, marks int) {
	for slot := range MaxRank {
		for i, member := range members {
			if foe := &b.foes[i]; marks > 0 && slot < foe.Rank && slot < len(member.Marks) {
				foe.Marks = append(foe.Marks, Mark{ID: member.Marks[slot]})
				marks--
			}
		}
	}
	for slot := range MaxRank {
		for i := range b.foes {
			if foe := &b.foes[i]; marks > 0 && len(foe.Marks) == slot && slot < foe.Rank && b.Set.Type(foe.Type) != nil {
				ofHouse := b.dice.Pick(4) < ofHouseInFour || len(b.foes[0].Marks) == 0
				foe.Marks = append(foe.Marks, b.drawMark(b.dice, *foe, func(m *content.Mark) bool { return (m.House == b.house) == ofHouse }))
				marks--
			}
		}
	}
}

// drawMark returns a mark that a demon lacks, and if there is one a wanted mark that it can use.
func (s *State) drawMark(d *dice.Stream, wearer Demon, wanted func(*content.Mark) bool) Mark {
	lacking := those(s.Set.Marks, func(m *content.Mark) bool {
		_, worn := wearer.Mark(m.ID)
		return !worn
	})
	body := s.Body(wearer)
	return Mark{ID: dice.OneOf(d, preferring(lacking, func(m *content.Mark) bool { return wanted(m) && body.CanUse(m) })).ID}
}

func (b *band) gild(count int) {
	var worn []*Mark
	for _, foe := range b.foes {
		for i := range foe.Marks {
			worn = append(worn, &foe.Marks[i])
		}
	}
	for _, mark := range draw(b.dice, worn, count) {
		mark.Gilded = true
	}
}
