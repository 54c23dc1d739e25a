package wilds

import "testing"

func TestAForgottenHeroLosesItsPlaceInAFight(t *testing.T) {
	s := newStage(t, true)
	ada, bo := s.born("Ada"), s.born("Bo")
	tough(ada, bo)
	s.fight(ada, monster("gaunt-hare", 1, endless))
	f := s.FightOf(bo)

	s.Leave("Ada")
	s.Forget("Bo") // who is present
	equal(t, "away", s.Away(), []Name{"Ada"})
	s.Forget("Ada")
	equal(t, "places", len(f.Order), 2)
	equal(t, "the turn", f.Whose(), "Bo")

	s.Leave("Bo")
	s.Forget("Bo")
	s.wait(monsterLingers)
	equal(t, "sites", len(s.sortedSites()), 0)
}
