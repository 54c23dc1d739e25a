package battle_test

import (
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
)

func TestScriptReportsItsFirstBadRoll(t *testing.T) {
	for want, rolls := range map[string][]int64{
		"the rolls ran out after 3":          {0, 4, 0},
		"roll 2 must be from 0 to 4, not 5":  {0, 5},
		"roll 1 must be from 0 to 0, not -1": {-1, 9},
	} {
		script := battle.NewScript(rolls)
		battle.NewEngine(nil).Fight(solo(demon.Babbler, 100, 5, 10), dummy, script)
		if err := script.Err(); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
		if script.Rewind(); script.Err() != nil {
			t.Errorf("after rewinding: %v", script.Err())
		}
	}
}
