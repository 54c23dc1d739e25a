package wildsui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"emberdeep/app"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// wake opens a small window, which is quicker to paint, on a new hero.
func wake(tb testing.TB, dir string) (*uitest.Driver, *wilds.Hero) {
	tb.Helper()
	d := uitest.Open(tb, app.Config{Dir: dir})
	d.Resize(fyne.NewSize(kit.Width*0.4, kit.Height*0.4), 1)
	return d, d.Wake(wilds.Brute).Hero()
}

func expectAt(t *testing.T, hero *wilds.Hero, x, y int) {
	t.Helper()
	if want := (land.Pos{X: x, Y: y}); hero.At != want {
		t.Fatalf("the hero is at %v, not %v", hero.At, want)
	}
}

func weak(m wilds.Monster) bool { return m.Level == 1 && !m.Rare }

func TestEachSetOfKeysWalksOneTileATap(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	for _, keys := range [][4]kit.Key{
		{kit.KeyUp, kit.KeyRight, kit.KeyDown, kit.KeyLeft},
		{"W", "D", "S", "A"},
		{"K", "L", "J", "H"},
	} {
		for i, want := range []land.Pos{{Y: -1}, {X: 1, Y: -1}, {X: 1}, {}} {
			d.Press(keys[i])
			d.Wait(600 * time.Millisecond)
			expectAt(t, hero, want.X, want.Y)
		}
	}
}

func TestWalkingKeysGoByPlaceAndCanBeRebound(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	azertyZ := &fyne.KeyEvent{Name: fyne.KeyZ, Physical: fyne.HardwareKey{ScanCode: kit.ScanCode("W")}}
	tapZ := func() {
		d.KeyDown(azertyZ)
		d.TypedKey(azertyZ)
		d.KeyUp(azertyZ)
		d.Wait(time.Second)
	}
	tapZ()
	expectAt(t, hero, 0, -1)

	d.Change(func(s *host.Settings) { s.Keys["wilds.north"] = "U" })
	tapZ()
	d.Press("W")
	expectAt(t, hero, 0, -1)
	d.Press("U")
	expectAt(t, hero, 0, -2)
}

func TestAHeldKeyWalksAtTheGamesPace(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	hero.At = land.Pos{X: -2}
	d.Hold("D", 14) // 600 ms: steps at 0, 250 and 500
	d.Wait(time.Second)
	expectAt(t, hero, 1, 0)
}

func TestAHeldKeyStopsWhereTheCountryTurnsHard(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	hero.At = land.Pos{X: 9}
	d.Hold("D", 25)
	d.Wait(time.Second)
	expectAt(t, hero, 10, 0)
	if d.Expect("This is level 2 country"); !d.Has("map") {
		t.Error("it was a monster that stopped the hero")
	}
}

func TestTypingNeverMovesTheHero(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	controlG := func() {
		d.KeyDown(&fyne.KeyEvent{Name: fyne.KeyG})
		d.Window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyG, Modifier: fyne.KeyModifierControl})
	}
	f2, escape := func() { d.Press(kit.KeyF2) }, func() { d.Press(kit.KeyEscape) }
	for i, way := range [][2]func(){{func() { d.Type("i") }, escape}, {func() { d.Type("/") }, escape}, {f2, f2}, {controlG, controlG}} {
		way[0]()
		for _, r := range "wasdhjkl" {
			d.Press(kit.Key(strings.ToUpper(string(r))))
			d.Type(string(r))
		}
		d.Press(kit.KeyLeft, kit.KeyUp)
		d.Wait(time.Second)
		if way[1](); d.Has("command") || !d.Has("map") || hero.From != hero.At {
			t.Fatalf("way %d left the hero at %v, among %q", i, hero.At, d.Controls())
		}
	}
}

