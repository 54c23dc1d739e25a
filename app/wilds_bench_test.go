package app_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"emberdeep/app"
	"emberdeep/assets"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/game/wilds/wildsbot"
	"emberdeep/storage"
)

const tenHoursOfSteps = 144_000

func benchMust(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

var longLife = record.Header{Mode: wilds.ID, Rules: 1, Nonce: "ten hours", Setup: mode.Setup{Kind: mode.Standard, Seed: dice.Hashed("ten hours")}}

// roam walks at random through the gentlest country, a second's steps to a
// choice, and leaves fights, loot and wounds to the careful bot.
func roam(b *testing.B, each func(steps int, c mode.Choice)) *wilds.Run {
	_, run, err := assets.Rulebook().Start(longLife)
	benchMust(b, err)
	life, careful, d := run.(*wilds.Run), wildsbot.All()[0].New(longLife.Seed), dice.New(longLife.Seed, "roaming")
	w, h, directions := life.World(), life.Hero(), land.Directions()
	for steps := 0; steps < tenHoursOfSteps; {
		var choice mode.Choice
		if life.Check(wilds.Wait(1)) != nil || w.FightOf(h) != nil || w.LootFor(h) != nil || 2*h.HP < h.MaxHP || h.Mind() >= wilds.Disturbed {
			choice = careful.Choose(run.View(), mode.Loadout{})
		} else {
			walk := wilds.Choice{Do: wilds.DoWalk}
			for at := h.At; len(walk.Path) < int(wilds.Second); {
				way := dice.OneOf(d, directions[:])
				if next := at.Step(way); w.Land().Biome(next).Passable() && w.LevelAt(next) <= w.LevelAt(h.At) {
					at, walk.Path = next, walk.Path+string(rune(way))
				}
			}
			choice = walk
		}
		events, err := run.Apply(choice, mode.Loadout{})
		benchMust(b, err)
		for _, e := range events {
			if _, moved := e.(wilds.Moved); moved {
				steps++
			}
		}
		each(steps, choice)
	}
	return life
}

// BenchmarkWildsMemory reports the live heap at the end of a ten-hour life, over that after its first hour.
func BenchmarkWildsMemory(b *testing.B) {
	for b.Loop() {
		var heaps []float64
		roam(b, func(steps int, _ mode.Choice) {
			if steps >= (len(heaps)+1)*tenHoursOfSteps/10 {
				var stats runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&stats)
				heaps = append(heaps, float64(stats.HeapAlloc))
			}
		})
		b.ReportMetric(heaps[9]/heaps[0], "last/first-heap")
	}
}

func BenchmarkWildsTenHours(b *testing.B) {
	var actions []json.RawMessage
	life := roam(b, func(_ int, c mode.Choice) {
		action, err := json.Marshal(c)
		benchMust(b, err)
		actions = append(actions, action)
	})
	snapshot, err := life.Snapshot()
	benchMust(b, err)

	// Twenty choices to a commit spares the benchmark most of its waiting for the disk.
	dir := b.TempDir()
	save, err := storage.Open(dir)
	benchMust(b, err)
	benchMust(b, save.StartRun(storage.OpenRun{Header: longLife, Snapshot: snapshot}))
	for some := range slices.Chunk(actions, 20) {
		benchMust(b, save.AddChoices(wilds.ID, some, snapshot))
	}
	benchMust(b, save.Close())
	reportSize := func(b *testing.B) {
		info, err := os.Stat(filepath.Join(dir, storage.FileName))
		benchMust(b, err)
		b.ReportMetric(float64(info.Size())/1000, "save-kB")
	}

	b.Run("resume", func(b *testing.B) {
		for b.Loop() {
			game, err := app.Open(app.Config{Dir: dir})
			benchMust(b, err)
			benchMust(b, game.Close())
		}
		reportSize(b)
		b.ReportMetric(float64(len(actions)), "choices")
		b.ReportMetric(float64(life.Hero().Kills), "kills")
	})

	game, err := app.Open(app.Config{Dir: dir})
	benchMust(b, err)
	play, _ := game.Playing(wilds.ID)
	benchMust(b, play.Abandon())
	entry, _ := play.Finished()
	file, err := game.Export(entry.ID)
	benchMust(b, err)
	benchMust(b, game.Close())
	body, err := record.Record{Run: &record.FinishedRun{Header: longLife, Actions: file.Actions}}.Encode()
	benchMust(b, err)
	book := assets.Rulebook()

	b.Run("verify-record", func(b *testing.B) {
		for b.Loop() {
			r, err := book.Decode(body)
			benchMust(b, err)
			_, err = book.Replay(r)
			benchMust(b, err)
		}
		reportSize(b)
	})
	b.Run("verify-file", func(b *testing.B) {
		var text bytes.Buffer
		benchMust(b, file.Write(&text))
		for b.Loop() {
			read, err := replay.Read(bytes.NewReader(text.Bytes()))
			benchMust(b, err)
			_, err = replay.Load(book, read)
			benchMust(b, err)
		}
		b.ReportMetric(float64(text.Len())/1000, "file-kB")
	})
}
