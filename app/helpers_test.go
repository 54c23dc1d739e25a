package app_test

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/storage"
	"emberdeep/sync/client"
)

// machine is a game on a real save, with a clock that the test sets.
type machine struct {
	*app.App
	t     *testing.T
	dir   string
	clock time.Time
	nonce func() string // random if nil

	transport http.RoundTripper
	loop
}

func newMachine(t *testing.T) *machine {
	m := &machine{t: t, dir: t.TempDir(), clock: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)}
	m.open()
	t.Cleanup(func() { must(t, m.Close()) })
	return m
}

func (m *machine) open() {
	var err error
	m.App, err = app.Open(app.Config{Dir: m.dir, Now: func() time.Time { return m.clock }, Nonce: m.nonce, Network: client.Options{Transport: m.transport}})
	must(m.t, err)
}

func (m *machine) reopen() {
	must(m.t, m.Close())
	m.open()
}

func (m *machine) start(request playing.NewRun) *playing.Play {
	m.t.Helper()
	request.Mode = dungeon.ID
	play, err := m.Start(request)
	must(m.t, err)
	return play
}

func (m *machine) playing() *playing.Play {
	m.t.Helper()
	play, open := m.Playing(dungeon.ID)
	if !open {
		m.t.Fatal("no run is open")
	}
	return play
}

// playUntil has a bot play the open run until it is over or stop says so.
func (m *machine) playUntil(botName string, stop func(*dungeon.Run) bool) *playing.Play {
	m.t.Helper()
	play := m.playing()
	maker, err := dungeonbot.All().Find(botName)
	must(m.t, err)
	for player := maker.New(play.Header().Seed); !play.Run().Result().Over() && !stop(play.Run().(*dungeon.Run)); {
		_, err := play.Choose(player.Choose(play.Run().View(), play.Loadout()))
		must(m.t, err)
	}
	return play
}

func (m *machine) finish() profile.Entry {
	m.t.Helper()
	entry, _ := m.playUntil("simple", func(*dungeon.Run) bool { return false }).Finished()
	return entry
}

// extractAfter clears floors of the open run, which must be winnable, and leaves.
func (m *machine) extractAfter(floors int) profile.Entry {
	m.t.Helper()
	play := m.playUntil("searching", func(r *dungeon.Run) bool { return r.Cleared() == floors && r.Phase() == dungeon.Preparing })
	_, err := play.Choose(dungeon.Choice{Do: dungeon.DoExtract})
	must(m.t, err)
	entry, _ := play.Finished()
	return entry
}

// grow plays until the profile can afford any rite of the camp at common.
func (m *machine) grow() {
	for m.Profile().Level() < 2 || m.Profile().Souls() < 60 {
		m.start(playing.NewRun{})
		m.finish()
	}
}

func (m *machine) exec(statement string) {
	m.t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(m.dir, storage.FileName)+"?_pragma=busy_timeout(5000)")
	must(m.t, err)
	_, err = db.Exec(statement)
	must(m.t, errors.Join(err, db.Close()))
}

func (m *machine) mustPassCheck() {
	m.t.Helper()
	if audit, err := m.Saves.Check(); err != nil || len(audit.Faults) > 0 || audit.Unread > 0 {
		m.t.Fatalf("the check gives %+v (%v)", audit, err)
	}
}

// standing is all that the player would miss.
func (m *machine) standing() string {
	p := m.Profile()
	text := fmt.Sprint(p.XP(), p.Souls(), p.BestFloor(), p.Beaten(), len(m.Runs()))
	for _, owned := range p.Demons() {
		text += " " + string(owned.Record)
	}
	if play, open := m.Playing(dungeon.ID); open {
		text += snapshotOf(m.t, play.Run())
	}
	return text
}

// startAndReach starts standard runs until one is at the given phase after some floors.
func (m *machine) startAndReach(floors int, phase dungeon.Phase) *playing.Play {
	m.t.Helper()
	for {
		m.start(playing.NewRun{})
		play := m.playUntil("greedy", func(r *dungeon.Run) bool { return r.Cleared() == floors && r.Phase() == phase })
		if _, over := play.Finished(); !over {
			return play
		}
	}
}

func snapshotOf(t *testing.T, run mode.Run) string {
	t.Helper()
	snapshot, err := run.Snapshot()
	must(t, err)
	return string(snapshot)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustMention(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want a refusal with %q", err, words)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
