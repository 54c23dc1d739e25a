package wildsui_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// meetLoot has a hero who cannot lose meet a monster that is sure to drop something.
func meetLoot(t *testing.T) (*uitest.Driver, *wilds.Hero) {
	t.Helper()
	d, hero := wake(t, t.TempDir())
	hero.HP, hero.MaxHP = 900, 900
	d.Meet(func(m wilds.Monster) bool { return m.Rare && m.Level <= 2 })
	return d, hero
}

// hammer presses a key until the fight is over, each time before the last blow has been shown.
func hammer(d *uitest.Driver, hero *wilds.Hero, name kit.Key) {
	for key := (&fyne.KeyEvent{Name: fyne.KeyName(name)}); d.Wilds().World().FightOf(hero) != nil; {
		hero.Sanity = hero.MaxSanity()
		d.KeyDown(key)
		d.TypedKey(key)
		d.KeyUp(key)
		d.Wait(100 * time.Millisecond)
	}
}

func TestAHurriedFightStillShowsItsEnd(t *testing.T) {
	d, hero := meetLoot(t)
	hammer(d, hero, "F")
	d.Wait(450 * time.Millisecond)
	d.Expect("Slain")
	if d.Wait(2 * time.Second); !d.Has("map") {
		t.Fatalf("the fight stays on show: %q", d.Lines())
	}
}

func TestOneEnterTooManyPressesNothing(t *testing.T) {
	d, hero := meetLoot(t)
	d.Press(kit.KeyTab) // shows the focus, which Enter then follows
	hammer(d, hero, kit.KeyReturn)
	hero.HP = 1
	for range 8 {
		d.Press(kit.KeyReturn)
		d.Wait(200 * time.Millisecond)
	}
	if hero.HP != 1 || len(hero.Gear)+len(hero.Prompts)+hero.Scrap != 0 || d.FocusedControl() != "map" {
		t.Fatalf("the focus is on %q, and the hero is %+v", d.FocusedControl(), hero)
	}
}

func TestScrappingAsksOnlyAboutAnUpgrade(t *testing.T) {
	d, hero := meetLoot(t)
	hammer(d, hero, "F")
	d.Wait(2 * time.Second)
	item := d.Wilds().World().LootFor(hero).Loot
	poorer := item
	poorer.Bonuses = wilds.Bonuses{}
	for _, worn := range []wilds.Gear{nil, {poorer}} {
		hero.Gear = worn
		d.Press("X")
		d.Expect("Scrap it?", string(item.Info().Name))
		if d.Press(kit.KeyEscape); hero.Scrap != 0 {
			t.Fatalf("it was scrapped over %+v", worn)
		}
	}
	hero.Gear = wilds.Gear{item}
	if d.Press("X"); hero.Scrap != item.Score() {
		t.Fatalf("its twin gave %d scrap", hero.Scrap)
	}
}

func TestPromptsSayWhatEachAnswerTakes(t *testing.T) {
	d, hero := wake(t, t.TempDir())
	item := wilds.Item{Template: wilds.Templates()[0].ID, Tier: 1}
	hero.Gear, hero.Scrap = wilds.Gear{item}, 100
	d.Redraw()
	d.Click(kit.Nth("slot", item.Info().Slot))
	d.Expect("Reforging costs", "whichever you keep")
	if d.Press(kit.KeyEscape); hero.Scrap != 100 {
		t.Fatalf("leaving it left %d scrap", hero.Scrap)
	}
}
