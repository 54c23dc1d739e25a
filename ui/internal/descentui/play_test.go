package descentui_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/descentui"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// atFirstDoors goes from the camp of a new save to the first floor's doors, with the pointer.
func atFirstDoors(t *testing.T) *uitest.Driver {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("gate:dungeon", "mode:descent", "begin", "take:0", "take:1", "leave", "arrive")
	return d
}

func stateText(t *testing.T, run *descent.Run) string {
	t.Helper()
	text, err := json.Marshal(run.State)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func expectNoFaults(t *testing.T, d *uitest.Driver) {
	t.Helper()
	if faults := d.Faults(); len(faults) > 0 {
		t.Fatalf("%q, on a screen that says %q", faults, d.Lines())
	}
}

// nextKey is what a player in a hurry presses: the key of the way on, or else Enter.
func nextKey(d *uitest.Driver) kit.Key {
	switch {
	case d.Has("skip"):
		return "S"
	case d.Has("form:0"), d.Has("seal:0"), d.Has("answer:0"):
		return "1"
	case d.Has("yes"):
		d.TabTo("yes")
	}
	return kit.KeyReturn
}

func TestAWholeRunIsPlayedByKeysSavedAndReplayed(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Press(kit.KeyReturn, "F") // the camp's main button, and then past the lesson
	restarted := false
	for presses := 0; !d.Has("camp"); presses++ {
		if presses > 600 {
			t.Fatalf("the run is stuck on a screen that says %q", d.Lines())
		}
		d.Press(nextKey(d))
		d.Wait(50 * time.Millisecond)
		if !d.Has("skip") {
			expectNoFaults(t, d)
		}
		if d.Has("door:0") && !restarted && d.Descent().Floor == 2 {
			before := stateText(t, d.Descent())
			d.Restart()
			d.Press(kit.KeyReturn)
			if restarted = true; stateText(t, d.Descent()) != before || !d.Has("door:0") {
				t.Fatalf("a restart came back to %s, and not to %s", stateText(t, d.Descent()), before)
			}
		}
	}
	runs := d.App.History(playing.Query{Mode: descent.ID})
	if len(runs) != 1 || !restarted || d.App.Profile().XP() != runs[0].Payout.XP || runs[0].Payout.XP == 0 {
		t.Fatalf("the history is %+v, and the XP %d", runs, d.App.Profile().XP())
	}

	d.Await("watch")
	d.Expect("Draft 2 demons")
	for waited := 0; !strings.Contains(d.Text(), "Take 2 spoils") && !strings.Contains(d.Text(), "Floor 2"); waited++ {
		if d.Wait(time.Second); waited > 120 {
			t.Fatalf("the replay is stuck on %q", d.Lines())
		}
	}
}

func TestAFightTakesThreeKeys(t *testing.T) {
	d := atFirstDoors(t)
	d.RigDescent(true)
	d.Press("1", "F", "S")
	d.Expect("Victory", "spoils to take")
	d.Press(kit.KeyReturn)
	d.Expect("Take 2 spoils")
}

func TestTheGateShowsTheDaysOmensAndLocksTheDepths(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("gate:dungeon")
	d.Expect("The Descent", "Endless")
	d.Click("mode:descent", "depth:3", "begin")
	d.Expect("Win depth 2 to open this one.")
	if _, open := d.App.Playing(descent.ID); open {
		t.Fatal("a locked depth was begun")
	}
	gate := d.Text()

	d.Fill("seed", "MOTH")
	d.Click("practise")
	if run := d.Descent(); run.Kind != mode.Practice || run.Depth != 3 || !strings.Contains(gate, string(run.Set.Depths[2].Name)) {
		t.Fatalf("it began a %s run at depth %d, from %q", run.Kind, run.Depth, gate)
	}
	d.Click("abandon", "yes", "camp", "enter", "daily")
	if omens := d.Descent().Modifiers(); len(omens) != 2 || !strings.Contains(gate, string(omens[0].Name)) || !strings.Contains(gate, string(omens[1].Name)) {
		t.Fatalf("the daily has %v, but the gate said %q", d.Descent().Omens, gate)
	}
}

func TestAVictoryBringsADemonHomeAndOpensTheNextDepth(t *testing.T) {
	d := atFirstDoors(t)
	run := d.DescendTo(18, descent.Victorious)
	prize := run.Prize(descent.InCellOrder(run.Team)[1])
	d.Click("home:1", "go-home")
	d.Expect("The Ember is home", "Depth 1 is open")
	if _, found := d.App.Profile().Demon(prize); !found {
		t.Fatalf("the collection has no %v", prize)
	}

	d.Click("again", "begin", "call")
	owned, _ := d.App.Profile().Demon(prize)
	heirloom := d.Descent().Heirloom
	d.Hover("owned:0")
	d.Wait(time.Second)
	d.Expect(fmt.Sprintf("bonus of +%d%%", descent.StarterBonus(owned.Demon)), string(run.Set.Mark(heirloom).Name))
	d.Click("owned:0")
	if next := d.Descent(); next.Depth != 1 || len(next.Team) != 1 || next.Team[0].Marks[0].ID != heirloom {
		t.Fatalf("the next run is at depth %d, with %+v", next.Depth, next.Team)
	}
}

func TestExtractingKeepsTheStrongerDemonOfASlot(t *testing.T) {
	d := atFirstDoors(t)
	run := d.DescendTo(6, descent.AtStairs)
	first := descent.InCellOrder(run.Team)[0]
	d.Click("extract", "go-home")
	d.Expect("Out alive")
	held, _ := d.App.Profile().Demon(run.Prize(first))

	d.Begin(playing.NewRun{Mode: descent.ID})
	run = d.DescendTo(6, descent.AtStairs)
	for i := range run.Team {
		run.Team[i].Type, run.Team[i].Form = first.Type, first.Form
	}
	d.Click("extract", "stay", "extract")
	d.Expect("keeps the stronger")
	d.Click("go-home")
	if kept, _ := d.App.Profile().Demon(held.Kind); kept.Power() != max(held.Power(), run.Haul.Demon.Power()) {
		t.Errorf("of %v and %v, the collection has %v", held.Demon, run.Haul.Demon, kept.Demon)
	}
}

func TestLosingToABossCostsALifeAndOffersToGiveUp(t *testing.T) {
	d := atFirstDoors(t)
	d.DescendTo(6, descent.Arranging)
	d.RigDescent(false)
	d.Click("arrange", "fight", "skip")
	d.Expect("A life is lost: 2 are left")
	d.Click("continue")
	d.Expect("Wounded")
	d.Click("give-up", "yes")
	d.Expect("Fallen on floor 6")
	d.Click("post-mortem")
	d.Expect("Defeat", "of their health left")
}

func TestAModIsPractisedFromItsFolderAndAMistakeIsNamed(t *testing.T) {
	d, folder := uitest.Open(t, app.Config{Dir: t.TempDir()}), t.TempDir()
	write := func(health string) {
		d.Must(os.WriteFile(filepath.Join(folder, "moth.yaml"), []byte("summons:\n  - {id: moth, name: Moth, health: "+health+", attack: 1, speed: 1}\n"), 0o600))
	}
	write("lots")
	if descentui.PlayMod(d.Host, folder) == nil {
		t.Fatal("a mod with a mistake was played")
	}
	d.Expect("That mod cannot be played", "moth.yaml:2: a whole number is needed here")

	write("5")
	d.Click("reread")
	d.Expect("Draft 2 demons")
	write("7")
	d.Click("abandon", "yes", "again", "practise")
	if run := d.Descent(); run.Kind != mode.Practice || run.Set.Body("moth").Health != 7 {
		t.Fatalf("it began a %s run with %+v", run.Kind, run.Set.Body("moth"))
	}
}

func TestAPactThatGrowsSaysSoBeforeItIsSealed(t *testing.T) {
	d := atFirstDoors(t)
	run := d.DescendTo(1, descent.Looting)
	run.Phase, run.Offer, run.Spoils, run.Picks = descent.Bargaining, []content.ID{"plague-bearer"}, nil, 0
	d.Enter(descent.ID)
	d.Wait(time.Second)
	d.Hover("seal:0")
	d.Expect("poison all allies for 4.", "This grows with each act.", "In the last act: At the start: poison all allies for 14.")
}
