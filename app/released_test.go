package app_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/app/teams"
	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/game/trivia"
	"emberdeep/game/wilds"
	"emberdeep/storage"
	"emberdeep/syncserver/servertest"
)

// Each folder of testdata/released holds what a player and a server stored with
// one release, and in want/ what that release read from it. Every later version
// must read all of that, and may read more. Never change one; add the next with:
//
//	go test ./app -run Released -release
var release = flag.Bool("release", false, "write this version's fixtures, which must not exist yet")

const (
	releasedDir = "testdata/released"
	// The names within a release's folder.
	dataFolder  = "data"
	mainSave    = "data/saves/2"
	serverFile  = "server.db"
	profileFile = "all" + saves.ProfileExtension
	bannedFile  = "banned" + saves.ProfileExtension // since 0.2.0
)

var (
	fixtureDay     = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)
	lastSeasonsDay = fixtureDay.AddDate(0, -1, 0)
	fixtureLogin   = online.Login{Username: "fixture", Password: "a password for tests"}

	fixturePreferences = []saves.Preference[json.RawMessage]{"settings", "dungeon.lesson", "trivia.plan", "descent.lesson", "pit.formations", "ranked-steps"}
	// A board is read under its index, so add new ones at the end.
	fixtureBoards = []online.BoardName{
		{Sort: online.ByFloor}, {Sort: online.BySouls}, {Mode: dungeon.ID, Rules: 1}, {Mode: trivia.ID, Rules: 1}, {Mode: wilds.ID, Rules: 1},
		{Mode: dungeon.ID, Day: dice.Daily(fixtureDay)}, {World: wilds.TopBoard}, {World: wilds.RecentBoard},
		{Mode: dungeon.ID, Rules: 2}, {Mode: trivia.ID, Rules: 2}, {Mode: trivia.ID, Rules: 2, Variant: trivia.LoneExpedition}, {Mode: wilds.ID, Rules: 2},
		{Mode: descent.ID, Rules: 1}, {Mode: descent.ID, Rules: 1, Depth: 1},
		{Mode: descent.ID, Day: dice.Daily(fixtureDay)}, {Mode: trivia.ID, Day: dice.Daily(lastSeasonsDay)},
	}
)

// reading is what was read, by name. It marshals to JSON.
type reading = map[string]any

// readers each read a copy of a release's folder.
var readers = map[string]func(t *testing.T, dir string) reading{
	"save": readSave, "backup": readBackup, "profile": readExport, "replays": readReplays,
	"server": func(t *testing.T, dir string) reading { return readServer(t, dir, filepath.Join(dir, serverFile)) },
	"server.postgres": func(t *testing.T, dir string) reading {
		return readServer(t, dir, servertest.CopyToPostgres(t, filepath.Join(dir, serverFile)))
	},
}

func TestReleasedFilesOpenWhole(t *testing.T) {
	if *release {
		writeRelease(t, filepath.Join(releasedDir, app.Version))
		if t.Failed() {
			return
		}
	}
	versions, err := os.ReadDir(releasedDir)
	if err != nil || len(versions) == 0 {
		t.Fatalf("there are no fixtures: %v", err)
	}
	for _, version := range versions {
		for name, reader := range readers {
			t.Run(version.Name()+"/"+name, func(t *testing.T) {
				dir, copied := filepath.Join(releasedDir, version.Name()), t.TempDir()
				must(t, os.CopyFS(copied, os.DirFS(dir)))
				got, err := json.MarshalIndent(reader(t, copied), "", " ")
				must(t, err)
				path := filepath.Join(dir, "want", strings.TrimSuffix(name, ".postgres")+".json")
				if *release && version.Name() == app.Version {
					write(t, path, append(got, '\n'))
				}
				if lost := lacking(name, decode(t, got), decode(t, read(t, path))); len(lost) > 0 {
					t.Errorf("%d differences from %s, the first being %.400q", len(lost), path, lost[:min(len(lost), 5)])
				}
			})
		}
	}
}

