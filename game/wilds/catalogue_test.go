package wilds

import (
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/internal/golden"
	"emberdeep/game/wilds/land"
)

// TestGoldenCatalogue pins each version's tables and formulas, far beyond what the golden runs meet.
func TestGoldenCatalogue(t *testing.T) {
	for _, e := range editions {
		var out golden.Transcript
		catalogueLand(t, &out, e)
		catalogueMonsters(t, &out, e)
		catalogueItems(t, &out, e)
		catalogueHeroes(t, &out, e)
		if e.tactics {
			catalogueTactics(t, &out, e)
		}
		out.Line("ticks: %d", []Ticks{PulseEvery, AutoDelay, CorpseLasts, monsterLingers, lairRefills, meditateEvery, maxRest, MaxPath})
		out.CheckCatalogue(t, e.version)
	}
}

func catalogueLand(t *testing.T, out *golden.Transcript, e edition) {
	for _, danger := range []Danger{Linear, Exponential} {
		w := e.newWorld("ASH", Settings{Danger: danger})
		for _, x := range []int{0, 60, -120, 180, -240, 300, -400, 1_000_000} {
			var tiles []any
			centre := land.Pos{X: x}
			for p := range centre.Around(30, 30).Tiles {
				m, _ := w.MonsterAt(p)
				tiles = append(tiles, w.land.Biome(p), w.land.Landmark(p), w.Safe(p), spawnDread(p), m)
			}
			out.Line("%s, around %v: level %d, tiles %s", danger, centre, w.LevelAt(centre), golden.Digest(t, tiles))
		}
	}
}

func catalogueMonsters(t *testing.T, out *golden.Transcript, e edition) {
	for _, species := range bestiary {
		if species.Versions.Holds(e.version) {
			var stats golden.Transcript
			for level := 1; level <= 60; level++ {
				stats.Row(Monster{Species: species.ID, Level: level}.Stats())
				stats.Row(Monster{Species: species.ID, Level: level, Rare: true}.Stats())
			}
			out.Row(species)
			out.Line("  levels 1 to 60 %s", golden.Digest(t, stats.String()))
		}
	}
}

func catalogueItems(t *testing.T, out *golden.Transcript, e edition) {
	for _, template := range templates {
		if template.Versions.Holds(e.version) {
			out.Row(template)
		}
	}
	for _, slot := range Slots() {
		out.Row(leanings[slot])
	}
	for i := range rarities {
		out.Row(rarities[i])
		out.Row(qualities[i])
	}
	for level := 1; level <= 45; level += 4 {
		var drops []any
		d := dice.New("ASH", "drops", int64(level))
		for n := range 200 {
			item := e.rollItem(d, Monster{Level: level, Rare: n%2 == 0})
			own, _ := item.Dice()
			drops = append(drops, item, item.Score(), own)
		}
		out.Line("drops at level %d %s", level, golden.Digest(t, drops))
	}
}

func catalogueHeroes(t *testing.T, out *golden.Transcript, e edition) {
	for _, table := range [][]TraitInfo{boons, banes} {
		for _, trait := range table {
			if trait.Versions.Holds(e.version) {
				out.Row(trait)
			}
		}
	}
	for _, mind := range minds {
		out.Row(mind)
	}
	for _, class := range classes {
		w := e.newWorld("ASH", Settings{})
		must(t, w.Join(Wanderer))
		h := w.Hero(Wanderer)
		h.Class = class.ID
		var levels golden.Transcript
		for _, need := h.Progress(); need > 0; _, need = h.Progress() {
			h.XP += need
			w.gainLevels(h)
			levels.Row(h.Stats())
			levels.Line("%d", []int64{h.XP, int64(h.MaxHP), int64(h.MaxSanity()), int64(w.Regeneration(h)), h.XPFor(monster("straw-man", 20, 1), 1)})
		}
		out.Row(class)
		out.Line("  levels 2 to %d %s", h.Level, golden.Digest(t, levels.String()))
	}
}

func catalogueTactics(t *testing.T, out *golden.Transcript, e edition) {
	rows(out, intents)
	rows(out, habits)
	rows(out, e.skills)
	rows(out, supplies)
	rows(out, e.properties)
	for _, place := range land.Places() {
		rows(out, deals[place])
	}
	for _, boss := range e.bosses {
		out.Row(boss.Species)
		for _, phase := range boss.Phases {
			out.Row(phase)
		}
		for allies := range 3 {
			out.Row(Monster{Species: boss.ID, Level: boss.Level, Habit: bossHabit, Allies: allies}.Stats())
		}
	}
	var stats []any
	for level := 1; level <= MaxLevel; level++ {
		for _, species := range e.bestiary {
			stats = append(stats, Monster{Species: species.ID, Level: level, Habit: habitOf[species.ID]}.Stats())
		}
		stats = append(stats, e.earned(&Hero{Level: level, Kills: 1, Felled: make([]SpeciesID, level%5)}))
	}
	out.Line("monsters with habits, and pay %s", golden.Digest(t, stats))
	out.Line("seats: %d %d", e.seatDistances(Linear), e.seatDistances(Exponential))
	out.Line("limits: %d", []int{e.supplyShare, corneredPercent, HelperPower, maxHelpers, BeltSize, placesRemembered, huntMemory, huntReach, huntFree, huntLoss, huntFloor})
}

func rows[Row any](out *golden.Transcript, table []Row) {
	for _, row := range table {
		out.Row(row)
	}
}
