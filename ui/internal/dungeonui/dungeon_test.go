package dungeonui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// firstRun opens a new save and enters the Dungeon, which deals a kind seed.
func firstRun(t *testing.T) *uitest.Driver {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("gate:dungeon", "mode:dungeon")
	return d
}

func win(d *uitest.Driver, floors int) {
	for range floors {
		d.Recruit()
		d.Click("fight", "skip")
		d.Expect("Victory")
		d.Click("continue")
	}
}

// deal rewrites the draft, for tests that need certain demons.
func deal(d *uitest.Driver, types ...demon.Type) {
	for i, t := range types {
		kind := demon.Kind{Type: t}
		low, _ := kind.Range()
		d.Dungeon().Roster[i].Demon = demon.Demon{Kind: kind, Stats: low}
	}
	d.Redraw()
}

func expectSlot(t *testing.T, d *uitest.Driver, id dungeon.MemberID, want battle.Slot) {
	t.Helper()
	if m, _ := d.Dungeon().Member(id); m.Slot != want {
		t.Fatalf("demon %d is in slot %d, want %d", id, m.Slot, want)
	}
}

func TestARunFromDraftToExtractionIsThereAfterARestart(t *testing.T) {
	d := firstRun(t)
	win(d, 3)
	d.Expect("Seal a pact", "Enemies", "Terror 0 › 1", "At stake", "60 XP")
	sealed := d.Dungeon().Offer[1]
	d.Click("offer:1")
	d.Expect("Floor 4", "Terror 0 › 1", string(sealed.Pact().Name))

	state := func() string {
		snapshot, err := d.Dungeon().Snapshot()
		if err != nil {
			t.Fatal(err)
		}
		return string(snapshot) + "\n" + d.Text()
	}
	before := state()
	d.Restart()
	d.Expect("Floor 4 · Standard", "Best floor 3")
	d.Click("enter")
	if after := state(); after != before {
		t.Fatalf("the run came back as %s, want %s", after, before)
	}

	d.Click("extract", "leave")
	d.Expect("Out alive", "+60 XP")
	d.Restart()
	p := d.App.Profile()
	if demons := p.Demons(); p.XP() != 60 || p.Souls() < 5 || len(demons) != 1 {
		t.Fatalf("the profile has %d XP, %d Souls and %v", p.XP(), p.Souls(), demons)
	}

	d.Click("gate:dungeon", "mode:dungeon", "shelf:1")
	d.Drag("owned:0", "slot:2")
	if m, _ := d.Dungeon().At(2); m.Demon != p.Demons()[0].Demon {
		t.Errorf("the next run starts with %v, want the saved %v", m.Demon, p.Demons()[0].Demon)
	}
}

func TestDemonsMoveByDragAndByTwoClicks(t *testing.T) {
	d := firstRun(t)
	d.Drag("demon:1", "slot:4")
	expectSlot(t, d, 1, 4)
	d.Click("demon:2", "slot:8")
	expectSlot(t, d, 2, 8)

	d.Drag("slot:4", "slot:8")
	expectSlot(t, d, 1, 8)
	expectSlot(t, d, 2, 4)

	d.Drag("demon:3", "slot:0")
	d.Expect("The warband is full")
	expectSlot(t, d, 3, dungeon.Benched)

	d.Click("slot:8", "demon:3")
	expectSlot(t, d, 3, 8)
	expectSlot(t, d, 1, dungeon.Benched)

	d.Drag("slot:4", "enemy:"+kit.ID(fmt.Sprint(d.Dungeon().Foes[0].Slot)))
	expectSlot(t, d, 2, 4)
	d.Click("slot:4", "to-bench")
	expectSlot(t, d, 2, dungeon.Benched)
}

func TestAWholeRunPlaysByKeyboard(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	for _, id := range []kit.ID{"gate:dungeon", "mode:dungeon"} {
		d.TabTo(id)
		d.Press(kit.KeyReturn)
	}
	for range 3 {
		for _, most := d.Dungeon().TeamSize(); len(d.Dungeon().Team()) < most; {
			benched := slices.DeleteFunc(slices.Clone(d.Dungeon().Roster), dungeon.Member.Placed)
			best := slices.MaxFunc(benched, func(a, b dungeon.Member) int { return int(a.Power() - b.Power()) })
			d.TabTo(kit.Nth("demon", best.ID))
			d.Press(kit.KeyReturn, kit.KeyReturn) // pick it up, and put it where the focus jumped
		}
		d.Press("A", "F", "S", kit.KeyReturn)
	}
	d.Press("1", "E", kit.KeyReturn)
	d.Expect("Out alive", "3 floors cleared")
}

