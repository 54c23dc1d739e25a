package descentui_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// spoilsTable is the spoils of a first floor, rewritten. The team is two demons of a hitting type and another,
// in slots 0 and 1, with the marks A and none. The spoils are of the first's type with B, of the other's with C, and of the first's with B and C.
type spoilsTable struct {
	*uitest.Driver
	run     *descent.Run
	a, b, c content.ID
}

func atSpoils(t *testing.T) spoilsTable {
	d := atFirstDoors(t)
	run := d.DescendTo(1, descent.Looting)
	types := slices.DeleteFunc(slices.Clone(run.Set.Types), func(kind *content.Type) bool { return !kind.Melee() })
	marks := slices.DeleteFunc(slices.Clone(run.Set.Marks), func(m *content.Mark) bool { return m.HouseIndex != 0 })
	s := spoilsTable{d, run, marks[0].ID, marks[1].ID, marks[2].ID}
	demon := func(id descent.DemonID, kind int, place descent.Place, marks ...content.ID) descent.Demon {
		made := descent.Demon{ID: id, Type: types[kind].ID, Rank: max(1, len(marks)), Place: place}
		for _, mark := range marks {
			made.Marks = append(made.Marks, descent.Mark{ID: mark})
		}
		return made
	}
	run.Team = []descent.Demon{demon(901, 0, 1, s.a), demon(902, 1, 2)}
	run.Spoils, run.Picks = []descent.Demon{demon(903, 0, 1, s.b), demon(904, 1, 2, s.c), demon(905, 0, 3, s.b, s.c)}, 2
	s.reopen()
	return s
}

func (s spoilsTable) reopen() {
	s.Enter(descent.ID)
	s.Wait(time.Second)
}

func (s spoilsTable) expect(t *testing.T, id descent.DemonID, place descent.Place, halfMeals int, marks ...content.ID) {
	t.Helper()
	d, found := s.run.Member(id)
	var worn []content.ID
	for _, mark := range d.Marks {
		worn = append(worn, mark.ID)
	}
	if !found || d.Place != place || d.HalfMeals != halfMeals || !slices.Equal(worn, marks) {
		t.Fatalf("demon %d is %+v, want it at %d with %d half meals and %v", id, d, place, halfMeals, marks)
	}
}

func TestASpoilIsPreviewedAndThenEatenWithNoQuestion(t *testing.T) {
	s := atSpoils(t)
	before := stateText(t, s.run)
	third, _ := s.Locate("offer:2")
	s.Click("offer:1")
	s.Hover("slot:1")
	s.Expect("eats", "Meals +1", string(s.run.Set.Mark(s.c).Name), "wakes with 2")
	if stateText(t, s.run) != before {
		t.Fatal("the preview changed the run")
	}
	s.Click("slot:1")
	s.expect(t, 902, 2, 2, s.c)
	if now, _ := s.Locate("offer:2"); now != third || s.Has("offer:1") {
		t.Fatalf("the third spoil moved from %v to %v", third, now)
	}
	if s.Press("U"); stateText(t, s.run) != before || !s.Has("offer:1") {
		t.Fatalf("undoing left %s", stateText(t, s.run))
	}
}

func TestAFullDemonIsAskedWhetherToSwapItsMark(t *testing.T) {
	s := atSpoils(t)
	s.Drag("offer:0", "slot:0")
	s.Expect("Which mark does it take?", "in place of", "No mark")
	s.Press(kit.KeyEscape)
	s.expect(t, 901, 1, 0, s.a)

	s.Drag("offer:0", "slot:0")
	s.Press("2")
	s.expect(t, 901, 1, 2, s.a)
	s.Drag("offer:2", "slot:0") // the second meal makes rank II, and room for either mark
	s.Press("2")
	s.expect(t, 901, 1, 4, s.a, s.c)
	s.Expect("The spoils are taken")
}

func TestAMarkShowsWhatItCanAddToItsHouseBeforeAnotherIsDropped(t *testing.T) {
	s := atSpoils(t)
	other := s.run.Set.Marks[slices.IndexFunc(s.run.Set.Marks, func(m *content.Mark) bool { return m.HouseIndex == 1 })]
	s.run.Team[0].Rank, s.run.Team[0].Marks = 2, []descent.Mark{{ID: s.a}, {ID: other.ID}}
	s.reopen()
	s.Drag("offer:0", "slot:0")
	s.Expect("in place of one that it wears", string(s.run.Set.Houses[0].Name)+" 1 › 2")
}

func TestARecruitKeepsTheMarkThatIsChosenAndTheCellThatItIsPutOn(t *testing.T) {
	s := atSpoils(t)
	s.Drag("offer:2", "slot:7")
	s.Expect("Which mark does it keep?")
	s.Click("answer:1")
	s.expect(t, 905, 8, 0, s.c)

	s.Click("offer:0")
	s.Hover("slot:8")
	s.Expect("The field holds only")
	s.Click("instead:902")
	s.expect(t, 903, 2, 0, s.b)
	s.expect(t, 902, descent.Bench, 0)
}

func TestTeammatesAreSwappedFedAndReleasedByKeys(t *testing.T) {
	s := atSpoils(t)
	s.TabTo("slot:0")
	s.Press(kit.KeyReturn, kit.KeyDown, kit.KeyReturn)
	s.expect(t, 901, 2, 0, s.a)
	s.Press("Q")
	s.expect(t, 901, descent.Bench, 0, s.a)

	s.TabTo("bench:0")
	if s.Press("X"); len(s.run.Team) != 1 || s.run.Ash != 1 {
		t.Fatalf("releasing left %+v and %d ash", s.run.Team, s.run.Ash)
	}
	s.Receive(kit.Input{Key: "Z", Control: true})
	s.TabTo("bench:0")
	s.Press(kit.KeyReturn)
	s.TabTo("slot:0")
	s.Press("E")
	s.expect(t, 902, 1, 1, s.a)
}

