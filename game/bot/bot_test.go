package bot_test

import (
	"fmt"
	"testing"

	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
)

func seed(n int) dice.Seed { return dice.Hashed(fmt.Sprint(n)) }

func TestFind(t *testing.T) {
	for _, c := range []struct {
		mode        mode.ID
		name, found string
	}{{dungeon.ID, "", "simple"}, {dungeon.ID, "random", "random"}, {"one with no bots", "", "random"}, {dungeon.ID, "clever", ""}} {
		if maker, err := bot.Find(c.mode, c.name); maker.Name != c.found || (err == nil) != (c.found != "") {
			t.Errorf("%s, %q: found %q (%v)", c.mode, c.name, maker.Name, err)
		}
	}
}

func TestTheRandomBotEndsRunsByPlaying(t *testing.T) {
	maker, _ := bot.Find(dungeon.ID, "random")
	outcomes := map[mode.Outcome]int{}
	for n := range 50 {
		run := dungeon.New(mode.Standard, seed(n))
		if err := bot.Finish(maker.New(run.Seed), run, mode.Loadout{}, nil); err != nil {
			t.Fatal(err)
		}
		outcomes[run.Outcome]++
	}
	if outcomes[dungeon.Extracted] == 0 || outcomes[dungeon.Defeated] == 0 || outcomes[mode.Abandoned] > 0 {
		t.Errorf("got %v", outcomes)
	}
}
