package uitest

import (
	"cmp"
	"slices"

	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/kit"
)

// Dungeon returns the open Dungeon run.
func (d *Driver) Dungeon() *dungeon.Run {
	d.t.Helper()
	play, open := d.App.Playing(dungeon.ID)
	if !open {
		d.t.Fatalf("no Dungeon run is open")
	}
	return play.Run().(*dungeon.Run)
}

// Recruit drags the strongest demons from the bench until the warband is full, and arranges it.
func (d *Driver) Recruit() {
	d.t.Helper()
	for {
		run := d.Dungeon()
		benched := slices.DeleteFunc(slices.Clone(run.Roster), dungeon.Member.Placed)
		if _, most := run.TeamSize(); len(run.Team()) >= most || len(benched) == 0 {
			break
		}
		best := slices.MaxFunc(benched, func(a, b dungeon.Member) int { return cmp.Compare(a.Power(), b.Power()) })
		d.Drag(kit.Nth("demon", best.ID), kit.Nth("slot", run.FreeSlot(best.Type)))
		if placed, _ := d.Dungeon().Member(best.ID); !placed.Placed() {
			d.t.Fatalf("dragging did not field demon %d", best.ID)
		}
	}
	d.Click("arrange")
}

// BotPlays has a mode's default bot play standard runs into the save, and comes back to a quiet camp.
func (d *Driver) BotPlays(id mode.ID, runs int) {
	d.t.Helper()
	maker, err := assets.FindBot(id, "")
	d.Must(err)
	for range runs {
		play, err := d.App.Start(playing.NewRun{Mode: id})
		d.Must(err)
		for player := maker.New(play.Header().Seed); !play.Run().Result().Over(); {
			_, err = play.Choose(player.Choose(play.Run().View(), play.Loadout()))
			d.Must(err)
		}
	}
	d.Restart()
}
