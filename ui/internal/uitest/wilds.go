package uitest

import (
	"time"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
)

// Wilds returns the open life.
func (d *Driver) Wilds() *wilds.Run {
	d.t.Helper()
	play, open := d.App.Playing(wilds.ID)
	if !open {
		d.t.Fatalf("no life is open, on a screen that says %q", d.Lines())
	}
	return play.Run().(*wilds.Run)
}

// Wake goes from the camp to a new hero at the first fire.
func (d *Driver) Wake(class wilds.Class) *wilds.Run {
	d.t.Helper()
	d.Click("gate:wilds", "road:linear", kit.Nth("class", class), "suggest", "points")
	return d.Wilds()
}

// Command types a line in Command mode, and goes back to Move mode.
func (d *Driver) Command(line string) {
	d.Type("i" + line)
	d.Press(kit.KeyReturn)
	if d.Has("command") {
		d.Press(kit.KeyF2)
	}
	d.Wait(2 * time.Second)
}

// Meet walks into the nearest monster that suits, from the tile to its west.
// The hero is simply put there, so the life can no longer be replayed.
func (d *Driver) Meet(suits func(wilds.Monster) bool) {
	d.t.Helper()
	world, hero := d.Wilds().World(), d.Wilds().Hero()
	for reach := 8; reach <= 512; reach *= 2 {
		for p := range hero.At.Around(reach, reach).Tiles {
			west := p.Step(land.West)
			if m, found := world.MonsterAt(p); found && suits(m) && world.Land().Biome(west).Passable() {
				hero.At = west
				d.Press(kit.KeyRight)
				d.Wait(2 * time.Second)
				return
			}
		}
	}
	d.t.Fatalf("no monster suits")
}
