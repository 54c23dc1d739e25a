package battle_test

import (
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
)

func TestArrange(t *testing.T) {
	const front, back = demon.Gnasher, demon.NeedleEye
	for _, c := range []struct {
		types []demon.Type
		want  []battle.Slot
	}{
		{[]demon.Type{back, front, back, back, back, front, front, front}, []battle.Slot{6, 0, 7, 8, 3, 1, 2, 4}},
		{slices.Repeat([]demon.Type{front}, 9), []battle.Slot{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		{slices.Repeat([]demon.Type{back}, 9), []battle.Slot{6, 7, 8, 3, 4, 5, 0, 1, 2}},
	} {
		if got := battle.Arrange(c.types); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.types, got, c.want)
		}
	}
}

func TestOnlyHealersAndThornsAreHarmless(t *testing.T) {
	team := []battle.Unit{unit(demon.Briarback, 0, 1, 1, 1), unit(demon.MarrowNun, 3, 1, 1, 1), unit(demon.Gnasher, 4, 1, 1, 1)}
	if !battle.Harmless(team[:2]) {
		t.Error("a Briarback and a Marrow Nun can start no damage")
	}
	if !battle.Blocked(team, 2) || battle.Harmless(team) {
		t.Error("a Gnasher behind them is blocked, but fights once the front falls")
	}
}
