package descent_test

import (
	"reflect"
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
)

func TestADoorsGainsAllowForAllThatMayBeTakenAndNoMore(t *testing.T) {
	set := files.V1()
	type ids = []content.ID
	marksOf := func(house int) (marks ids) {
		for _, m := range set.Marks {
			if m.HouseIndex == house {
				marks = append(marks, m.ID)
			}
		}
		return marks
	}
	ours, other, house := marksOf(0), marksOf(1), set.Houses[0]
	own, strange := set.Types[0].ID, set.Types[1].ID
	demon := func(kind content.ID, marks ...content.ID) descent.Demon {
		d := descent.Demon{Type: kind, Rank: 1, Place: 1}
		for _, mark := range marks {
			d.Marks = append(d.Marks, descent.Mark{ID: mark})
		}
		return d
	}

	// The team is two meals from a rank, and two marks from the house's second bonus.
	state := descent.State{Set: set, Phase: descent.AtDoors, Floor: 1}
	worn := house.Bonuses[1].Marks - 2
	for i, mark := range ours[:worn] {
		member := demon(own, mark)
		member.Place, member.HalfMeals = descent.Place(i+1), state.HalfMealsFor(2)-4
		state.Team = append(state.Team, member)
	}
	a, b := ours[worn], ours[worn+1]
	gilded := demon(strange, ours[0])
	gilded.Marks[0].Gilded = true
	fight := func(foes ...descent.Demon) descent.Door { return descent.Door{Kind: descent.FightDoor, Foes: foes} }

	for name, c := range map[string]struct {
		door descent.Door
		want descent.Gains
	}{
		"one meal":            {fight(demon(own)), descent.Gains{Meals: ids{own}}},
		"two meals":           {fight(demon(own), demon(own)), descent.Gains{RankUps: ids{own}}},
		"a new type":          {fight(demon(strange, other[0])), descent.Gains{NewTypes: ids{strange}, Starters: other[:1]}},
		"two marks on one":    {fight(demon(own, a, b)), descent.Gains{Meals: ids{own}, Marks: ids{a, b}}},
		"one mark on two":     {fight(demon(own, a), demon(strange, a)), descent.Gains{Meals: ids{own}, NewTypes: ids{strange}, Marks: ids{a}}},
		"two marks on two":    {fight(demon(strange, a), demon(strange, b)), descent.Gains{NewTypes: ids{strange}, Marks: ids{a, b}, Wakes: ids{house.ID}}},
		"a worn mark, gilded": {fight(gilded), descent.Gains{NewTypes: ids{strange}, Gilded: ours[:1]}},
		"a room": {
			descent.Door{Kind: descent.RoomDoor, Wares: []descent.Ware{{Gives: content.GiveMark, Mark: a}, {Gives: content.GiveDemon, Demon: demon(own, b)}}},
			descent.Gains{Meals: ids{own}, Marks: ids{b, a}},
		},
	} {
		if got := state.GainsAt(c.door); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
