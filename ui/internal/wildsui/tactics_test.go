package wildsui_test

import (
	"os"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/uitest"
)

func TestANumberKeyPicksAClass(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("gate:wilds", "road:linear")
	if d.Press("5"); d.Wilds().Hero().Class != wilds.Seer {
		t.Errorf("the class is %q", d.Wilds().Hero().Class)
	}
}

func TestAnIntentIsShownAndNumberKeysAnswerIt(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	d.Expect("Warden of Stiles, level 4")
	hero.HP, hero.MaxHP, hero.Level = 500, 900, wilds.MasteryLevel
	d.Redraw()
	if d.Press("8"); hero.Mastery != "sunder" {
		t.Fatalf("the last skill is %q", hero.Mastery)
	}
	d.Meet(func(m wilds.Monster) bool { return m.Species == wilds.Bosses()[0].ID })
	d.Wilds().World().FightOf(hero).Intent = wilds.Heavy
	d.Redraw()
	d.Expect("Next: Heavy blow, about", "Phase 1 of 2")
	d.Press("2")
	d.Wait(2 * time.Second)
	d.Expect("Staggered", "Headbutt", "4 turns")
	if d.Press("5"); len(hero.Belt) != 0 || hero.HP < 700 {
		t.Errorf("the hero has %d HP and %v", hero.HP, hero.Belt)
	}
}

func TestALifeOfVersionOneGoesOnUnderItsOwnRules(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../app/testdata/released/0.1.0/data/saves/2")); err != nil {
		t.Fatal(err)
	}
	d := uitest.Open(t, app.Config{Dir: dir})
	d.Click("gate:wilds")
	world, hero := d.Wilds().World(), d.Wilds().Hero()
	hero.HP, hero.MaxHP, hero.Prompts = 900, 900, nil
	if world.FightOf(hero) == nil {
		d.Meet(func(m wilds.Monster) bool { return !m.Rare })
	}
	if kills := hero.Kills; world.Tactical() || d.Has("skill:1") || !d.Has("attack") {
		t.Fatalf("the fight is not the old kind: %q", d.Lines())
	} else if hammer(d, hero, "F"); hero.Kills != kills+1 {
		t.Errorf("the hero has %d kills, after %d", hero.Kills, kills)
	}
}