func TestADoubleClickOrAHeldKeyActsOnce(t *testing.T) {
	d := firstRun(t)
	win(d, 2)
	d.Recruit()
	d.Hold(kit.KeyReturn, 30)
	if !d.Has("skip") {
		t.Fatalf("a held Enter went past the battle, to %q", d.Text())
	}
	d.Click("skip", "continue")

	d.Dungeon().Kind = "practice" // recasts are free there
	d.Redraw()
	d.DoubleClick("recast")
	d.Hold("R", 30)
	if got := d.Dungeon().Recasts; got != 2 {
		t.Errorf("a double click and a held key recast %d times, want 2", got)
	}

	d.DoubleClick("offer:1") // the preparation's Fight button comes up under the pointer
	if run := d.Dungeon(); len(run.Pacts) != 1 || run.Floor != 4 || !d.Has("fight") {
		t.Errorf("a double click on a pact led to %q", d.Text())
	}
}

func TestThePreparationWarnsOfBlockedAndHarmlessTeams(t *testing.T) {
	d := firstRun(t)
	d.Click("skip-lesson")
	deal(d, demon.Gnasher, demon.MarrowNun, demon.Briarback)
	d.Drag("demon:2", "slot:0")
	d.Drag("demon:1", "slot:6")
	d.Expect("Blocked", "Gnasher is blocked")
	d.Click("arrange")
	if strings.Contains(d.Text(), "locked") {
		t.Errorf("after arranging, the screen says %q", d.Text())
	}

	d.Drag("demon:3", "slot:0")
	d.Expect("cannot deal damage")
	d.Click("fight")
	d.Expect("Fight without an attacker?")
	d.Press(kit.KeyReturn)
	if d.Dungeon().LastFight.Floor != 0 {
		t.Error("Enter fought anyway")
	}
}

func TestCardsAndTooltipsShowTheNumbersThatFight(t *testing.T) {
	d := firstRun(t)
	win(d, 3)
	d.Dungeon().Offer[0] = pact.BurningWick
	d.Redraw()
	d.Click("offer:0")
	d.Hover("terror")
	d.Expect("Demons grow stronger in darkness.", "Floor 3: Terror 0", "Floor 4: Terror 1", "Enemy HP +7%", "Enemy attack +5.5%", "Enemy speed +2%")

	log := d.Dungeon().Matchup().Log()
	firstHit := log.Events[slices.IndexFunc(log.Events, func(e battle.Event) bool { return e.Kind == battle.Hit && e.Actor.Side == battle.Player })]
	hitter := log.Team[firstHit.Actor.Index]
	d.Hover(kit.Nth("slot", hitter.Slot))
	d.Expect(fmt.Sprint(hitter.HP, " HP"), fmt.Sprintf("Hits for %d (%d on its own)", firstHit.Amount, hitter.Attack))
	d.Hover(kit.Nth("enemy", log.Enemies[0].Slot))
	d.Expect(fmt.Sprint(log.Enemies[0].HP, " HP"))
}

func TestABattlePausesHurriesAndEndsInItsRecap(t *testing.T) {
	d := firstRun(t)
	d.Recruit()
	log := d.Dungeon().Matchup().Log()
	d.Click("fight", "pause")
	paused := d.Text()
	d.Wait(time.Minute)
	if d.Text() != paused || !d.Loop.Idle() {
		t.Fatal("a paused battle went on")
	}

	watch := func(speed kit.ID) (took time.Duration) {
		for d.Click(speed); !d.Has("continue"); took += 100 * time.Millisecond {
			d.Wait(100 * time.Millisecond)
		}
		return took
	}
	d.Click("pause")
	slow := watch("speed:0")
	team, _ := log.Recap()
	d.Expect("Victory", "+15 XP at stake", "1 demon to recruit", fmt.Sprintf("Won in %d ticks", log.Result.Ticks), fmt.Sprint(team[0].Dealt))
	d.Click("rewatch")
	if fast := watch("speed:3"); fast*5 > slow {
		t.Errorf("the battle took %v at 4× and %v at 0.5×", fast, slow)
	}
	d.Click("recap:1")
	d.Expect(log.Enemies[0].Type.String() + " falls")
}

