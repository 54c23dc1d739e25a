package descentui_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/ui/internal/kit"
)

func TestTheLastActTellsItsRuleAndAMealShowsItsBonus(t *testing.T) {
	d := atFirstDoors(t)
	run := d.DescendTo(12, descent.AtStairs)
	rule := string(run.Set.Acts[2].Rule.Name)
	d.Expect(rule)
	d.Click("descend")
	d.Expect("New here: "+rule, "New here: Gilded marks", "fires twice")
	d.Click("arrive")
	d.Hover("depth")
	d.Wait(time.Second)
	d.Expect("No rule is against you")

	d.DescendTo(13, descent.Looting)
	d.Wait(time.Second)
	eater, percent := descent.InCellOrder(run.Team)[0], run.Rule(ability.Tempering)
	d.Expect(fmt.Sprintf("adds %d%%", percent))
	d.Click("offer:0")
	d.Hover(kit.Nth("slot", int(eater.Place.Cell())))
	d.Expect(fmt.Sprintf("%+d%% › %+d%%", eater.Bonus, eater.Bonus+percent))
}

func TestASpoilThatOnlyWearsGoldSaysSo(t *testing.T) {
	s := atSpoils(t)
	s.run.Team = s.run.Team[:1]
	s.run.Spoils = slices.Clone(s.run.Spoils[1:2])
	s.run.Spoils[0].Marks = []descent.Mark{{ID: s.a, Gilded: true}}
	s.reopen()
	s.Expect("Gilded: it fires twice")
	if !slices.Contains(s.Lines(), "Gilded") {
		t.Fatalf("it has no badge among %q", s.Lines())
	}
}