func TestTheKeysOfCommandModeCanBeRebound(t *testing.T) {
	d, _ := wake(t, t.TempDir())
	d.Change(func(s *host.Settings) {
		s.Keys["wilds.type"], s.Keys["wilds.command"], s.Keys["wilds.switch"] = "U", "F3", "F4"
	})
	d.Expect("F3 or U to type")
	d.Type("i/")
	if d.Press(kit.KeyF2); d.Has("command") {
		t.Fatal("an old key still enters Command mode")
	}
	for i, enter := range []func(){func() { d.Type("u") }, func() { d.Press("F3") }, func() { d.Press("F4") }} {
		if enter(); !d.Has("command") {
			t.Fatalf("way %d does not enter Command mode", i)
		}
		if d.Press("F4"); d.Has("command") {
			t.Fatal("the new key does not leave Command mode")
		}
	}
}

func TestCommandsCompleteAndAreRecalled(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	d.Type("/auto")
	d.Expect("/autoattack", "/autodefend")
	d.Press(kit.KeyTab, kit.KeyTab, kit.KeyReturn)
	if hero.Auto != wilds.AutoDefend {
		t.Fatalf("the second completion set %q", hero.Auto)
	}
	if d.Press(kit.KeyUp, kit.KeyReturn); hero.Auto != "" {
		t.Fatalf("the recalled command left %q", hero.Auto)
	}
	d.Type("/leaderboard")
	if d.Press(kit.KeyReturn, kit.KeyEscape); !d.Has("command") {
		t.Fatal("a dialog ended Command mode, so the next words would walk")
	}
	d.Type("/dance")
	d.Press(kit.KeyReturn)
	d.Expect("There is no command /dance")
}

func TestAClickWalksThere(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	hero.At = land.Pos{X: 1, Y: 1}
	d.Redraw()
	d.Click("tile:0,0")
	d.Wait(time.Second)
	expectAt(t, hero, 0, 0)
}

func TestAStepIsOnTheDiskWithinASecond(t *testing.T) {
	dir, copied := t.TempDir(), filepath.Join(t.TempDir(), "save")
	d, _ := wake(t, dir)
	d.Press("D")
	d.Wait(900 * time.Millisecond)
	d.Must(os.CopyFS(copied, os.DirFS(dir)))
	expectAt(t, uitest.Open(t, app.Config{Dir: copied}).Wilds().Hero(), 1, 0)
}

func TestTheClockRunsOnlyWhileTheWildsAreInView(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	hero.HP = 1
	d.Wait(11 * time.Second)
	if hero.HP == 1 {
		t.Fatal("ten seconds by the fire mended nothing")
	}
	for _, away := range []kit.ID{"help", "back"} {
		before := d.Wilds().World().Now()
		d.Click(away)
		d.Wait(30 * time.Second)
		if d.Press(kit.KeyEscape); d.Wilds().World().Now() != before {
			t.Fatalf("time passed behind %q", away)
		}
	}
}

func TestAScreenLeftAloneGoesQuiet(t *testing.T) {
	d, _ := wake(t, t.TempDir())
	if d.Wait(80 * time.Second); !d.Loop.Idle() {
		t.Fatal("the screen still asks for frames")
	}
}

func TestAFightResumesAndCanBeLeftToItself(t *testing.T) {
	d, _ := wake(t, t.TempDir())
	d.Meet(weak)
	d.Restart()
	d.Click("gate:wilds")
	run := d.Wilds()
	monster, at := run.World().FightOf(run.Hero()).Monster, run.Hero().At
	d.Expect(string(monster.Name()), fmt.Sprintf("You hit %d%%", run.Hero().OddsAgainst(monster).Hit))
	d.Hold(kit.KeyLeft, 10)
	d.Press("T")
	for seconds := 0; run.Hero().Kills == 0; seconds++ {
		if d.Wait(time.Second); seconds == 40 {
			t.Fatalf("the fight goes on: %q", d.Lines())
		}
	}
	expectAt(t, run.Hero(), at.X, at.Y)
}

