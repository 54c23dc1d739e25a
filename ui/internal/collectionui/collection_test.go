package collectionui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func veteran(t *testing.T) *uitest.Driver {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.BotPlays(dungeon.ID, 25)
	return d
}

func slots(d *uitest.Driver) []kit.ID {
	return slices.DeleteFunc(d.Controls(), func(id kit.ID) bool { return !strings.HasPrefix(string(id), "kind:") })
}

func TestFiltersAndSorting(t *testing.T) {
	d := veteran(t)
	owned := d.App.Profile().Demons()
	count := func(want int, clicks ...kit.ID) {
		t.Helper()
		if d.Click(clicks...); len(slots(d)) != want {
			t.Fatalf("after %v there are %d slots, want %d", clicks, len(slots(d)), want)
		}
	}
	count(66, "collection")
	count(6, "type", "type:3")
	count(1, "rarity", "rarity:6")
	if got := slots(d)[0]; got != "kind:mythic Blightmaw" {
		t.Errorf("the one slot is %q", got)
	}
	count(11, "type", "type:0")
	count(66-len(owned), "rarity", "rarity:0", "holding", "holding:2")
	count(len(owned), "holding", "holding:1", "order", "order:0")
	strongest := slices.MaxFunc(owned, func(a, b mode.Owned) int { return int(a.Power() - b.Power()) })
	if got := slots(d)[0]; got != kit.Nth("kind", strongest.Kind.String()) {
		t.Errorf("the first slot is %q, want %s", got, strongest.Kind)
	}
}

func TestTrainingIsCommittedBeforeItIsRevealed(t *testing.T) {
	d := veteran(t)
	demons := d.App.Profile().Demons()
	before := slices.MaxFunc(demons, func(a, b mode.Owned) int { return camp.RestOfStage(a).Steps - camp.RestOfStage(b).Steps })
	step, err := camp.NextStep(before)
	d.Must(err)
	souls := d.App.Profile().Souls()
	expectSteps := func(want int) {
		t.Helper()
		if now, _ := d.App.Profile().Demon(before.Kind); now.Steps != want {
			t.Fatalf("the demon has taken %d steps, want %d", now.Steps, want)
		}
	}

	d.Click("collection", kit.Nth("kind", before.Kind.String()))
	d.Expect(fmt.Sprintf("for %d Souls", step.Price.Souls))
	d.Hold("T", 5)
	d.Restart()
	expectSteps(1)
	if got := d.App.Profile().Souls(); got != souls-step.Price.Souls {
		t.Errorf("%d Souls are left, want %d", got, souls-step.Price.Souls)
	}

	d.Click("collection", kit.Nth("kind", before.Kind.String()), "train-ten")
	expectSteps(11)
	d.Click("train-top")
	now, _ := d.App.Profile().Demon(before.Kind)
	if _, refusal := camp.PlanTraining(d.App.Profile(), now, 1); refusal == nil && camp.StageOf(now.Demon) == camp.StageOf(before.Demon) {
		t.Errorf("training to the top stopped early, at %v", now)
	}
}

func TestSummoningFillsAnEmptySlotAfterAReveal(t *testing.T) {
	d := veteran(t)
	p := d.App.Profile()
	lacking, souls := camp.Lacking(demon.Common, p.Demons()), p.Souls()
	d.Click("circle")
	d.DoubleClick("summon")
	if strings.Contains(d.Text(), "answers") {
		t.Error("the demon was shown before its reveal")
	}
	d.Wait(2 * time.Second)
	d.Expect("answers")
	if got := camp.Lacking(demon.Common, p.Demons()); len(got) != len(lacking)-1 || p.Souls() != souls-20 {
		t.Errorf("%v are lacking, from %v, with %d Souls of %d", got, lacking, p.Souls(), souls)
	}
	d.Click("rarity:mythic", "summon")
	d.Expect("beat a demon of this rarity")
}

func TestANewcomerIsToldWhenSummoningOpens(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Expect("Level 2: Summoning")
	d.Click("circle", "summon")
	d.Expect("This opens at level 2.")
}
