package battle_test

import (
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

func TestValidateNamesTheCause(t *testing.T) {
	for want, spoil := range map[string]func(*battle.Setup){
		`there is no pact called "luck"`:                                func(s *battle.Setup) { s.Pacts = []pact.ID{"luck"} },
		"a battle has at most 1000 pacts, not 1001":                     func(s *battle.Setup) { s.Pacts = make([]pact.ID, 1001) },
		"enemies: a side needs at least one demon":                      func(s *battle.Setup) { s.Enemies = nil },
		"team: a side has at most 9 demons, not 10":                     func(s *battle.Setup) { s.Team = slices.Repeat(s.Team, 5) },
		"team: demon 2: there is no type 12":                            func(s *battle.Setup) { s.Team[1].Type = 12 },
		"team: demon 1: slot must be from 0 to 8, not -1":               func(s *battle.Setup) { s.Team[0].Slot = -1 },
		"team: demon 2: slot must be from 0 to 8, not 9":                func(s *battle.Setup) { s.Team[1].Slot = 9 },
		"team: slot 4 is used twice":                                    func(s *battle.Setup) { s.Team[0].Slot = 4 },
		"team: demons must be in slot order, but slot 4 follows slot 5": func(s *battle.Setup) { s.Team[0].Slot = 5 },
		"team: demon 1: hp must be from 1 to 100000000, not 0":          func(s *battle.Setup) { s.Team[0].HP = 0 },
		"team: demon 1: speed must be from 1 to 100000000, not -3":      func(s *battle.Setup) { s.Team[0].Speed = -3 },
		"team: demon 1: atk must be from 1 to 100000000, not 100000001": func(s *battle.Setup) { s.Team[0].Attack = battle.MaxStat + 1 },
	} {
		setup := battle.Setup{
			Team:    []battle.Unit{unit(demon.Gnasher, 0, 1, 1, 1), unit(demon.Babbler, 4, 1, 1, 1)},
			Enemies: solo(demon.Gnasher, 1, 1, 1),
		}
		spoil(&setup)
		if err := setup.Validate(); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
