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
	"emberdeep/app/saves"
	"emberdeep/assets"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/game/profile"
	"emberdeep/game/replay"
	"emberdeep/game/trivia"
	"emberdeep/game/wilds"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/sync/opentdb/opentdbtest"
	"emberdeep/syncserver/servertest"
)

// wholeRun is more choices than any run here takes.
const wholeRun = 5000

// writeRelease stores one of everything that a player can, and fails if that leaves a table empty.
func writeRelease(t *testing.T, dir string) {
	must(t, os.MkdirAll(releasedDir, 0o750))
	must(t, os.Mkdir(dir, 0o750))
	database := filepath.Join(t.TempDir(), serverFile)
	t.Run("play", func(t *testing.T) { // the server stops, and folds its log in, as this ends
		clock := servertest.NewClock(lastSeasonsDay)
		server := serverOn(t, database, clock)
		t.Run("last season", func(t *testing.T) { playLastSeason(t, server) })
		clock.Advance(fixtureDay.Sub(lastSeasonsDay))
		t.Run("ban", func(t *testing.T) { getBanned(t, server, dir) })

		server.MakePortalData(api.Credentials{Username: fixtureLogin.Username, Password: fixtureLogin.Password})
		m := connectedMachine(t, t.TempDir(), server)

		client := m.attach()
		m.playRuns(1)
		m.logIn(client, newAccount("first"))
		m.logIn(client, online.Login{Username: fixtureLogin.Username, Password: fixtureLogin.Password, Save: online.SwitchSave})
		m.reopen() // what follows is played offline

		m.makeEveryRecord(dir)
		m.makeDescents(dir)
		m.askWhatWasMissed(dir)
		m.writeReplay(dir, "descent-ranked", m.playRanked(fixtureLogin, descent.ID, wholeRun))
		m.playRanked(fixtureLogin, trivia.ID, 3)
		m.plant([]byte(`{"run":{"mode":"from the future","rules":1}}`))
		m.open()
		m.keepPacksAndPreferences()
		m.leaveRunsOpen()
		client = m.attach()
		m.enterPit(client, pit.Leagues)
		server.SamplePit(8)
		m.fetchBoards(client)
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
	mustFillEveryTable(t, database, "tickets", "health")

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

// mustFillEveryTable passes over some tables, whose rows no later version needs.
func mustFillEveryTable(t *testing.T, path string, fleeting ...string) {
	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	var tables string
	must(t, db.QueryRow(`SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table'`).Scan(&tables))
	for table := range strings.SplitSeq(tables, ",") {
		var rows int
		if must(t, db.QueryRow(`SELECT count(*) FROM `+table).Scan(&rows)); rows == 0 && !slices.Contains(fleeting, table) {
			t.Errorf("the fixture has nothing in the table %s of %s", table, filepath.Base(path))
		}
	}
}

// makeEveryRecord makes both purchases and each kind of run of each mode but the Descent, and writes a replay file of each of those.
func (m *machine) makeEveryRecord(dir string) {
	t := m.t
	m.grow()
	summoned, err := m.Summon(demon.Common)
	must(t, err)
	_, err = m.Train(summoned.Kind, 2)
	must(t, err)
	m.grow()

	recast := m.recastAfterCalling()
	m.finish()
	m.endAndExport(dir, "dungeon-standard", recast)

	questions := []trivia.Question{
		{Text: "Which <b> is é?", Correct: "This", Wrong: []string{"That"}, Credit: "Us"},
		{Text: "Which is last?", Correct: "This", Wrong: []string{"That"}, Explanation: "It is so.", InOrder: []string{"That", "This"}},
	}
	hosted := trivia.Options{Expedition: true, Players: 2, Names: []string{"Owls", "Foxes"}, Length: trivia.MinSpaces, Seconds: 30, Questions: questions}
	for _, run := range []struct {
		request playing.NewRun
		choices int
	}{
		{playing.NewRun{Mode: dungeon.ID, Kind: mode.Daily, Bot: "simple"}, 1000},
		{playing.NewRun{Mode: dungeon.ID, Kind: mode.Practice, Seed: "EMBER", Bot: "greedy"}, 1000},
		{playing.NewRun{Mode: trivia.ID, Kind: mode.Standard}, 1000},
		{playing.NewRun{Mode: trivia.ID, Kind: mode.Daily}, 1000},
		{playing.NewRun{Mode: trivia.ID, Kind: mode.Practice, Options: encode(t, hosted)}, 200},
		{playing.NewRun{Mode: wilds.ID, Kind: mode.Standard, Bot: "reckless"}, 5000},
		{playing.NewRun{Mode: wilds.ID, Kind: mode.Practice, Options: encode(t, wilds.Options{Danger: wilds.Exponential})}, 300},
	} {
		m.endAndExport(dir, fmt.Sprint(run.request.Mode, "-", run.request.Kind), m.played(run.request, run.choices))
	}
	m.endAndExport(dir, "trivia-expedition", m.played(playing.NewRun{Mode: trivia.ID, Options: encode(t, trivia.Options{Expedition: true})}, wholeRun))

	for !slices.ContainsFunc(m.Runs(), func(e profile.Entry) bool { return len(e.Replaces) > 0 }) {
		m.playRuns(1)
	}
}

// makeDescents plays each kind of Descent, a victory and the depth that it opens among them, and rearranges a team for the Pit.
func (m *machine) makeDescents(dir string) {
	won := m.descendUntil(playing.NewRun{}, func(play *playing.Play) bool { return play.Run().Result().Outcome == mode.Victory })
	m.endAndExport(dir, "descent-victory", won)

	descents, err := assets.FindMode(descent.ID)
	must(m.t, err)
	mod, err := descents.ReadModAt("../docs/example-mod")
	must(m.t, err)
	m.endAndExport(dir, "descent-depth", m.played(playing.NewRun{Mode: descent.ID, Depth: 1, Bot: "novice"}, wholeRun))
	m.endAndExport(dir, "descent-daily", m.played(playing.NewRun{Mode: descent.ID, Kind: mode.Daily, Bot: "novice"}, wholeRun))
	m.endAndExport(dir, "descent-modded", m.played(playing.NewRun{Mode: descent.ID, Seed: "EMBER", Options: mod, Bot: "novice"}, wholeRun))
	m.keepFormation(1)
}

// descendUntil plays Descents to their ends, and returns the first that will do.
func (m *machine) descendUntil(request playing.NewRun, willDo func(*playing.Play) bool) *playing.Play {
	for request.Mode = descent.ID; ; {
		if play := m.played(request, wholeRun); willDo(play) {
			return play
		}
	}
}

func (m *machine) askWhatWasMissed(dir string) {
	missed := m.missed()
	if len(missed) == 0 {
		m.t.Fatal("no question has been missed")
	}
	options := encode(m.t, trivia.Options{Questions: missed, InOrder: true})
	m.endAndExport(dir, "trivia-missed", m.played(playing.NewRun{Mode: trivia.ID, Options: options}, 2))
}

// played starts a run, in which its bot or else the mode's first makes some choices.
func (m *machine) played(request playing.NewRun, most int) *playing.Play {
	play, err := m.Start(request)
	must(m.t, err)
	botPlays(m.t, play, request.Bot, most)
	return play
}

func (m *machine) endAndExport(dir, name string, play *playing.Play) {
	end(m.t, play)
	entry, _ := play.Finished()
	m.writeReplay(dir, name, entry.ID)
}

func (m *machine) writeReplay(dir, name string, run mode.RecordID) {
	file, err := m.Export(run)
	must(m.t, err)
	var text bytes.Buffer
	must(m.t, file.Write(&text))
	write(m.t, filepath.Join(dir, name+replay.Extension), text.Bytes())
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
	write(t, path, []byte("question,correct,wrong 1,wrong 2,category,difficulty,credit,explanation\n"+
		"Which gate has demons?,The Dungeon,The Wilds,All of the above,Gates,easy,Us,The Wilds have monsters.\n"))
	pack, err := packs.Read(path)
	must(t, err)
	pack.Credit = "A credit"
	_, err = m.Packs.Import(pack)
	must(t, err)

	categories := packs.DownloadCategories()[:1]
	service := opentdbtest.Start(t, map[int]int{categories[0].ID: 3})
	must(t, m.Packs.NewDownloader(service.Config()).Download(t.Context(), categories, func(packs.DownloadProgress) {}))

	// The window's. Those of the Pit and the ranked daily come of playing.
	for preference, value := range map[saves.Preference[json.RawMessage]]string{
		"settings": `{"effects":30,"ambience":10,"music":20,"scale":150,"battle_speed":2,"reduced_motion":true,"text_growth":15,` +
			`"high_contrast":true,"full_screen":true,"keys":{"camp.history":"J","pad:camp.history":"Pad L3"},"language":"de"}`,
		"dungeon.lesson": `{"offered":true,"seed":"EMBER"}`,
		"descent.lesson": `"EMBER"`,
		"trivia.plan": `{"expedition":true,"players":3,"names":["Owls","Foxes","",""],"difficulty":"hard","pack":1,` +
			`"categories":["Gates"],"rounds":5,"spaces":12,"whole_pack":true,"seconds":30}`,
	} {
		must(t, preference.Store(m.Saves, json.RawMessage(value)))
	}
}

func (m *machine) leaveRunsOpen() {
	m.grow()
	m.recastAfterCalling()
	for _, run := range []struct {
		mode    mode.ID
		choices int
	}{{descent.ID, 20}, {trivia.ID, 5}, {wilds.ID, 600}} { // enough for a row of packed choices
		for open := false; !open; _, open = m.Playing(run.mode) {
			m.played(playing.NewRun{Mode: run.mode}, run.choices)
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