func TestLootIsComparedWornAndReforged(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	hero.HP, hero.MaxHP, hero.Scrap = 900, 900, 100
	d.Meet(func(m wilds.Monster) bool { return m.Rare && m.Level <= 2 })
	for hero.Kills == 0 {
		hero.Sanity = hero.MaxSanity()
		d.Press("F")
	}
	d.Wait(2 * time.Second)
	item := d.Wilds().World().LootFor(hero).Loot
	d.Expect("Wear it")
	worn := wilds.Item{Template: item.Template, Tier: item.Tier + 1}
	hero.Gear, hero.Scrap = wilds.Gear{worn}, 100-worn.Score()
	d.Press("E")
	d.Expect(string(item.Info().Name), "What you wear now is broken up")
	if d.Press(kit.KeyEscape); hero.Gear[0] != worn {
		t.Fatal("Escape equipped it")
	}
	d.Press("E", kit.KeyReturn)
	d.Click(kit.Nth("slot", item.Info().Slot), "accept", "decline")
	if hero.Gear[0] != item || hero.Scrap != 100-item.Score() {
		t.Fatalf("the hero has %+v and %d scrap", hero.Gear, hero.Scrap)
	}
}

func TestPointsAreSpentByKey(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("gate:wilds", "road:exponential", "class:seer")
	d.Press("A", "D", "J", "L", "L", "H", "W", "K", "D", "D", "D", kit.KeyReturn)
	run := d.Wilds()
	if want := (wilds.Scores{STR: 11, DEX: 11, CON: 10, INT: 10, WIS: 10, CHA: 12}); run.Hero().Scores != want {
		t.Errorf("the scores are %+v", run.Hero().Scores)
	}
	if run.Kind != mode.Practice || run.World().Settings().Danger != wilds.Exponential {
		t.Errorf("the steep road is %s, with %+v", run.Kind, run.World().Settings())
	}
}

func TestARetiredLifeIsToldRankedAndReplayed(t *testing.T) {
	d, _ := wake(t, t.TempDir())
	for _, key := range []kit.Key{"D", "A"} {
		d.Press(key)
		d.Wait(time.Second)
	}
	d.Click("retire", "yes")
	d.Expect("You stay by the fire", "A Brute woke beside a fire", "105")
	d.Click("watch")
	d.Loop.Finish()
	d.Wait(10 * time.Second)
	d.Expect("You stay by the fire", "Leave")
	d.Click("back", "camp")

	d.Wake(wilds.Seer)
	d.Command("/leaderboard")
	d.Expect("1 Level 1 Brute Retired", "2 Level 1 Seer Alive")
}

func TestALifeCanBeAbandonedInAFight(t *testing.T) {
	d, _ := wake(t, t.TempDir())
	d.Meet(weak)
	d.Click("abandon", "yes")
	d.Expect("The life is abandoned")
}

func TestEveryMonsterAndItemFitsItsPanel(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	d.Resize(fyne.NewSize(1024, 640), 1)
	check := func(name string) {
		play, _ := d.App.Playing(wilds.ID)
		d.Resume(play)
		d.Expect(name)
		for _, fault := range d.Faults() {
			t.Errorf("%s: %s", name, fault)
		}
	}
	for _, template := range wilds.Templates() {
		item := wilds.Item{Template: template.ID, Tier: 10, Quality: wilds.Superior, Bonuses: wilds.Bonuses{AC: 2, Attack: 5, Damage: 10, Defense: 3}}
		hero.Prompts = []wilds.Prompt{{Kind: wilds.ConfirmEquip, Item: item, Worn: item}}
		check(string(template.Name))
	}
	hero.Prompts = nil
	d.Redraw()
	d.Meet(weak)
	for _, species := range wilds.Bestiary() {
		d.Wilds().World().FightOf(hero).Monster = wilds.Monster{Species: species.ID, Level: 60, Rare: true, HP: 100}
		check(string(species.RareName))
	}
}

func TestTheMapWorksAMillionTilesOut(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	hero.At = land.Pos{X: -1_000_000}
	d.Press("A")
	d.Wait(300 * time.Millisecond)
	d.Expect("1,000,001 tiles out")
}