func TestRankIIIAsksForAForm(t *testing.T) {
	s := atSpoils(t)
	s.run.Team[1].Rank, s.run.Team[1].HalfMeals = 2, s.run.HalfMealsFor(3)-1
	s.Drag("offer:1", "slot:1")
	forms := s.run.Set.Type(s.run.Team[1].Type).Forms
	s.Expect("reaches rank III", string(forms[0].Name), string(forms[1].Name))
	s.Press(kit.KeyReturn, "2")
	if d, _ := s.run.Member(902); d.Form != forms[1].ID {
		t.Fatalf("it took the form %q", d.Form)
	}
}

func TestOnlyAGraveOversightIsAskedAbout(t *testing.T) {
	s := atSpoils(t)
	s.Press("F")
	s.Expect("You can still take 2 spoils.")
	s.Click("yes", "door:0")
	s.Drag("slot:1", "bench:0")
	s.Press("F")
	s.Expect("Are you sure?", "The field has room")
	s.Click("no")
	s.Drag("bench:0", "slot:3")
	s.Hover("")
	s.Expect("cannot strike until the ally ahead falls")
	if s.Press("F"); !s.Has("skip") {
		t.Fatalf("the fight did not begin: %q", s.Lines())
	}
}

func TestPointingAtADemonOfEitherSideExplainsItAtOnce(t *testing.T) {
	d := atFirstDoors(t)
	d.Click("door:0")
	run := d.Descent()
	for family, demon := range map[kit.ID]descent.Demon{"slot": run.Team[0], "enemy": run.Doors[0].Foes[0]} {
		d.Hover(kit.Nth(family, int(demon.Place.Cell())))
		stats := run.Fighter(demon).Stats
		d.Expect(fmt.Sprintf("%d health, %d attack", stats.Health, stats.Attack))
	}
	d.Press("D", "3")
	if run.Door != 3 || !d.Has("fight") {
		t.Fatalf("door %d is open", run.Door)
	}
}

func TestPointingSaysWhomADemonStrikesFromWhereItWouldStand(t *testing.T) {
	s := atSpoils(t)
	top, bottom := s.run.Spoils[0], s.run.Spoils[1]
	s.Click("leave", "yes", "door:0")
	top.Place, bottom.Place = 1, 3
	s.run.Doors[0].Foes, s.run.Team[0].Marks = []descent.Demon{top, bottom}, nil
	strikers := slices.DeleteFunc(slices.Clone(s.run.Set.Types), func(kind *content.Type) bool {
		s.run.Team[0].Type = kind.ID
		reaches := s.run.Reaches(901)
		return len(reaches) != 1 || !slices.Equal(reaches[0].Spots, []combat.Spot{{Side: combat.Second, Cell: 0}}) || !kind.Melee()
	})
	s.run.Team[0].Type = strikers[0].ID

	s.Hover("slot:0")
	s.Expect(fmt.Sprintf("From here it reaches %s.", s.run.Body(top).Name))
	s.Click("slot:0")
	s.Hover("slot:2")
	s.Expect(fmt.Sprintf("From here it reaches %s.", s.run.Body(bottom).Name))
	s.Hover("slot:4")
	s.Expect("cannot strike until the ally ahead falls")
}

func TestARoomAsksOnlyWhatItsWaresNeed(t *testing.T) {
	s := atSpoils(t)
	s.run.Spoils, s.run.Picks, s.run.Ash = nil, 0, 10
	market := s.run.Set.Rooms[slices.IndexFunc(s.run.Set.Rooms, func(r *content.Room) bool { return r.Limit == 0 })]
	s.OpenRoom(descent.Door{Room: market.ID, Wares: []descent.Ware{
		{Gives: content.GiveShift, Costs: content.CostNothing}, {Gives: content.GiveMark, Mark: s.b}, {Gives: content.GiveMeals, Amount: 1},
	}})
	s.Wait(time.Second)
	s.Press("1") // one demon wears one mark, and there is one other
	s.expect(t, 902, 2, 0, s.a)
	s.Drag("offer:1", "slot:0")
	s.expect(t, 901, 1, 0, s.b)

	price := s.run.Price(s.run.Chosen(), s.run.Chosen().Wares[2])
	s.Expect(fmt.Sprintf("Take: %d ash", price))
	s.Press("3")
	s.Expect("For which demon?")
	s.Press("2")
	if s.expect(t, 902, 2, 2, s.a); s.run.Ash != 10-price || s.Has("doors") {
		t.Fatalf("%d ash is left, on %q", s.run.Ash, s.Controls())
	}
}

func TestEveryPactShowsItsWholeGiftAndPrice(t *testing.T) {
	d := atFirstDoors(t)
	run := d.DescendTo(6, descent.Bargaining)
	for _, pact := range run.Set.Pacts {
		run.Offer = []content.ID{pact.ID}
		d.Wait(time.Second)
		d.Redraw()
		for _, sentence := range slices.Concat(pact.Gift.Describe(1), pact.Price.Describe(1)) {
			if !strings.Contains(d.Text(), sentence.String()) {
				t.Errorf("%s does not say %q", pact.ID, sentence)
			}
		}
	}
	offered := run.Offer
	if d.Press(kit.KeyReturn, "F"); len(run.Pacts) > 0 || run.Phase != descent.Bargaining {
		t.Fatal("a key too many settled the pact")
	}
	if d.Press("1"); !reflect.DeepEqual(run.Pacts, offered) {
		t.Fatalf("the pacts are %v", run.Pacts)
	}
}
