package wildsui_test

import (
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func TestAPadWalksByStickAndByCursorAndTypesCommands(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Plug("pad")
	d.PadClick("gate:wilds", "road:linear", kit.Nth("class", wilds.Classes()[0].ID), "suggest", "points")
	hero := d.Wilds().Hero()
	fire := hero.At

	d.HoldPad(kit.PadState{Left: kit.Point{X: 1}}, 100*time.Millisecond)
	d.Wait(time.Second)
	if d.Push(kit.PadDown); hero.At != fire.Step(land.East) || d.FocusedControl() == "map" {
		t.Fatalf("the stick and the D-pad took the hero from %v to %v, and the focus to %q", fire, hero.At, d.FocusedControl())
	}

	d.PadTo("map")
	d.HoldPad(kit.PadState{Right: kit.Point{X: -1}}, 100*time.Millisecond) // two tiles
	d.Push(kit.PadA)
	if d.Wait(3 * time.Second); hero.At != fire.Step(land.West) {
		t.Fatalf("the cursor took the hero to %v, from beside %v", hero.At, fire)
	}

	d.PadClick("type", "keys:30", "keys:19", "keys:19", "keys:29", "keys:enter")
	d.Expect("/look")
}
