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
	bots := bot.List{{Name: "simple"}, bot.Random()}
	for name, found := range map[string]string{"": "simple", "random": "random", "clever": ""} {
		if maker, err := bots.Find(name); maker.Name != found || (err == nil) != (found != "") {
			t.Errorf("%q: found %q (%v)", name, maker.Name, err)
		}
	}
}

func TestTheRandomBotEndsRunsByPlaying(t *testing.T) {
	maker := bot.Random()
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
