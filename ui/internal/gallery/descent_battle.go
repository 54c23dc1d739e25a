package main

import (
	"slices"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/descent"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// descentBattleTour has an early battle, one that lasts until the floor burns, and the fullest team against the last boss.
func descentBattleTour(d *uitest.Driver, shot func(string)) {
	fight := func() {
		if d.Click("fight"); d.Has("yes") {
			d.Click("yes")
		}
	}
	d.Begin(playing.NewRun{Mode: descent.ID})
	openFight(d, 3)
	fight()
	d.Wait(2 * time.Second)
	shot("early")

	run := openFight(d, 8)
	stalemate(run)
	fight()
	d.Click("speed:3")
	for !slices.Contains(d.Lines(), d.Translate(msg.Text("The floor burns"))) && d.Has("skip") {
		d.Wait(200 * time.Millisecond)
	}
	d.Wait(300 * time.Millisecond)
	shot("burning-floor")

	run.Lives = descent.MaxLives
	d.DescendTo(18, descent.Arranging)
	run.Depth = descent.MaxDepth
	crowd(run)
	fight()
	d.Click("speed:1")
	shot("entrance")
	d.Wait(7 * time.Second)
	shot("boss")
	d.Click("pause")
	d.Hover("boss")
	shot("tooltip")
	d.Hover("")
	d.Click("skip")
	shot("by-demon")
	d.Click("recap:1")
	shot("by-mark")
	d.Click("recap:2")
	shot("log")
}

// openFight goes down to a floor and through its first door that has enemies.
func openFight(d *uitest.Driver, floor int) *descent.Run {
	run := d.DescendTo(floor, descent.AtDoors)
	d.Click(kit.Nth("door", slices.IndexFunc(run.Doors, func(door descent.Door) bool { return len(door.Foes) > 0 })))
	return run
}

// stalemate makes both sides of the chosen fight demons that only strike back.
func stalemate(run *descent.Run) {
	passive := func(demons []descent.Demon) []descent.Demon {
		demons = slices.Clone(demons)
		for i, d := range demons {
			demons[i] = descent.Demon{ID: d.ID, Type: "briarback", Rank: 1, Place: d.Place}
		}
		return demons
	}
	run.Doors = slices.Clone(run.Doors)
	door := &run.Doors[run.Door-1]
	run.Team, door.Foes = passive(run.Team), passive(door.Foes)
}
