package descent_test

import (
	"fmt"
	"testing"

	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
)

func TestTwoMealsMakeRankIIAndThreeMoreRankIII(t *testing.T) {
	var spoils []descent.Demon
	for id := range descent.DemonID(6) {
		spoils = append(spoils, fighter(id+1, "gnasher", 0))
	}
	spoils[0].Rank = 3 // a meal is a meal, whatever its rank
	s := withSpoils(t, 1, spoils...)
	for i, rank := range []int{1, 2, 2, 2, 3} {
		s.do(feed(1000, spoils[i].ID, "", ""))
		expect(t, fmt.Sprint("the rank after meal ", i+1), s.Team[0].Rank, rank)
	}
	s.refuses(feed(1000, 6, "", ""), "no use for a meal")
	s.refuses(descent.Choice{Do: descent.DoLeave}, "choose its form first")
	s.refuses(descent.Choice{Do: descent.DoForm, Demon: 1000, Form: "reaper"}, "not one of the demon's two forms")
	s.do(descent.Choice{Do: descent.DoForm, Demon: 1000, Form: "gorger"}, descent.Choice{Do: descent.DoLeave})
	expect(t, "the ash of the one that was left", s.Ash, 1)
}

func TestAnotherTypeIsHalfAMealAndATeammateGivesAllThatItAte(t *testing.T) {
	s := withSpoils(t, 1, fighter(1, "babbler", 0), fighter(2, "babbler", 0), fighter(3, "babbler", 0))
	s.do(feed(1000, 1, "", ""), descent.Choice{Do: descent.DoRecruit, Demon: 2}, feed(2, 3, "", ""))
	expect(t, "half meals from another type", s.Team[0].HalfMeals, 1)
	s.refuses(feed(2, 2, "", ""), "cannot eat itself")
	s.do(feed(1000, 2, "", ""))
	expect(t, "half meals after a teammate that had eaten", s.Team[0].HalfMeals, 1+2+1)
	expect(t, "the team", len(s.Team), 1)
}

func TestADemonWearsAsManyMarksAsItsRankAndNoneTwice(t *testing.T) {
	gilded := fighter(4, "babbler", 0)
	gilded.Marks = []descent.Mark{{ID: "pyre", Gilded: true}}
	s := withSpoils(t, 1, fighter(1, "babbler", 0, "venom"), fighter(2, "babbler", 0, "venom", "pyre"), gilded, fighter(5, "babbler", 0, "blur", "scab"))
	s.do(feed(1000, 1, "venom", ""))
	s.refuses(feed(1000, 2, "venom", ""), "same mark twice")
	s.refuses(feed(1000, 2, "pyre", ""), "say which to drop")
	s.refuses(feed(1000, 2, "blur", "venom"), "does not wear that mark")
	s.do(feed(1000, 2, "pyre", "venom"), feed(1000, 4, "pyre", ""), descent.Choice{Do: descent.DoRecruit, Demon: 5, Mark: "scab"})
	expect(t, "the eater's marks", fmt.Sprint(s.Team[0].Marks), "[{pyre true}]")
	expect(t, "the recruit's marks", fmt.Sprint(s.Team[1].Marks), "[{scab false}]")
}

func TestEachMealInActIIITempersTheEater(t *testing.T) {
	early, late := withSpoils(t, 11, fighter(1, "babbler", 0)), withSpoils(t, 13, fighter(1, "babbler", 0))
	early.do(feed(1000, 1, "", ""))
	late.do(feed(1000, 1, "", ""))
	expect(t, "the bonus in act II", early.Team[0].Bonus, 0)
	if tempering := late.Rule(ability.Tempering); tempering == 0 || late.Team[0].Bonus != tempering {
		t.Errorf("the bonus in act III is %d, and the rule says %d", late.Team[0].Bonus, tempering)
	}
}
