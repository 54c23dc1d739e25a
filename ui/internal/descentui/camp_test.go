package descentui_test

import (
	"fmt"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/picker"
	"emberdeep/ui/internal/uitest"
)

func TestAWinOpensADepthWithItsOwnObjectiveBoardAndBest(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.WinDescent()
	d.Expect("Depth 0 won", "Win depth 1 of the Descent")
	d.Click("objective:0", "begin")
	if d.Descent().Depth != 1 {
		t.Fatalf("the objective led to depth %d", d.Descent().Depth)
	}
	d.DescendTo(6, descent.AtStairs)
	d.Click("extract", "go-home")
	d.Expect("New best") // though depth 0 has a higher score

	d.Click("camp", "history", "view:1")
	d.Expect("1 run ", "Depth 1", "Extracted: ")
	d.Click("depth:0")
	d.Expect("Victory: ")
	d.Click("depth:2")
	d.Expect("No finished run matches.")
}

func TestPractisingAgainKeepsTheDepth(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("enter", "depth:7", "practise", "abandon", "yes", "again")
	if run := d.Descent(); run.Depth != 7 || run.Kind != mode.Practice {
		t.Errorf("got %s at depth %d", run.Kind, run.Depth)
	}
}

func TestTheDailyHasItsOmensNoCoachAndAPlaceOnTheBoard(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir(), Now: func() time.Time { return time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC) }})
	d.Click("daily", "daily:descent")
	if d.Expect("2 omens"); d.Descent().Seed != d.App.Today() || d.Has("read") {
		t.Fatalf("seed %s, on a screen that says %q", d.Descent().Seed, d.Lines())
	}
	run := d.DescendTo(6, descent.AtStairs)
	d.Click("extract", "go-home", "camp", "daily")
	d.Expect(fmt.Sprintf("for %d points", run.Score()))
	d.Click("close", "history", "view:1", "kind", "kind:2")
	d.Expect("1 run ", "Daily")
}

func TestTheDraftSortsTheCollectionByTheStatsThatItsCardsShow(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	for _, kind := range demon.Kinds() {
		low, _ := kind.Range()
		d.App.Profile().Add(profile.Entry{ID: mode.RecordID(kind.String()), Result: mode.Result{Payout: mode.Payout{Demon: &demon.Demon{Kind: kind, Stats: low}}}})
	}
	d.Begin(playing.NewRun{Mode: descent.ID})
	run, most := d.Descent(), 0
	for _, owned := range d.App.Profile().Demons() {
		if owned.Rarity == demon.Rare {
			most = max(most, run.Fighter(run.Starter(owned.Demon)).Stats.Health)
		}
	}
	d.Click("call", "rarity", kit.Nth("rarity", 1+int(demon.Rare)), "order", kit.Nth("order", picker.ByHP), "owned:0")
	if got := run.Fighter(run.Team[0]).Stats.Health; got != most {
		t.Errorf("the first card has %d health, and the most is %d", got, most)
	}
}
