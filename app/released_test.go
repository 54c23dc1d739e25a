package app_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/storage"
	"emberdeep/syncserver/servertest"
)

// Each folder of testdata/released holds what a player and a server stored with
// one release. Every later version must open all of it whole. Never change one;
// add the next with: go test ./app -run Released -release
var release = flag.Bool("release", false, "write this version's fixtures, which must not exist yet")

const (
	releasedDir  = "testdata/released"
	serverFile   = "server.db"
	profileFile  = "all" + app.ProfileExtension
	earnedFile   = "earned.txt"
	localFile    = "local.txt"
	fixtureUser  = "fixture"
	fixtureLogin = "a password for tests"
)

var fixtureDay = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

const fixtureSetting app.Preference[string] = "fixture"

func TestReleasedFilesOpenWhole(t *testing.T) {
	if *release {
		writeRelease(t, filepath.Join(releasedDir, app.Version))
	}
	versions, err := os.ReadDir(releasedDir)
	if err != nil || len(versions) == 0 {
		t.Fatalf("there are no fixtures: %v", err)
	}
	for _, version := range versions {
		copied := func(t *testing.T) (dir string, expect func(name, got string)) {
			dir = t.TempDir()
			must(t, os.CopyFS(dir, os.DirFS(filepath.Join(releasedDir, version.Name()))))
			return dir, func(name, got string) {
				if want := string(read(t, dir, name)); got != want {
					t.Errorf("got:\n%s\nwant, as %s has it:\n%s", got, name, want)
				}
			}
		}

		t.Run(version.Name()+"/save", func(t *testing.T) {
			dir, expect := copied(t)
			m := machineAt(t, dir)
			must(t, faults(m.App))
			expect(earnedFile, earned(m.App))
			expect(localFile, local(t, m.App))
			for _, info := range m.Rules().Modes() {
				if play, open := m.Playing(info.ID); open {
					botPlays(t, play, "", 20)
					if !play.Run().Result().Over() {
						must(t, play.Abandon())
					}
				}
			}
			must(t, faults(m.App)) // the choices that were stored open replay too
		})
		t.Run(version.Name()+"/profile", func(t *testing.T) {
			dir, expect := copied(t)
			m := newMachine(t)
			_, err := m.imports(read(t, dir, profileFile))
			must(t, err)
			expect(earnedFile, earned(m.App))
		})
		t.Run(version.Name()+"/server", func(t *testing.T) {
			dir, expect := copied(t)
			server := servertest.Start(t, servertest.Options{DB: filepath.Join(dir, serverFile), AllowBots: true})
			m := newMachine(t)
			_, err := m.SyncOnce(t.Context(), server.URL, app.Login{Username: fixtureUser, Password: fixtureLogin})
			must(t, err)
			expect(earnedFile, earned(m.App))
		})
		t.Run(version.Name()+"/replays", func(t *testing.T) {
			dir, _ := copied(t)
			paths, err := filepath.Glob(filepath.Join(dir, "*"+replay.Extension))
			if err != nil || len(paths) < 3 {
				t.Fatalf("found %q: %v", paths, err)
			}
			for _, path := range paths {
				file, err := replay.Read(bytes.NewReader(read(t, path)))
				must(t, err)
				_, err = replay.Load(newMachine(t).Rules(), file)
				must(t, err)
			}
		})
	}
}

func read(t *testing.T, path ...string) []byte {
	content, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return content
}

func machineAt(t *testing.T, dir string) *machine {
	m := &machine{t: t, dir: dir, clock: fixtureDay}
	m.open()
	t.Cleanup(func() { must(t, m.Close()) })
	return m
}

// earned describes all that follows from the records.
func earned(game *app.App) string {
	var text strings.Builder
	p := game.Profile()
	fmt.Fprintf(&text, "%d XP, %d Souls, %d runs\n", p.XP(), p.Souls(), p.Runs())
	for _, owned := range p.Demons() {
		fmt.Fprintf(&text, "%s: %d HP, %d attack, %d speed, %d steps\n", owned.Kind, owned.HP, owned.Attack, owned.Speed, owned.Steps)
	}
	var runs []string
	for _, run := range game.Runs() {
		runs = append(runs, fmt.Sprintf("%.12s %s %s %s %d\n", run.ID, run.Run.Mode, run.Run.Kind, run.Outcome, run.Score))
	}
	slices.Sort(runs)
	return text.String() + strings.Join(runs, "")
}

