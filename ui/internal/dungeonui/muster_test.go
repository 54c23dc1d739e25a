package dungeonui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/pact"
)

func TestADoubleClickFieldsOrBenchesADemon(t *testing.T) {
	d := firstRun(t)
	deal(d, demon.Gnasher, demon.Gnasher)
	d.DoubleClick("demon:1")
	expectSlot(t, d, 1, 0)
	d.DoubleClick("slot:0")
	expectSlot(t, d, 1, dungeon.Benched)

	d.Click("demon:2")
	d.DoubleClick("slot:4") // puts it down, and no more
	expectSlot(t, d, 2, 4)
}

func TestTheFocusWaitsOnTheBenchUntilTheWarbandIsFull(t *testing.T) {
	d := firstRun(t)
	d.Press(fyne.KeyRight, fyne.KeyQ, fyne.KeyQ)
	if team, focus := len(d.Dungeon().Team()), d.FocusedControl(); team != 2 || focus != "fight" {
		t.Fatalf("two presses fielded %d and left the focus on %q", team, focus)
	}
	d.Press(fyne.KeyReturn, fyne.KeyS, fyne.KeyReturn, fyne.KeyReturn)
	if got := d.Dungeon().LastFight.Floor; got != 1 {
		t.Errorf("one Enter too many fought floor %d a demon short", got)
	}
}

func TestTheBenchSaysWhatCanBeDoneNow(t *testing.T) {
	d := firstRun(t)
	d.Expect("ringed in gold")
	d.Hover("demon:3")
	d.Expect("Choose two to start with.", "A double click or Q fields it.")
	d.DoubleClick("demon:1")
	d.DoubleClick("demon:2")
	d.Hover("demon:3")
	d.Expect("To change your mind", "Put it on one of your demons to swap them.")
	win(d, 1)
	d.Recruit()
	d.Expect("They have all joined you.")
}

func TestTheDraftPointsToTheCollectionWhoseCardsKeepTheirPlaces(t *testing.T) {
	d := firstRun(t)
	for _, kind := range []demon.Kind{{Type: demon.Gnasher}, {Type: demon.MarrowNun}} {
		win(d, 1)
		low, _ := kind.Range()
		d.Dungeon().Roster = d.Dungeon().Roster[:1]
		d.Dungeon().Roster[0].Demon = demon.Demon{Kind: kind, Stats: low}
		d.Click("extract", "leave", "again")
	}
	d.Expect("You can also start with your own demons")
	d.Click("shelf:1")
	before, _ := d.Locate("owned:1")
	d.DoubleClick("owned:0")
	if after, _ := d.Locate("owned:1"); after != before || d.Has("owned:0") {
		t.Errorf("calling the first card moved the second from %v to %v", before, after)
	}
}

func TestAnOfferSaysWhichPactsNobodyCouldUse(t *testing.T) {
	d := firstRun(t)
	win(d, 3)
	run := d.Dungeon()
	copy(run.Offer, []pact.ID{pact.GraveBalm, pact.BlackBile, pact.AshStorm})
	for i := range run.Roster {
		run.Roster[i].Type = demon.Gnasher
	}
	d.Redraw()
	d.Expect("You have no healer", "You have no poisoner", "You have no such demon", "Recast: 10 Souls (0 at camp)")

	run.Roster[len(run.Roster)-1].Type = demon.MarrowNun
	d.Redraw()
	if text := d.Text(); strings.Contains(text, "no healer") || strings.Contains(text, "0 › 0") {
		t.Errorf("with a healer waiting and Terror level, the offer says %q", text)
	}
}

func TestExtractionSuggestsTheRarestNewDemon(t *testing.T) {
	d := firstRun(t)
	win(d, 1)
	run := d.Dungeon()
	run.Roster = run.Roster[:2]
	run.Roster[0].Demon = demon.Demon{Kind: demon.Kind{Type: demon.Gnasher}, Stats: demon.Stats{HP: 130, Attack: 14, Speed: 11}}
	run.Roster[1].Demon = demon.Demon{Kind: demon.Kind{Type: demon.Blightmaw, Rarity: demon.Rare}, Stats: demon.Stats{HP: 89, Attack: 7, Speed: 12}}
	d.Click("extract")
	d.Expect("keep the rare Blightmaw")
}

func TestTheCoachAsksToArrangeOnlyWhenThatHelps(t *testing.T) {
	d := firstRun(t)
	win(d, 2)
	d.Recruit()
	for i := range d.Dungeon().Roster {
		d.Dungeon().Roster[i].Type = demon.Gnasher
	}
	d.Click("arrange")
	d.Expect("Blocked", "The fallen rise again")
	d.Drag("slot:0", "slot:8")
	d.Expect("Press Arrange")
}

func TestAFirstDemonCanBeTrainedAtOnce(t *testing.T) {
	d := firstRun(t)
	win(d, 3)
	d.Click("offer:0")
	kind := demon.Kind{Type: demon.Gnasher, Rarity: demon.Rare}
	_, high := demon.Kind{Type: demon.Gnasher}.Range()
	d.Dungeon().Roster[0].Demon = demon.Demon{Kind: kind, Stats: high}
	d.Dungeon().Roster = d.Dungeon().Roster[:1]
	d.Click("extract", "leave")
	d.Press(fyne.KeyEscape, fyne.KeyC)
	d.Expect("Train for 2 Souls")
	d.Click("train")
	if owned, _ := d.App.Profile().Demon(kind); owned.Steps != 1 {
		t.Errorf("it has taken %d steps", owned.Steps)
	}
}
