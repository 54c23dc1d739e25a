package app_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberdeep/app/online"
	"emberdeep/app/packs"
	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/replay"
	"emberdeep/game/trivia"
	"emberdeep/game/wilds"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/sync/opentdb/opentdbtest"
)

// writeRelease stores one of everything that a player can, and fails if that leaves a table empty.
func writeRelease(t *testing.T, dir string) {
	must(t, os.MkdirAll(releasedDir, 0o750))
	must(t, os.Mkdir(dir, 0o750))
	database := filepath.Join(t.TempDir(), serverFile)
	t.Run("play", func(t *testing.T) { // the server stops, and folds its log in, as this ends
		server := fixtureServer(t, database)
		server.MakePortalData(api.Credentials{Username: fixtureLogin.Username, Password: fixtureLogin.Password})
		m := connectedMachine(t, t.TempDir(), server)

		client := m.attach()
		m.playRuns(1)
		m.logIn(client, online.Login{Username: "first", Password: fixtureLogin.Password, Register: true})
		m.logIn(client, online.Login{Username: fixtureLogin.Username, Password: fixtureLogin.Password, Save: online.SwitchSave})
		m.reopen() // what follows is played offline

		m.makeEveryRecord(dir)
		m.plant([]byte(`{"run":{"mode":"from the future","rules":1}}`))
		m.open()
		m.keepPacksAndPreferences()
		m.leaveRunsOpen()
		m.fetchBoards(m.attach())
		write(t, filepath.Join(dir, profileFile), m.exported())

		m.Saves.AwaitBackup()
		must(t, os.RemoveAll(filepath.Join(m.Saves.Dir(), "backups"))) // so that quitting makes a full one

		// The folder is copied as a crash would leave it, with the last choice only in the log.
		m.reopen()
		botPlays(t, m.playing(), "", 1)
		must(t, os.CopyFS(filepath.Join(dir, dataFolder), os.DirFS(m.dir)))
		mustFillEveryTable(t, filepath.Join(m.Saves.Dir(), storage.FileName), "checkpoint")
	})
	write(t, filepath.Join(dir, serverFile), read(t, database))
	mustFillEveryTable(t, database, "tickets")

	for _, pattern := range []string{"backups", "*.lock", "saves/2/*.lock", "saves/2/*-shm"} {
		paths, err := filepath.Glob(filepath.Join(dir, dataFolder, pattern))
		for _, path := range paths {
			err = errors.Join(err, os.RemoveAll(path))
		}
		must(t, err)
	}
}

func write(t *testing.T, path string, content []byte) {
	must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, content, 0o600)))
}

// mustFillEveryTable passes over one table, whose rows no later version needs.
func mustFillEveryTable(t *testing.T, path, fleeting string) {
	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	var tables string
	must(t, db.QueryRow(`SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table' AND name != ?`, fleeting).Scan(&tables))
	for table := range strings.SplitSeq(tables, ",") {
		var rows int
		if must(t, db.QueryRow(`SELECT count(*) FROM `+table).Scan(&rows)); rows == 0 {
			t.Errorf("the fixture has nothing in the table %s of %s", table, filepath.Base(path))
		}
	}
}

