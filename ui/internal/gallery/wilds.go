package main

import (
	"slices"
	"time"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func youngTour(d *uitest.Driver, shot func(string)) {
	d.Click("gate:wilds")
	shot("roads")
	d.Click("road:linear")
	shot("classes")
	d.Click("class:stalker", "more:dex", "more:dex", "more:con")
	shot("points")
	d.Click("more:con", "points")
	shot("fire")
	d.Type("/")
	shot("command")
	d.Press(kit.KeyEscape, kit.KeyF1)
	shot("help")
	d.Click("close")
	d.Meet(func(m wilds.Monster) bool { return m.Level == 1 && !m.Rare })
	d.Press("F")
	d.Wait(100 * time.Millisecond)
	shot("blow")
}

// ageHero rewrites a new hero as a veteran with the wordiest gear and traits, since no tour could play so long.
func ageHero(hero *wilds.Hero) {
	hero.Level, hero.XP, hero.Kills, hero.HP, hero.MaxHP, hero.Scrap = 24, 112_000, 412, 236, 248, 1240
	hero.At, hero.Furthest, hero.Scores = land.Pos{X: 150, Y: -75}, 240, wilds.Scores{STR: 10, DEX: 12, CON: 12, INT: 10, WIS: 20, CHA: 15}
	for i, slot := range wilds.Slots() {
		item := wilds.Item{Tier: 6, Quality: wilds.Quality(i % 5), Bonuses: wilds.Bonuses{AC: 1, Attack: 1, Damage: 2, Defense: 1}}
		for _, t := range wilds.Templates() {
			if t.Slot == slot && len(t.Name) > len(item.Info().Name) {
				item.Template = t.ID
			}
		}
		if item.Rarity() >= wilds.Rare {
			item.Property = wilds.Properties()[i].ID
		}
		hero.Gear = append(hero.Gear, item)
	}
	hero.Belt, hero.Felled = []wilds.SupplyID{"poppy-tea", "grave-salt", "smoke-egg"}, []wilds.SpeciesID{wilds.Bosses()[0].ID}
	for _, boon := range wilds.Boons()[:wilds.MaxBoons] {
		hero.Boons = append(hero.Boons, wilds.Trait{ID: boon.ID, Degree: 1})
	}
	for _, bane := range wilds.Banes()[:wilds.MaxBanes] {
		hero.Banes = append(hero.Banes, wilds.Trait{ID: bane.ID, Degree: wilds.MaxDegree})
	}
	for i := range 6 {
		rare := wilds.Monster{Species: wilds.Bestiary()[7+i].ID, Level: 4 * i, Rare: true}
		hero.Story = append(hero.Story,
			wilds.Milestone{Kind: wilds.SlewRare, Age: wilds.Ticks(i+1) * 13 * wilds.Minute, Distance: 40 * i, Monster: rare},
			wilds.Milestone{Kind: wilds.FoundTreasure, Age: wilds.Ticks(i+1) * 13 * wilds.Minute, Item: hero.Gear[i]})
	}
}

// questTour visits a place, and then beats the third warden.
func questTour(d *uitest.Driver, shot func(string)) {
	world, hero := d.Wilds().World(), d.Wilds().Hero()
	for p := range hero.At.Around(100, 100).Tiles {
		if world.Land().Landmark(p) == land.Tower {
			hero.At = p
		}
	}
	hero.Hunted = slices.Repeat([]land.Pos{hero.At}, 6)
	d.Redraw()
	shot("place")
	d.Press("9")

	hero.At = world.Land().SeatAt(2).Step(land.South).Step(land.South)
	d.Redraw()
	shot("seat")
	d.Meet(func(m wilds.Monster) bool { return m.Species == wilds.Bosses()[2].ID })
	fight := world.FightOf(hero)
	d.Press("1")
	d.Wait(3 * time.Second)
	fight.Intent, fight.Helpers = wilds.Heavy, 2
	d.Redraw()
	shot("boss")
	for fight.Monster.HP = 1; world.FightOf(hero) != nil; d.Wait(4 * time.Second) {
		d.Press("F")
	}
	hero.HP, hero.Sanity, hero.Prompts = hero.MaxHP, hero.MaxSanity(), nil
}

func farTour(d *uitest.Driver, shot func(string)) {
	d.BotPlays(wilds.ID, 1)
	run := d.Wake(wilds.Seer)
	hero := run.Hero()
	ageHero(hero)
	d.Redraw()
	shot("mastery")
	d.Press("9")
	d.Command("/character")
	shot("map")
	hero.Sanity = 30
	d.Command("/mind")
	shot("fractured")
	d.Press("C")
	shot("gear")
	d.Click("reforge:weapon")
	shot("reforge")
	d.Click("accept")
	shot("reforged")
	d.Click("decline")
	for _, p := range []wilds.Prompt{
		{Kind: wilds.ReplaceBoon, Trait: wilds.Trait{ID: wilds.Boons()[wilds.MaxBoons].ID, Degree: 1}},
		{Kind: wilds.ReplaceBane, Trait: wilds.Trait{ID: wilds.Banes()[wilds.MaxBanes].ID, Degree: 1}},
	} {
		hero.Prompts = []wilds.Prompt{p}
		d.Redraw()
		shot(string(p.Kind))
		d.Click("replace:0")
	}

	hero.Sanity = hero.MaxSanity()
	questTour(d, shot)
	hero.At = land.Pos{X: 150, Y: -75}
	d.Meet(func(m wilds.Monster) bool { return m.Rare && m.Info().Tag != "" })
	fight := run.World().FightOf(hero)
	for was := hero.HP; hero.HP == was; d.Wait(time.Second) {
		fight.Monster.HP, fight.Intent = fight.Monster.Stats().MaxHP, wilds.Strike
		d.Press("F")
	}
	shot("fight")
	for fight.Monster.HP = 1; run.World().FightOf(hero) != nil; d.Wait(2 * time.Second) {
		d.Press("F")
	}
	hero.Prompts = nil
	d.Redraw()
	shot("loot")
	d.Click("loot")
	shot("equip")
	d.Click("accept", "boards")
	shot("boards")
	d.Click("close")

	hero.HP = 1
	d.Meet(func(m wilds.Monster) bool { return m.Level > hero.Level })
	for ; hero.Stage == wilds.Alive; d.Wait(3 * time.Second) {
		d.Press("G")
	}
	d.Wait(10 * time.Second)
	shot("death")
	d.Click("camp", "history")
	shot("history")
}
