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
	"emberdeep/assets"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/game/trivia"
	"emberdeep/game/wilds"
	"emberdeep/storage"
	"emberdeep/sync/api"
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
)

var (
	fixtureDay   = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)
	fixtureLogin = online.Login{Username: "fixture", Password: "a password for tests"}
	// The window's preferences.
	fixturePreferences = []saves.Preference[json.RawMessage]{"settings", "dungeon.lesson", "trivia.plan"}
	fixtureBoards      = []online.BoardName{
		{Sort: online.ByFloor}, {Sort: online.BySouls}, {Mode: dungeon.ID, Rules: 1}, {Mode: trivia.ID, Rules: 1}, {Mode: wilds.ID, Rules: 1},
		{Mode: dungeon.ID, Day: dice.Daily(fixtureDay)}, {World: wilds.TopBoard}, {World: wilds.RecentBoard},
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
	got := reading{"earned": earned(t, m.App), "packs": packsOf(t, m.App)}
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
	config := app.Config{Dir: filepath.Join(dir, dataFolder)}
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

func readServer(t *testing.T, dir, database string) reading {
	server := fixtureServer(t, database)
	m := connectedMachine(t, t.TempDir(), server)
	client := m.attach()
	m.logIn(client, fixtureLogin)
	got := reading{"earned": earned(t, m.App)}

	client.Export(func(text json.RawMessage, err error) {
		var account api.Export
		must(t, errors.Join(err, json.Unmarshal(text, &account)))
		got["account_records"], account.Records = len(account.Records), nil // the sync has brought them
		got["account"] = account
	})
	got["boards"] = m.fetchBoards(client)

	// The server remembers what the daily has paid, so it does not pay in full again.
	botPlays(t, m.start(playing.NewRun{Kind: mode.Daily}), "simple", 1000)
	m.settle()
	want(t, "the server's XP", m.fetchBoards(client)[0].Players.Me.XP, m.Profile().XP())

	// It also remembers whose each run is, even one that comes again with another time of ending.
	other := connectedMachine(t, t.TempDir(), server)
	firstRun := strings.Split(unzipped(t, read(t, dir, profileFile)), "\n")[1]
	other.plant([]byte(strings.Replace(firstRun, `"ended":1`, `"ended":2`, 1)))
	other.open()
	other.logIn(other.attach(), online.Login{Username: "other", Password: fixtureLogin.Password, Register: true})
	want(t, "another's runs refused", other.Online.Status().Refused, 1)

	got["keepsakes"] = server.PortalData(fixtureLogin.Username)
	return got
}

func (m *machine) fetchBoards(client *online.Client) (boards []online.Ranking) {
	for _, name := range fixtureBoards {
		client.FetchRanking(name, func(ranking online.Ranking, err error) {
			must(m.t, err)
			boards = append(boards, ranking)
		})
	}
	m.settle()
	return boards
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
