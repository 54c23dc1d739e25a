package descentbot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	files "emberdeep/assets/descent"
	"emberdeep/game/balance"
	"emberdeep/game/descent"
	"emberdeep/game/descent/descentbot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

func measure(study descentbot.Study, name string, depth, runs int) (*descentbot.Report, error) {
	maker, err := descentbot.All().Find(name)
	if err != nil {
		return nil, err
	}
	report, err := study.Measure(balance.Trial{
		Rules: descent.Versions(files.V1)[0], Bot: maker, Elapsed: func() time.Duration { return 0 },
		Setups: func(yield func(mode.Setup) bool) {
			for i := range runs {
				if !yield(mode.Setup{Kind: mode.Standard, Depth: depth, Seed: dice.Hashed(fmt.Sprint("study ", i))}) {
					return
				}
			}
		},
	})
	if err != nil {
		return nil, err
	}
	return report.(*descentbot.Report), nil
}

func mustMeasure(t *testing.T, study descentbot.Study, name string, depth, runs int) *descentbot.Report {
	t.Helper()
	report, err := measure(study, name, depth, runs)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestEachBotGetsFurtherThanTheLast(t *testing.T) {
	var last int64
	for _, name := range []string{"random", "novice", "builder", "searching"} {
		score := mustMeasure(t, descentbot.Study{}, name, 5, 11).MedianScore
		if score <= last {
			t.Errorf("the median score of %s is %d, and that of the bot before it %d", name, score, last)
		}
		last = score
	}
}

func TestEveryHandicapAndTrickPlaysToAnEndAndChangesThePlay(t *testing.T) {
	const runs, depth = 5, 8 // deep enough for a formation to decide fights
	plain := mustMeasure(t, descentbot.Study{}, "builder", depth, runs)
	play := func(report *descentbot.Report) (told string) {
		for _, mark := range files.V1().Marks {
			told += fmt.Sprint(report.Marks[mark.ID])
		}
		return told + fmt.Sprint(report.Floors)
	}
	for _, study := range []descentbot.Study{
		{Random: descentbot.Doors}, {Random: descentbot.Spoils}, {Random: descentbot.Formation}, {Random: descentbot.Pacts}, {House: "rot"},
		{Trick: descentbot.OneType}, {Trick: descentbot.OneLane}, {Trick: descentbot.OneFeeder}, {Trick: descentbot.Rooms}, {Trick: descentbot.Elites}, {Trick: descentbot.Losing},
	} {
		if play(mustMeasure(t, study, "builder", depth, runs)) == play(plain) {
			t.Errorf("%+v changes nothing", study)
		}
	}
}

func TestAStudyThatCannotBeMadeSaysWhy(t *testing.T) {
	if _, err := measure(descentbot.Study{House: "frost"}, "builder", 0, 1); err == nil || !strings.Contains(err.Error(), `no house called "frost"`) {
		t.Errorf("an unknown house gives %v", err)
	}
	if _, err := measure(descentbot.Study{Random: descentbot.Doors}, "novice", 0, 1); err == nil || !strings.Contains(err.Error(), "need --bot builder") {
		t.Errorf("a handicapped novice gives %v", err)
	}
}
