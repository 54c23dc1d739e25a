package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
)

func BenchmarkOpen(b *testing.B) {
	config := app.Config{Dir: playedSave(b, 10_000), ReadOnly: true}
	open := func(b *testing.B) {
		for b.Loop() {
			game, err := app.Open(config)
			must(b, err)
			must(b, game.Close())
		}
	}
	b.Run("checkpoint", open)
	save, err := storage.Open(config.Dir)
	must(b, err)
	must(b, errors.Join(save.DropCheckpoint(), save.Close()))
	b.Run("every-entry", open)
}

// The other benchmarks drive the real program from outside, under Xvfb. Run them with -benchtime 1x.

func BenchmarkFirstFrame(b *testing.B) {
	const rounds = 15
	screen, game, empty := newDisplay(b), build(b, "."), build(b, "./testdata/empty")
	commands := [][]string{{empty}, {game, "--data-dir", b.TempDir()}, {game, "--data-dir", playedSave(b, 10_000)}}
	times := make([][]time.Duration, len(commands)+1) // the last is until the long history's camp is whole
	for b.Loop() {
		for range rounds {
			for i, command := range commands {
				p := screen.launch(command[0], command[1:]...)
				if i == len(commands)-1 {
					screen.awaitButtons()
					times[i+1] = append(times[i+1], time.Since(p.started))
				}
				p.kill()
				times[i] = append(times[i], p.firstFrame)
			}
		}
	}
	median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2].Seconds() }
	b.ReportMetric(median(0)*1000, "empty-ms")
	b.ReportMetric(median(1)/median(0), "fresh/empty")
	b.ReportMetric(median(2)/median(0), "10000-runs/empty")
	b.ReportMetric(median(3)/median(0), "10000-runs-camp/empty")
}

func BenchmarkIdle(b *testing.B) {
	const watched = 20 * time.Second
	screen, dir := newDisplay(b), b.TempDir()
	idle := func(name, path string, args ...string) {
		p := screen.launch(path, args...)
		defer p.kill()
		time.Sleep(4 * time.Second) // the fire settles
		screen.settle()
		cpu, files := p.cpuTime(b), listing(b, dir)
		frames := screen.countFrames(watched, 250*time.Millisecond)
		b.ReportMetric(100*(p.cpuTime(b)-cpu).Seconds()/watched.Seconds(), name+"-cpu-%")
		b.ReportMetric(p.megabytes(b, "VmRSS"), name+"-MB")
		if frames > 0 || files != listing(b, dir) {
			b.Errorf("while idle, %s painted %d times, and its folder from %s to %s", name, frames, files, listing(b, dir))
		}
	}
	for b.Loop() {
		idle("empty", build(b, "./testdata/empty"))
		idle("game", build(b, "."), "--data-dir", dir)
	}
}

func BenchmarkBattleFrames(b *testing.B) {
	const watched = 10 * time.Second
	screen, game := newDisplay(b), build(b, ".")
	watch := func(name, dir string) (cpuPerFrame float64) {
		p := screen.start(game, "--data-dir", dir)
		defer p.kill()
		screen.run("xdotool key Return")
		screen.settle()
		screen.run("xdotool key f sleep 2")
		cpu := p.cpuTime(b)
		frames := float64(screen.countFrames(watched, 4*time.Millisecond))
		cpuPerFrame = (p.cpuTime(b) - cpu).Seconds() * 1000 / frames
		b.ReportMetric(frames/watched.Seconds(), name+"-frames/s")
		b.ReportMetric(cpuPerFrame, name+"-cpu-ms/frame")
		return cpuPerFrame
	}
	for b.Loop() {
		endless := watch("dungeon", deepSave(b, 45, demon.Stats{HP: 1500, Attack: 30, Speed: 14}))
		b.ReportMetric(watch("descent", markedSave(b))/endless, "descent/dungeon-cpu")
	}
}

func BenchmarkMemoryOverBattles(b *testing.B) {
	const battles, start = 500, 45
	screen, game := newDisplay(b), build(b, ".")
	for b.Loop() {
		dir := deepSave(b, start, demon.Stats{HP: 50_000_000, Attack: 3000, Speed: 30})
		p := screen.start(game, "--data-dir", dir)
		screen.run("xdotool key Return")
		screen.settle()
		for fought := 1; fought <= battles; fought++ {
			// Watch a little at 4×, skip to the recap, go on, and seal any pact.
			screen.run("xdotool key f sleep 0.05 key 4 sleep 0.4 key s sleep 0.1 key Escape sleep 0.05 key 1")
			await(b, "a win", func() bool { return openRun(b, dir).Floor == start+fought })
			if fought == battles/5 || fought == battles/2 || fought == battles {
				b.ReportMetric(p.megabytes(b, "VmRSS"), fmt.Sprintf("MB-at-%d", fought))
			}
		}
		b.ReportMetric(p.megabytes(b, "VmHWM"), "MB-at-peak")
		p.kill()
	}
}

// countFrames counts paints, looking at intervals. It marks one pixel and waits for that to be
// painted over, since comparing whole screens would take much of a core from the game.
func (d *display) countFrames(duration, interval time.Duration) (frames int) {
	pixel, mark := d.pixels[4*(screenWidth*screenHeight/2+screenWidth/2):][:3], []byte{0xff, 0, 0xff}
	copy(pixel, mark)
	for end := time.Now().Add(duration); time.Now().Before(end); time.Sleep(interval) {
		if !bytes.Equal(pixel, mark) {
			frames++
			copy(pixel, mark)
		}
	}
	return frames
}