// makeEveryRecord makes both purchases and each kind of run of each mode, and writes a replay file of each of those.
func (m *machine) makeEveryRecord(dir string) {
	t := m.t
	m.grow()
	summoned, err := m.Summon(demon.Common)
	must(t, err)
	_, err = m.Train(summoned.Kind, 2)
	must(t, err)
	m.grow()

	export := func(name string, play *playing.Play) {
		end(t, play)
		entry, _ := play.Finished()
		file, err := m.Export(entry.ID)
		must(t, err)
		var text bytes.Buffer
		must(t, file.Write(&text))
		write(t, filepath.Join(dir, name+replay.Extension), text.Bytes())
	}
	recast := m.recastAfterCalling()
	m.finish()
	export("dungeon-standard", recast)

	questions := []trivia.Question{{Text: "Which <b> is é?", Correct: "This", Wrong: []string{"That"}, Credit: "Us"}}
	for _, run := range []struct {
		request playing.NewRun
		choices int
	}{
		{playing.NewRun{Mode: dungeon.ID, Kind: mode.Daily, Bot: "simple"}, 1000},
		{playing.NewRun{Mode: dungeon.ID, Kind: mode.Practice, Seed: "EMBER", Bot: "greedy"}, 1000},
		{playing.NewRun{Mode: trivia.ID, Kind: mode.Standard}, 1000},
		{playing.NewRun{Mode: trivia.ID, Kind: mode.Daily}, 1000},
		{playing.NewRun{Mode: trivia.ID, Kind: mode.Practice, Options: encode(t, trivia.Options{Expedition: true, Players: 2, Questions: questions})}, 200},
		{playing.NewRun{Mode: wilds.ID, Kind: mode.Standard, Bot: "reckless"}, 5000},
		{playing.NewRun{Mode: wilds.ID, Kind: mode.Practice, Options: encode(t, wilds.Options{Danger: wilds.Exponential})}, 300},
	} {
		play, err := m.Start(run.request)
		must(t, err)
		botPlays(t, play, run.request.Bot, run.choices)
		export(fmt.Sprint(run.request.Mode, "-", run.request.Kind), play)
	}

	for !slices.ContainsFunc(m.Runs(), func(e profile.Entry) bool { return len(e.Replaces) > 0 }) {
		m.playRuns(1)
	}
}

// recastAfterCalling leaves a Dungeon run open that has used a demon of the collection and spent Souls.
func (m *machine) recastAfterCalling() *playing.Play {
	for {
		play := m.startAndReach(3, dungeon.Sealing)
		if len(play.Run().Result().Used) > 0 {
			_, err := play.Choose(dungeon.Choice{Do: dungeon.DoRecast})
			must(m.t, err)
			return play
		}
		m.finish()
	}
}

func (m *machine) keepPacksAndPreferences() {
	t, path := m.t, filepath.Join(m.t.TempDir(), "Our own.csv")
	write(t, path, []byte("question,correct,wrong 1,wrong 2,category,difficulty,credit\nWhich gate has demons?,The Dungeon,The Wilds,None,Gates,easy,Us\n"))
	pack, err := packs.Read(path)
	must(t, err)
	pack.Credit = "A credit"
	_, err = m.Packs.Import(pack)
	must(t, err)

	categories := packs.DownloadCategories()[:1]
	service := opentdbtest.Start(t, map[int]int{categories[0].ID: 3})
	must(t, m.Packs.NewDownloader(service.Config()).Download(t.Context(), categories, func(packs.DownloadProgress) {}))

	for i, value := range []string{
		`{"effects":30,"ambience":10,"scale":150,"battle_speed":2,"reduced_motion":true,"full_screen":true,"keys":{"Camp/History":"J"}}`,
		`{"offered":true,"seed":"EMBER"}`,
		`{"expedition":true,"players":3,"difficulty":"hard","pack":1}`,
	} {
		must(t, fixturePreferences[i].Store(m.Saves, json.RawMessage(value)))
	}
}

func (m *machine) leaveRunsOpen() {
	m.grow()
	m.recastAfterCalling()
	for _, run := range []struct {
		mode    mode.ID
		choices int
	}{{trivia.ID, 5}, {wilds.ID, 600}} { // enough for a row of packed choices
		for open := false; !open; _, open = m.Playing(run.mode) {
			play, err := m.Start(playing.NewRun{Mode: run.mode})
			must(m.t, err)
			botPlays(m.t, play, "", run.choices)
		}
	}
}

func encode[T any](t *testing.T, value T) json.RawMessage {
	text, err := json.Marshal(value)
	must(t, err)
	return text
}

// botPlays commits each choice by itself.
func botPlays(t *testing.T, play *playing.Play, name string, most int) {
	maker, err := assets.FindBot(play.Header().Mode, name)
	must(t, err)
	for player := maker.New(play.Header().Seed); most > 0 && !play.Run().Result().Over(); most-- {
		_, err := play.Choose(player.Choose(play.Run().View(), play.Loadout()))
		must(t, errors.Join(err, play.Flush()))
	}
}

func end(t *testing.T, play *playing.Play) {
	if !play.Run().Result().Over() {
		must(t, play.Abandon())
	}
}
