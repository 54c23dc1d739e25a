package descent_test

import (
	"slices"
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
)

func TestAGestureStandsForTheChoicesWorthTellingApart(t *testing.T) {
	set := files.V1()
	hitters := slices.DeleteFunc(slices.Clone(set.Types), func(kind *content.Type) bool { return !kind.Melee() })
	a, b := set.Marks[0].ID, set.Marks[1].ID
	demon := func(id descent.DemonID, kind int, place descent.Place, marks ...content.ID) descent.Demon {
		d := descent.Demon{ID: id, Type: hitters[kind].ID, Rank: 1, Place: place}
		for _, mark := range marks {
			d.Marks = append(d.Marks, descent.Mark{ID: mark})
		}
		return d
	}
	marked, bare, stranger, twin := demon(1, 0, 1, a), demon(2, 1, 2), demon(10, 2, 1, b), demon(11, 0, 2, a, b)
	short := descent.State{Set: set, Phase: descent.Looting, Floor: 1, Picks: 1, Team: []descent.Demon{marked, bare}, Spoils: []descent.Demon{stranger, twin}}
	full := short
	for place := descent.Place(3); len(full.Team) < full.FieldSize(); place++ {
		full.Team = append(slices.Clip(full.Team), demon(descent.DemonID(place), 1, place, b))
	}
	spent := full
	spent.Picks = 0

	gives := func(name string, want ...descent.Choice) func([]descent.Choice, error) {
		return func(got []descent.Choice, err error) {
			t.Helper()
			if !slices.Equal(got, want) || (err == nil) != (len(want) > 0) {
				t.Errorf("%s: got %+v and %v, want %+v", name, got, err, want)
			}
		}
	}
	recruit := func(id descent.DemonID, cell descent.Place, mark content.ID) descent.Choice {
		return descent.Choice{Do: descent.DoRecruit, Demon: id, Cell: cell, Mark: mark}
	}
	gives("a mark that fits", feed(2, 10, b, ""))(short.WaysToFeed(stranger, bare))
	gives("a swap", feed(1, 10, "", ""), feed(1, 10, b, a))(short.WaysToFeed(stranger, marked))
	gives("two marks that fit", feed(2, 11, "", ""), feed(2, 11, a, ""), feed(2, 11, b, ""))(short.WaysToFeed(twin, bare))
	gives("a recruit with too many marks", recruit(11, 9, a), recruit(11, 9, b))(short.WaysToRecruit(twin, 9))
	gives("a full field")(full.WaysToRecruit(stranger, 9))
	gives("room on the field", recruit(10, descent.Bench, ""))(short.WaysToUse(stranger))
	gives("its own type", feed(1, 11, "", ""), feed(1, 11, b, a))(full.WaysToUse(twin))
	gives("a free socket", feed(2, 10, b, ""))(full.WaysToUse(stranger))
	gives("no picks")(spent.WaysToUse(stranger))

	room := short
	room.Phase, room.Door = descent.InRoom, 1
	room.Doors = []descent.Door{{Kind: descent.RoomDoor, Room: set.Rooms[0].ID, Wares: []descent.Ware{{Gives: content.GiveGilding}}}}
	gives("gilding the only mark", descent.Choice{Do: descent.DoTake, Ware: 1, Demon: 1, Mark: a})(room.WaysToTake(1, 0))
	gives("gilding a demon with none")(room.WaysToTake(1, bare.ID))

	if got := full.FieldOrBench(demon(20, 0, descent.Bench)); got.Cell != bare.Place {
		t.Errorf("on a full field a benched demon goes to %d, and not to the least grown one's cell", got.Cell)
	}
}

func TestASpoilThatBringsARankIsFedEvenWhileTheFieldHasRoom(t *testing.T) {
	s := withSpoils(t, 1, fighter(1, "gnasher", 0))
	for halfMeals, want := range map[int]mode.Verb{0: descent.DoRecruit, 2: descent.DoFeed} {
		s.Team[0].HalfMeals = halfMeals
		ways, err := s.WaysToUse(s.Spoils[0])
		must(t, err)
		expect(t, "its plainest use", ways[0].Do, want)
	}
}

func TestWithNoBenchToWaitOnASpoilIsFed(t *testing.T) {
	s := withSpoils(t, 2, fighter(1, "babbler", 0))
	s.Pacts, s.Team = []content.ID{"cannibals-creed"}, append(s.Team, fighter(1001, "gnasher", 1), fighter(1002, "gnasher", 3))
	ways, err := s.WaysToUse(s.Spoils[0])
	must(t, err)
	expect(t, "its plainest use", ways[0].Do, descent.DoFeed)
}
