package main

import (
	"slices"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/dungeon"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// descentTour is a first floor, and the ways in which a run ends early.
func descentTour(d *uitest.Driver, shot func(string)) {
	d.BotPlays(dungeon.ID, 12)
	d.Enter(descent.ID)
	shot("gate")
	d.Click("depth:10")
	shot("gate-locked")
	d.Click("depth:0", "begin")
	shot("draft")
	d.Click("call")
	shot("collection")
	d.Click("owned:0", "take:0", "leave")
	d.Wait(time.Second)
	shot("arrival")
	d.Click("arrive")
	shot("doors")
	d.Click("door:0")
	shot("arranging")
	d.DescendTo(1, descent.Looting)
	d.Wait(time.Second)
	shot("spoils")

	d.DescendTo(6, descent.AtStairs)
	d.Wait(time.Second)
	shot("stairs")
	d.Click("extract")
	shot("extract")
	d.Click("go-home")
	d.Wait(2 * time.Second)
	shot("extracted")

	d.Begin(playing.NewRun{Mode: descent.ID})
	d.DescendTo(6, descent.Arranging)
	d.RigDescent(false)
	d.Await("arrange", "fight", "skip")
	shot("no-way")
	d.Click("continue")
	shot("boss-again")
	d.Click("give-up", "yes")
	d.Wait(2 * time.Second)
	shot("defeat")

	d.Begin(playing.NewRun{Mode: descent.ID})
	d.DescendTo(4, descent.AtDoors)
	d.LoseNarrowly()
	d.Await("skip")
	shot("post-mortem")
	d.Click("continue")
	d.Wait(time.Second)
	shot("lost-spoils")
}

// crowd gives a run the most that it can hold: 6 demons on the field and 3 on the bench with 4 marks each, under 8 pacts.
func crowd(run *descent.Run) {
	run.Pacts, run.Team, run.Ash = nil, nil, 27
	for _, pact := range run.Set.Pacts {
		if run.With(pact.ID).MarkSlots(1) > run.MarkSlots(1) {
			run.Pacts = append(run.Pacts, pact.ID)
		}
	}
	for _, pact := range run.Set.Pacts {
		if with := run.With(pact.ID); len(run.Pacts) < 8 && with.FieldSize() == 6 && with.BenchSize() == 3 && with.Rule(ability.Zeal) == 0 && !slices.Contains(run.Pacts, pact.ID) {
			run.Pacts = append(run.Pacts, pact.ID)
		}
	}
	for i, place := range []descent.Place{1, 2, 3, 4, 5, 9, descent.Bench, descent.Bench, descent.Bench} {
		run.LastID++
		kind := run.Set.Types[i]
		d := descent.Demon{ID: run.LastID, Type: kind.ID, Form: kind.Forms[i%2].ID, Rank: 3, HalfMeals: run.HalfMealsFor(3), Place: place}
		if i == 1 {
			d.Form, d.Rank, d.HalfMeals = "", 2, d.HalfMeals-1
		}
		for j := range run.MarkSlots(d.Rank) {
			d.Marks = append(d.Marks, descent.Mark{ID: run.Set.Marks[(i*5+j*3)%len(run.Set.Marks)].ID, Gilded: j == i})
		}
		run.Team = append(run.Team, d)
	}
}

// crowdedTour has the last act at the last depth, with the fullest team.
func crowdedTour(d *uitest.Driver, shot func(string)) {
	d.Begin(playing.NewRun{Mode: descent.ID})
	d.DescendTo(12, descent.AtStairs)
	d.Wait(time.Second)
	shot("stairs")
	d.Click("descend")
	d.Wait(time.Second)
	shot("arrival")
	run := d.DescendTo(13, descent.AtDoors)
	run.Act.Rooms, run.Act.Elites = []int{15, 16}, []int{16, 17}
	d.DescendTo(16, descent.AtDoors)
	run.Depth = descent.MaxDepth
	crowd(run)
	d.Enter(descent.ID)
	d.Wait(time.Second)
	d.Hover("house:ember")
	shot("doors")
	d.Click("boss")
	shot("boss")
	d.Click("close", kit.Nth("door", slices.IndexFunc(run.Doors, func(door descent.Door) bool { return door.Kind == descent.EliteDoor })))
	d.Hover("slot:2")
	shot("reach")
	d.Click("bench:0")
	d.Hover(kit.Nth("instead", run.Team[0].ID))
	shot("teammate")

	d.DescendTo(16, descent.Looting)
	d.Wait(time.Second)
	d.Hover("")
	shot("spoils")
	d.Click("offer:0")
	d.Hover("slot:1")
	shot("preview")
	d.Press(kit.KeyEscape)
	d.Click("bench:0", kit.Nth("instead", run.Team[1].ID))
	shot("question")
	d.Press("1")
	if d.Has("answer:0") {
		shot("drop")
		d.Press("1")
	}
	d.Wait(400 * time.Millisecond)
	shot("form")
	d.Click("form:0")
	d.DescendTo(16, descent.Bargaining)
	d.Wait(time.Second)
	shot("pacts")

	d.DescendTo(17, descent.AtDoors)
	d.OpenRoom(descent.Door{Room: run.Set.Rooms[0].ID, Wares: []descent.Ware{
		{Gives: content.GiveDemon, Demon: run.Doors[0].Foes[0]}, {Gives: content.GiveMark, Mark: run.Set.Marks[1].ID},
		{Gives: content.GivePact, Pact: run.Set.Pacts[len(run.Set.Pacts)-1].ID}, {Gives: content.GiveShift, Costs: content.CostNothing},
		{Gives: content.GiveBossWound, Amount: 1, Costs: content.CostStrength}, {Gives: content.GiveGilding},
	}})
	d.Wait(time.Second)
	shot("room")
	d.Click("take:5")
	shot("for-whom")
	d.Click("cancel")

	d.OpenRoom(descent.Door{Room: run.Set.Rooms[2].ID, Wares: []descent.Ware{
		{Gives: content.GiveStrength, Amount: 50, Costs: content.CostLife}, {Gives: content.GivePact, Pact: run.Set.Pacts[len(run.Set.Pacts)-1].ID},
	}})
	d.Wait(time.Second)
	shot("small-room")

	d.DescendTo(18, descent.Victorious)
	run.Depth = 0
	d.Wait(2200 * time.Millisecond)
	shot("victory")
	d.Click("go-home")
	d.Wait(2 * time.Second)
	shot("triumph")
}
