package main

import (
	"slices"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func lessonTour(d *uitest.Driver, shot func(string)) {
	shot("camp")
	d.Click("gate:dungeon", "mode:dungeon")
	shot("draft")
	for floor := 1; floor <= 3; floor++ {
		d.Recruit()
		d.Click("fight")
		d.Wait(time.Second)
		if floor == 1 {
			shot("battle")
		}
		d.Click("skip", "continue")
	}
	shot("pact")
	d.Click("offer:0")
	shot("decide")
	d.Click("extract")
	shot("extract")
	d.Click("leave")
	shot("result")
}

// descend opens a run and rewrites its state, since no tour could play to such depths.
func descend(d *uitest.Driver, floor int, team []demon.Kind, pacts []pact.ID) *dungeon.Run {
	play, err := d.App.Start(playing.NewRun{Mode: dungeon.ID})
	d.Must(err)
	run := play.Run().(*dungeon.Run)
	run.Seed, run.Floor, run.Pacts, run.Roster = "GALLERY", floor, pacts, nil
	run.Foes, run.LastFight = dungeon.Enemies(run.Seed, floor), dungeon.Fight{Floor: floor - 1, Pacts: pacts}
	run.StakedSouls, run.ExtraRoom = int64(4*floor), max(0, len(team)-dungeon.MaxTeam)
	for cleared := 1; cleared < floor; cleared++ {
		run.StakedXP += dungeon.FloorXP(cleared)
	}

	enlist := func(f dungeon.Fighter, source dungeon.Source) {
		run.LastMember++
		run.Roster = append(run.Roster, dungeon.Member{ID: run.LastMember, Fighter: f, Source: source})
	}
	var demons []demon.Demon
	for i, kind := range team {
		demons = append(demons, kind.Roll(dice.New(run.Seed, "team", int64(i))))
	}
	for _, fighter := range dungeon.Arranged(demons) {
		enlist(fighter, dungeon.FromTeam)
	}
	for _, beaten := range dungeon.Enemies(run.Seed, floor-1) {
		enlist(dungeon.Fighter{Demon: beaten.Demon, Slot: dungeon.Benched}, dungeon.FromOffer)
	}
	d.Resume(play)
	return run
}

var veterans = []demon.Kind{
	{Type: demon.Briarback, Rarity: demon.Epic}, {Type: demon.Gnasher, Rarity: demon.Legendary},
	{Type: demon.Scythejaw, Rarity: demon.Rare}, {Type: demon.MarrowNun, Rarity: demon.Epic},
	{Type: demon.Babbler, Rarity: demon.Mythic}, {Type: demon.Blightmaw, Rarity: demon.Uncommon},
	{Type: demon.Tombcrusher, Rarity: demon.Mythic},
}

func dungeonTour(d *uitest.Driver, shot func(string)) {
	d.BotPlays(dungeon.ID, 12)
	descend(d, 12, veterans[:6], []pact.ID{pact.RedTithe, pact.RedTithe, pact.BrimmingCup})
	shot("preparation")
	d.Hover("threat")
	shot("threat")
	d.Hover("terror")
	shot("terror")
	d.Click("shelf:1")
	d.Hover("owned:0")
	shot("reinforcement")
	d.Click("fight")
	d.Wait(4300 * time.Millisecond)
	shot("battle")
	d.Click("skip")
	shot("recap")
	d.Click("recap:1")
	shot("log")
	d.Click("continue")
	d.Wait(time.Second)
	shot("pact")
	d.Click("offer:1", "abandon")
	shot("abandon")
	d.Click("no", "extract", "leave")
	d.Wait(300 * time.Millisecond)
	shot("result")
}

// deepTour has 7 demons against 9, under 30 pacts.
func deepTour(d *uitest.Driver, shot func(string)) {
	run := descend(d, 91, veterans, slices.Concat(pact.All(), pact.All()[:8]))
	run.Offer = []pact.ID{pact.DeathsDebt, pact.CorpseBloom, pact.BorrowedLegion}
	d.Redraw()
	d.Wait(time.Second)
	shot("pact")
	run.Offer = []pact.ID{pact.BloodFeud, pact.Frenzy, pact.BorrowedLegion}
	d.Redraw()
	shot("speed")
	d.Click("offer:2")
	d.Hover(kit.Nth("slot", battle.Slot(3)))
	shot("preparation")
	d.Click("extract")
	shot("extract")
	d.Click("stay", "fight")
	d.Wait(3 * time.Second)
	shot("battle")
	d.Click("skip")
	shot("recap")
	d.Click("continue")
	d.Wait(2 * time.Second)
	shot("defeat")
}