func TestAStakeIsNotThrownAwayWithoutAsking(t *testing.T) {
	d := firstRun(t)
	win(d, 1)
	d.Click("back", "daily", "daily:dungeon")
	d.Expect("Its stake of 15 XP and 1 Soul will be lost.")
	d.Click("no", "enter", "abandon")
	d.Press(kit.KeyEscape)
	if d.Dungeon().Floor != 2 {
		t.Fatal("declining lost the run")
	}
	d.Click("abandon", "yes")
	d.Expect("The run is abandoned", "+0 XP")
}

func TestReplacingAStrongerDemonAsksFirst(t *testing.T) {
	d := firstRun(t)
	kind := demon.Kind{Type: demon.Gnasher}
	low, high := kind.Range()
	bringHome := func(stats demon.Stats) {
		win(d, 1)
		d.Dungeon().Roster = d.Dungeon().Roster[:1]
		d.Dungeon().Roster[0].Demon = demon.Demon{Kind: kind, Stats: stats}
		d.Click("extract")
	}
	bringHome(high)
	d.Click("leave", "again")
	bringHome(low)
	d.Expect("Weaker", "keep no demon")
	d.Click(kit.Nth("demon", d.Dungeon().Roster[0].ID), "leave")
	d.Expect("Replace a stronger demon?")
	d.Click("no", "leave", "yes")
	if owned, _ := d.App.Profile().Demon(kind); owned.Stats != low {
		t.Errorf("the slot holds %v, want %v", owned.Stats, low)
	}
}

func TestTheLessonLeadsToExtractionAndCanBeSkippedAndTakenAgain(t *testing.T) {
	d := firstRun(t)
	d.Expect("You start with two demons.")
	win(d, 3)
	d.Restart()
	d.Click("enter")
	d.Expect("Every third floor demands a pact.")
	d.Click("offer:0")
	d.Expect("Getting out with a demon is how you grow.")
	d.Press(kit.KeyReturn)
	d.Expect("Choose one demon to keep")
	d.Click("stay", "skip-lesson")
	d.Restart()
	d.Click("enter")
	if d.Has("skip-lesson") {
		t.Fatal("a skipped lesson came back")
	}
	d.Click("back", "settings", "lesson:dungeon", "yes")
	d.Expect("You start with two demons.")
}

func TestADefeatShowsTheNearestWinAsABattle(t *testing.T) {
	d := firstRun(t)
	win(d, 2)
	for _, fighter := range d.Dungeon().Team()[1:] {
		d.Click(kit.Nth("slot", fighter.Slot), "to-bench")
	}
	d.Click("fight")
	d.Expect("Fight short-handed?")
	d.Click("yes", "skip", "continue")
	d.Loop.Finish()
	d.Expect("Fallen on floor 3", "could have been won", "Extracting instead would have paid 35 XP")
	d.Click("what-if", "skip")
	d.Expect("Victory")
	d.Click("continue")
	if d.App.Profile().XP() != 17 || !strings.Contains(d.Text(), "Fallen") {
		t.Errorf("watching it changed the run: %q", d.Text())
	}
	d.Click("again") // the lesson was not finished
	d.Expect("You start with two demons.")
}

func TestScreensComeToRest(t *testing.T) {
	d := firstRun(t)
	rests := func(where string) {
		t.Helper()
		d.Loop.Finish()
		if d.Wait(30 * time.Second); !d.Loop.Idle() {
			t.Errorf("%s keeps asking for frames", where)
		}
	}
	rests("the draft")
	win(d, 3)
	rests("the offer")
	d.Click("offer:0", "extract", "leave")
	rests("the result")
	for _, place := range []kit.ID{"collection", "circle", "codex", "achievements", "history", "settings"} {
		d.Press(kit.KeyEscape)
		rests("the camp")
		d.Click(place)
		rests(string(place))
	}
}

func TestOnlyADeeperFloorIsCelebrated(t *testing.T) {
	d := firstRun(t)
	expect := func(text string, want bool) {
		t.Helper()
		if strings.Contains(d.Text(), text) != want {
			t.Fatalf("want %q on show to be %v; the screen says %q", text, want, d.Lines())
		}
	}
	for _, run := range []struct {
		floors       int
		deeper, best bool
	}{{floors: 1, best: true}, {floors: 1}, {floors: 2, deeper: true, best: true}} {
		win(d, run.floors-1)
		d.Recruit()
		d.Click("fight", "skip")
		expect("Your deepest floor yet", run.deeper)
		d.Click("continue", "extract", "leave")
		expect(fmt.Sprint("New best: ", run.floors, " floor"), run.best)
		d.Click("again")
	}
}