// lacking lists what one JSON value has and another does not. Only an object may have gained something.
func lacking(path string, got, want any) (lost []string) {
	switch want := want.(type) {
	case map[string]any:
		if got, is := got.(map[string]any); is {
			for _, key := range slices.Sorted(maps.Keys(want)) {
				lost = append(lost, lacking(path+"."+key, got[key], want[key])...)
			}
			return lost
		}
	case []any:
		if got, is := got.([]any); is && len(got) == len(want) {
			for i := range want {
				lost = append(lost, lacking(fmt.Sprint(path, ".", i), got[i], want[i])...)
			}
			return lost
		}
	default:
		if got == want {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %v, not %v", path, got, want)}
}

func decode(t *testing.T, text []byte) (value any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	must(t, decoder.Decode(&value))
	return value
}

func read(t *testing.T, path ...string) []byte {
	content, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return content
}

// earned is all that follows from the records. The check holds their stored results and states to their replays.
func earned(t *testing.T, game *app.App) reading {
	audit, err := game.Saves.Check()
	must(t, errors.Join(append(audit.Faults, err)...))
	p, runs := game.Profile(), map[mode.RecordID]profile.Entry{}
	for _, run := range game.Runs() {
		runs[run.ID] = run
	}
	return reading{
		"xp": p.XP(), "level": p.Level(), "souls": p.Souls(), "floor": p.BestFloor(), "beaten": p.Beaten(), "tallied": p.Tallied(),
		"demons": p.Demons(), "runs": runs, "run_count": p.Runs(), "records": audit.Records, "unread": audit.Unread,
	}
}

func readSave(t *testing.T, dir string) reading {
	m := connectedMachine(t, filepath.Join(dir, dataFolder), fixtureServer(t, filepath.Join(dir, serverFile)))
	got := reading{"earned": earned(t, m.App), "packs": packsOf(t, m.App), "teams": m.teamCodes()}
	missed := map[string]string{}
	for _, q := range m.missed() {
		missed[q.Text] = q.Correct
	}
	got["missed"] = missed
	for _, preference := range fixturePreferences {
		got["preference "+string(preference)] = preference.Load(m.Saves, nil)
	}
	saves, err := m.Link.Saves()
	must(t, err)
	for _, save := range saves {
		got[fmt.Sprint("save ", save.Number)] = reading{"owner": save.Owner, "current": save.Current}
	}

	// The stored token still signs in.
	client := m.attach()
	must(t, client.Status().Fault)
	got["link"] = reading{"server": client.Server(), "signed_in": client.SignedIn(), "account": client.Account()}
	got["synced"], got["kept for later"] = client.Status().Synced, client.Status().Unread
	for i, name := range fixtureBoards {
		got[fmt.Sprint("board ", i)], _ = client.LastRanking(name)
	}

	for _, info := range m.Rules().Modes() {
		if play, open := m.Playing(info.ID); open {
			got["open "+string(info.ID)] = reading{"header": play.Header(), "result": play.Run().Result(), "used": play.Run().Result().Used}
			botPlays(t, play, "", 20)
			end(t, play)
		}
	}
	must(t, faults(m.App)) // they have become records

	must(t, m.UseSave(storage.FirstSave))
	got["other save"] = earned(t, m.App)
	return got
}

// teams returns the player's teams of a league, the newest first.
func (m *machine) teams(act int) []teams.Own {
	own, err := teams.Read(m.Game, m.Saves, act)()
	must(m.t, err)
	return own
}

func (m *machine) teamCodes() map[string]pit.Code {
	codes := map[string]pit.Code{}
	for act := 1; act <= pit.Leagues; act++ {
		for _, own := range m.teams(act) {
			rules, err := assets.PitRules(own.Rules)
			must(m.t, err)
			codes[fmt.Sprint(own.Run.ID, "/", act)] = rules.Code(own.Team)
		}
	}
	return codes
}

// missed returns the questions that a lone player has still to get right.
func (m *machine) missed() []trivia.Question {
	var runs []*trivia.Run
	for _, entry := range m.History(playing.Query{Mode: trivia.ID}) {
		final, err := m.Final(entry.ID)
		must(m.t, err)
		if run := final.(*trivia.Run); len(run.Players) == 1 {
			runs = append(runs, run)
		}
	}
	return trivia.StillMissed(runs)
}

func packsOf(t *testing.T, game *app.App) (all []reading) {
	packs, err := game.Packs.List()
	must(t, err)
	for _, pack := range packs {
		questions, err := game.Packs.Questions(pack.ID)
		must(t, err)
		all = append(all, reading{"id": pack.ID, "name": pack.Name, "credit": pack.Credit, "origin": pack.Origin, "questions": questions})
	}
	return all
}

func readBackup(t *testing.T, dir string) reading {
	must(t, os.Remove(filepath.Join(dir, mainSave, storage.FileName)))
	config := app.Config{Dir: filepath.Join(dir, dataFolder), Now: func() time.Time { return fixtureDay }}
	game, _, err := app.Recover(config, app.PlanRecovery(config))
	must(t, err)
	defer func() { must(t, game.Close()) }()
	return earned(t, game)
}

func readExport(t *testing.T, dir string) reading {
	m := newMachine(t)
	_, err := m.imports(read(t, dir, profileFile))
	must(t, err)
	return earned(t, m.App)
}

func readReplays(t *testing.T, dir string) reading {
	names, err := fs.Glob(os.DirFS(dir), "*"+replay.Extension)
	must(t, err)
	got := reading{}
	for _, name := range names {
		file, err := replay.Read(bytes.NewReader(read(t, dir, name)))
		must(t, err)
		playback, err := replay.Load(assets.Rulebook(), file)
		must(t, err)
		must(t, playback.Seek(playback.Len()))
		header := record.Header{Mode: file.Mode, Rules: file.Rules, Setup: file.Setup, Bot: file.Bot}
		got[name] = reading{"header": header, "choices": playback.Len(), "result": playback.Run().Result()}
	}
	return got
}
