package wildsbot_test

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/balance"
	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/wildsbot"
)

func seed(n int) dice.Seed { return dice.Hashed(fmt.Sprint(n)) }

func TestCareOutlivesRecklessnessInTheWilds(t *testing.T) {
	const lives = 11
	median := map[string]int{}
	for _, maker := range wildsbot.All()[:2] {
		var levels []int
		for n := range lives {
			run, err := wilds.Versions()[0].Start(mode.Setup{Kind: mode.Standard, Seed: seed(n)})
			if err == nil {
				err = bot.Finish(maker.New(seed(n)), run, mode.Loadout{}, nil)
			}
			if err != nil {
				t.Fatal(err)
			}
			levels = append(levels, run.(*wilds.Run).Hero().Level)
		}
		slices.Sort(levels)
		median[maker.Name] = levels[lives/2]
	}
	if median["careful"] < 8 || median["reckless"] > 5 {
		t.Errorf("the median levels are %v", median)
	}
}

// The targets themselves take thousands of lives. This holds their order.
func TestReadingIntentsGoesFurtherThanOnlyAttacking(t *testing.T) {
	reports := map[string]*wildsbot.Report{}
	for _, name := range []string{"careful", "tactical"} {
		maker, _ := wildsbot.All().Find(name)
		report, err := new(wildsbot.Study).Measure(balance.Trial{Rules: wilds.Versions()[1], Bot: maker, Setups: func(yield func(mode.Setup) bool) {
			for n := range 12 {
				if !yield(mode.Setup{Kind: mode.Standard, Seed: seed(n)}) {
					return
				}
			}
		}})
		if err != nil {
			t.Fatal(err)
		}
		reports[name] = report.(*wildsbot.Report)
	}
	careful, tactical := reports["careful"], reports["tactical"]
	if careful.WinRate.Hits > 0 || tactical.WinRate.Hits == 0 || tactical.MedianLevel <= careful.MedianLevel || tactical.WinRates[wilds.Seer].Chances != 2 {
		t.Errorf("careful: %+v\ntactical: %+v", careful, tactical)
	}
}
