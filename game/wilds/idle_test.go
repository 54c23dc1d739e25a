package wilds

import (
	"testing"

	"emberdeep/game/wilds/land"
)

func TestInASharedWorldAHeroWhoStandsStillActsFirst(t *testing.T) {
	for _, shared := range []bool{true, false} {
		s, struckFirst := newStage(t, shared), 0
		h := s.born("Ada")
		h.At = s.nearest(land.Plains, "")
		for range 20 {
			tough(h)
			for s.FightOf(h) == nil {
				s.wait(PulseEvery)
			}
			if s.FightOf(h).Order[0].Hero != h.Name {
				struckFirst++
			}
			s.sites[h.At].Fight, h.Sanity = nil, h.MaxSanity()
		}
		if (struckFirst == 0) != shared {
			t.Errorf("shared %v: the monster struck first in %d ambushes of 20", shared, struckFirst)
		}
	}
}

func TestNoBlowKillsUnlessOneMay(t *testing.T) {
	s := newStage(t, true)
	h := s.born("Ada")
	tough(h)
	s.engage(h, monster("straw-man", 1, endless), false)
	for h.HP = 1; s.NextBlowMayKill(h); {
		h.HP++
	}
	safe, lowest := h.HP, h.HP
	for range 5000 {
		h.HP, h.Sanity = safe, h.MaxSanity()
		s.maul(s.FightOf(h), h, "", false)
		if lowest = min(lowest, h.HP); lowest == 0 {
			break
		}
	}
	if lowest != 1 {
		t.Errorf("from %d HP, the least that is safe, the worst blow left %d", safe, lowest)
	}
}
