package dungeonui_test

import (
	"fmt"
	"strings"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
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
	d.Press(kit.KeyRight, "Q", "Q")
	if team, focus := len(d.Dungeon().Team()), d.FocusedControl(); team != 2 || focus != "fight" {
		t.Fatalf("two presses fielded %d and left the focus on %q", team, focus)
	}
	d.Press(kit.KeyReturn, "S", kit.KeyReturn, kit.KeyReturn)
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
	d.Expect("has no healer", "has no poisoner", "has no such demon", "Recast: 10 Souls (0 at camp)")

	run.Roster[0].Type = demon.MarrowNun
	d.Redraw()
	expectNot(t, d, "no healer")
}

func expectNot(t *testing.T, d *uitest.Driver, text string) {
	t.Helper()
	if strings.Contains(d.Text(), text) {
		t.Errorf("the screen says %q: %q", text, d.Lines())
	}
}

func TestTheOfferShowsTheEnemiesAsTheyWillFight(t *testing.T) {
	d := firstRun(t)
	win(d, 3)
	foe := dungeon.TerrorAt(4, 1).Raise(d.Dungeon().Foes)[0]
	d.Hover(kit.Nth("enemy", foe.Slot))
	d.Expect(fmt.Sprintf("%d HP (%d on its own)", foe.HP, d.Dungeon().Foes[0].HP))
}

func TestASpeedBonusThatChangesNoTurnSaysSo(t *testing.T) {
	d := firstRun(t)
	win(d, 3)
	run := d.Dungeon()
	copy(run.Offer, []pact.ID{pact.RestlessBlood, pact.RedTithe, pact.BoneMail})
	for i := range run.Roster {
		run.Roster[i].Speed = 10 // a turn every 10 ticks, at 11 too
	}
	d.Redraw()
	d.Expect("The speed brings no turn sooner")
	run.Roster[0].Speed = 9
	d.Redraw()
	d.Expect("1 demon would act more often")

	d.Click("offer:0")
	d.Hover(kit.Nth("slot", run.Roster[1].Slot))
	d.Expect("The extra speed brings no turn sooner.")
	d.Hover(kit.Nth("slot", run.Roster[0].Slot))
	expectNot(t, d, "no turn sooner")
	d.Hover("terror")
	d.Expect("Enemy speed +2%, which brings no turn sooner")
}

// dealGnashers makes the draft Gnashers that differ only in HP, and fields the first two.
func dealGnashers(d *uitest.Driver, hp ...int64) {
	for i := range hp {
		d.Dungeon().Roster[i].Demon = demon.Demon{Kind: demon.Kind{Type: demon.Gnasher}, Stats: demon.Stats{HP: hp[i], Attack: 11, Speed: 9}}
	}
	d.Redraw()
	d.DoubleClick("demon:1")
	d.DoubleClick("demon:2")
}

func TestBetterComparesARecruitWithTheWarband(t *testing.T) {
	d := firstRun(t)
	dealGnashers(d, 130, 110, 104, 104, 104, 104)
	expectNot(t, d, "Better")
	d.Dungeon().Roster[2].HP = 120
	d.Redraw()
	if badges := strings.Count(d.Text(), "Better"); badges != 1 {
		t.Errorf("%d cards are marked Better", badges)
	}
	d.Hover("demon:3")
	d.Expect("Better than your common Gnasher, the weakest in the warband", "New to your collection")
}

func TestTheThreatSaysWhatDrivesIt(t *testing.T) {
	d := firstRun(t)
	dealGnashers(d, 104, 104)
	d.Expect("Threat: low")
	d.Dungeon().Foes[0].Demon = demon.Demon{Kind: demon.Kind{Type: demon.Briarback}, Stats: demon.Stats{HP: 230, Attack: 20, Speed: 1}}
	d.Redraw()
	d.Expect("Their thorns will punish your hits.")
	d.Hover("threat")
	d.Expect("HP: yours 208, theirs 230", "Thorns make up")
}

func TestTheCoachNeverSaysToFightAtAHighThreat(t *testing.T) {
	d := firstRun(t)
	win(d, 1)
	d.Recruit()
	d.Expect("press Fight")
	run := d.Dungeon()
	run.Foes[0].HP = 5000
	d.Redraw()
	d.Expect("The threat is deadly", "Press Extract")
	expectNot(t, d, "press Fight")

	recruit := run.Roster[0]
	recruit.ID, recruit.Slot, recruit.HP = 99, dungeon.Benched, 2*recruit.HP
	run.Roster = append(run.Roster, recruit)
	d.Redraw()
	d.Expect("to swap them")
	expectNot(t, d, "press Fight")
}

func TestAHopelessDefeatAdvisesOnlyWhatItsKindOfRunAllows(t *testing.T) {
	for kind, advice := range map[mode.Kind]string{mode.Standard: "A saved demon", mode.Daily: "the whole stake is paid", mode.Practice: "Play this seed again"} {
		d := firstRun(t)
		d.Recruit()
		d.Dungeon().Kind, d.Dungeon().Foes[0].Attack = kind, 5000
		d.Dungeon().Foes[0].Type, d.Dungeon().Foes[0].Speed = demon.Cinderwail, 100
		d.Click("fight", "skip", "continue")
		d.Loop.Finish()
		if d.Expect("No way through", advice); kind != mode.Standard {
			expectNot(t, d, "saved demon")
		}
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
	d.Dungeon().Foes = d.Dungeon().Foes[:1]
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
	d.Press(kit.KeyEscape, "C")
	d.Expect("Train for 2 Souls")
	d.Click("train")
	if owned, _ := d.App.Profile().Demon(kind); owned.Steps != 1 {
		t.Errorf("it has taken %d steps", owned.Steps)
	}
}
