package dungeonui_test

import (
	"testing"
	"time"

	"emberdeep/game/demon"
	"emberdeep/ui/internal/kit"
)

func TestTheLogTellsTwinsApartAndLeadsBackToEachMoment(t *testing.T) {
	d := firstRun(t)
	deal(d, demon.Gnasher, demon.Gnasher)
	d.DoubleClick("demon:1")
	d.DoubleClick("demon:2")
	d.Click("fight", "skip", "recap:1")
	d.Expect("Gnasher A hits", "Gnasher B hits")

	d.Click("line:1")
	d.Expect("Play", "Gnasher A", "Gnasher B")
	paused := d.Text()
	if d.Wait(time.Minute); d.Text() != paused {
		t.Errorf("the battle went on from %q to %q", paused, d.Text())
	}
}

func TestBenchingAVeteranMovesNoCardInTheTray(t *testing.T) {
	d := firstRun(t)
	win(d, 1)
	newcomer := kit.Nth("demon", d.Dungeon().LastMember)
	before, found := d.Locate(newcomer)
	d.DoubleClick(kit.Nth("slot", d.Dungeon().Team()[0].Slot))
	if after, _ := d.Locate(newcomer); !found || after != before || len(d.Dungeon().Team()) != 1 {
		t.Errorf("the beaten demon moved from %v to %v", before, after)
	}
}