func (p *program) proc(b *testing.B, name string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.Process.Pid, name))
	must(b, err)
	return string(text)
}

func (p *program) cpuTime(b *testing.B) (total time.Duration) {
	const clockTick = 10 * time.Millisecond
	for _, field := range strings.Fields(p.proc(b, "stat"))[13:15] { // user and system
		ticks, err := strconv.Atoi(field)
		must(b, err)
		total += time.Duration(ticks) * clockTick
	}
	return total
}

func (p *program) megabytes(b *testing.B, field string) float64 {
	_, rest, _ := strings.Cut(p.proc(b, "status"), field+":")
	kilobytes, err := strconv.ParseFloat(strings.Fields(rest)[0], 64)
	must(b, err)
	return kilobytes / 1024
}

func listing(b *testing.B, dir string) (text string) {
	paths, err := filepath.Glob(filepath.Join(dir, "*"))
	must(b, err)
	for _, path := range paths {
		info, err := os.Stat(path)
		must(b, err)
		text += fmt.Sprintln(info.Name(), info.Size(), info.ModTime())
	}
	return text
}

// playedSave returns a save of runs by the default bot, written in one transaction and closed as the game closes it.
func playedSave(b *testing.B, runs int) string {
	book := assets.Rulebook()
	rules, err := book.Latest(dungeon.ID)
	must(b, err)
	maker, err := dungeonbot.All().Find("")
	must(b, err)
	records := make([]storage.SavedRecord, runs)
	for i := range records {
		played := record.FinishedRun{Header: record.Header{Mode: dungeon.ID, Rules: rules.Info().Version, Nonce: fmt.Sprint(i)}}
		played.Kind, played.Seed = mode.Standard, dice.Hashed(played.Nonce)
		must(b, bot.Finish(maker.New(played.Seed), dungeon.New(played.Kind, played.Seed), mode.Loadout{}, func(choice mode.Choice) {
			action, err := json.Marshal(choice)
			must(b, err)
			played.Actions = append(played.Actions, action)
		}))
		replayed, err := book.Replay(record.Record{Run: &played})
		must(b, err)
		snapshot, err := replayed.Final.Snapshot()
		must(b, err)
		records[i] = storage.SavedRecord{ID: replayed.Entry.ID, Body: replayed.Body, Entry: &replayed.Entry, Snapshot: snapshot}
	}
	dir := b.TempDir()
	save, err := storage.Open(dir)
	must(b, err)
	must(b, save.AddRecords(records...))
	save.RenewCheckpoint(app.Version)
	must(b, save.Close())
	return dir
}

// deepSave returns a save whose open run has six made-up demons on a floor that takes nine enemies.
func deepSave(b *testing.B, floor int, stats demon.Stats) string {
	play := practice(b, dungeon.ID)
	run := play.Run().(*dungeon.Run)
	var team []demon.Demon
	for _, t := range []demon.Type{demon.Gnasher, demon.Scythejaw, demon.Knucklehorn, demon.Cinderwail, demon.Blightmaw, demon.MarrowNun} {
		team = append(team, demon.Demon{Kind: demon.Kind{Type: t, Rarity: demon.Legendary}, Stats: stats})
	}
	for i, fighter := range dungeon.Arranged(team) {
		run.Roster[i].Fighter, run.Roster[i].Source = fighter, dungeon.FromTeam
	}
	run.Floor, run.Foes = floor, dungeon.Enemies(run.Seed, floor)
	return saveOf(b, play)
}

// markedSave returns a save whose open Descent is about to set six demons against six, all of rank III with
// three marks. The player's are of Grave, and so summon, and the enemy's of Ember.
func markedSave(b *testing.B) string {
	play := practice(b, descent.ID)
	run := play.Run().(*descent.Run)
	warband := func(house content.ID, firstType int) (demons []descent.Demon) {
		marks := slices.DeleteFunc(slices.Clone(run.Set.Marks), func(m *content.Mark) bool { return m.House != house })
		for i, place := range []descent.Place{1, 2, 3, 7, 8, 9} {
			run.LastID++
			kind := run.Set.Types[firstType+i]
			d := descent.Demon{ID: run.LastID, Type: kind.ID, Form: kind.Forms[1].ID, Rank: descent.MaxRank, Bonus: 100, Place: place}
			for j := range d.Rank {
				d.Marks = append(d.Marks, descent.Mark{ID: marks[(d.Rank*i+j)%len(marks)].ID})
			}
			demons = append(demons, d)
		}
		return demons
	}
	run.Floor, run.Phase, run.Spoils, run.Picks, run.Team = 17, descent.Arranging, nil, 0, warband("grave", 4)
	run.Doors, run.Door = []descent.Door{{Kind: descent.FightDoor, House: "ember", Foes: warband("ember", 0)}}, 1
	return saveOf(b, play)
}

// practice starts a run on a save that is then closed, for its state to be rewritten.
func practice(b *testing.B, id mode.ID) *playing.Play {
	game, err := app.Open(app.Config{Dir: b.TempDir()})
	must(b, err)
	play, err := game.Start(playing.NewRun{Mode: id, Kind: mode.Practice, Seed: "DEEP"})
	must(b, err)
	must(b, game.Close())
	return play
}

// saveOf returns a new save in which a run is open as it now stands.
func saveOf(b *testing.B, play *playing.Play) string {
	snapshot, err := play.Run().Snapshot()
	must(b, err)
	dir := b.TempDir()
	save, err := storage.Open(dir)
	must(b, err)
	must(b, save.StartRun(storage.OpenRun{Header: play.Header(), Snapshot: snapshot}))
	must(b, save.Close())
	return dir
}