// local describes what only the save holds.
func local(t *testing.T, game *app.App) string {
	var text strings.Builder
	for _, info := range game.Rules().Modes() {
		if play, open := game.Playing(info.ID); open {
			fmt.Fprintf(&text, "open %s %s: %s, score %d\n", info.ID, play.Header().Seed, play.Run().Briefing().Chapter, play.Run().Result().Score)
		}
	}
	for _, run := range game.Runs() {
		final, err := game.Final(run.ID)
		must(t, err)
		fmt.Fprintf(&text, "final %.12s: %s\n", run.ID, final.Briefing().Chapter)
	}
	packs, err := game.Packs()
	must(t, err)
	for _, pack := range packs {
		questions, err := game.PackQuestions(pack.ID)
		must(t, err)
		listed, err := json.Marshal(questions)
		must(t, err)
		fmt.Fprintf(&text, "pack %s: %s\n", pack.Name, listed)
	}
	return text.String() + "setting: " + fixtureSetting.Load(game, "") + "\n"
}

func botPlays(t *testing.T, play *app.Play, name string, most int) {
	maker, err := bot.Find(play.Header().Mode, name)
	must(t, err)
	for player := maker.New(play.Header().Seed); most > 0 && !play.Run().Result().Over(); most-- {
		_, err := play.Choose(player.Choose(play.Run(), play.Loadout()))
		must(t, err)
	}
}

// writeRelease plays every kind of record, and leaves a run open behind each gate.
func writeRelease(t *testing.T, dir string) {
	must(t, os.MkdirAll(releasedDir, 0o750))
	must(t, os.Mkdir(dir, 0o750))
	write := func(name string, content []byte) { must(t, os.WriteFile(filepath.Join(dir, name), content, 0o600)) }
	m := machineAt(t, t.TempDir())
	play := func(request app.NewRun, choices int) *app.Play {
		started, err := m.Start(request)
		must(t, err)
		botPlays(t, started, "", choices)
		return started
	}

	m.playRuns(12)
	play(app.NewRun{Mode: dungeon.ID, Kind: mode.Daily}, 1000)
	_, errTrain := m.Train(m.Profile().Demons()[0].Kind, 2)
	_, errSummon := m.Summon(demon.Common)
	must(t, errors.Join(errTrain, errSummon, fixtureSetting.Store(m.App, "kept")))
	for _, info := range m.Rules().Modes() {
		finished := play(app.NewRun{Mode: info.ID}, 2000)
		if !finished.Run().Result().Over() {
			must(t, finished.Abandon())
		}
		entry, _ := finished.Finished()
		file, err := m.Export(entry.ID)
		must(t, err)
		var text bytes.Buffer
		must(t, file.Write(&text))
		write(string(info.ID)+replay.Extension, text.Bytes())
		play(app.NewRun{Mode: info.ID}, 5)
	}

	packPath := filepath.Join(t.TempDir(), "fixture.csv")
	must(t, os.WriteFile(packPath, []byte("question,correct,wrong\nWhich gate has demons?,The Dungeon,The Wilds\n"), 0o600))
	pack, err := app.ReadPack(packPath)
	must(t, err)
	_, err = m.ImportPack(pack)
	must(t, err)

	database := filepath.Join(t.TempDir(), serverFile)
	t.Run("upload", func(t *testing.T) { // the server stops, and folds its log in, as this ends
		server := servertest.Start(t, servertest.Options{DB: database, AllowBots: true})
		_, err := m.SyncOnce(t.Context(), server.URL, app.Login{Username: fixtureUser, Password: fixtureLogin, Register: true})
		must(t, err)
	})
	write(serverFile, read(t, database))
	write(profileFile, m.exported())
	m.reopen()
	write(earnedFile, []byte(earned(m.App)))
	write(localFile, []byte(local(t, m.App)))
	write(storage.FileName, read(t, m.dir, storage.FileName))
}
