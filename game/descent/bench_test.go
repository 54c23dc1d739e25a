package descent_test

import (
	"encoding/json"
	"fmt"
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/bot"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/descentbot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// victory is a run that the builder won.
type victory struct {
	setup      mode.Setup
	actions    [][]byte
	team, foes combat.Team // of its last battle
}

func victories(tb testing.TB, count int) (won []victory) {
	tb.Helper()
	for i := 0; len(won) < count; i++ {
		v := victory{setup: mode.Setup{Kind: mode.Standard, Seed: dice.Hashed(fmt.Sprint("victory ", i))}}
		run := start(tb, v.setup)
		must(tb, bot.Finish(descentbot.All()[0].New(v.setup.Seed), run, mode.Loadout{}, func(choice mode.Choice) {
			action, err := json.Marshal(choice)
			must(tb, err)
			v.actions = append(v.actions, action)
		}))
		if run.Outcome == mode.Victory {
			v.team, v.foes = run.BeforeFight.Lineups()
			won = append(won, v)
		}
	}
	return won
}

func TestABattleAllocatesNothing(t *testing.T) {
	v, engine, d := victories(t, 1)[0], new(combat.Engine), dice.New("A", "b")
	if allocations := testing.AllocsPerRun(5, func() { engine.Fight(files.V1(), &v.team, &v.foes, d) }); allocations != 0 {
		t.Errorf("a battle allocates %v times", allocations)
	}
}

// BenchmarkFloor18Battle gives the mean of 20 last battles. A processor learns the branches of one that is repeated, as in a search.
func BenchmarkFloor18Battle(b *testing.B) {
	won, engine, d := victories(b, 20), new(combat.Engine), dice.New("A", "b")
	for _, repeats := range []int{1, 100} {
		b.Run(fmt.Sprint("repeats=", repeats), func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				v := &won[i/repeats%len(won)]
				engine.Fight(files.V1(), &v.team, &v.foes, d)
			}
		})
	}
}

// BenchmarkVerifyRun reads and applies every choice of a victory, as a server does.
func BenchmarkVerifyRun(b *testing.B) {
	won := victories(b, 20)
	for i := 0; b.Loop(); i++ {
		v := &won[i%len(won)]
		run := start(b, v.setup)
		for _, action := range v.actions {
			choice, err := rules.ParseChoice(action)
			if err == nil {
				_, err = run.Apply(choice, mode.Loadout{})
			}
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
