package simulation_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"emberdeep/app"
	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/syncserver/servertest"
)

const (
	address  = "https://sync.test" // only ever reached through a [network]
	password = "a long password"
)

func TestMain(m *testing.M) {
	keyring.MockInitWithError(errors.New("no keyring")) // so a copied folder takes its token along
	os.Exit(m.Run())
}

// world is a server, a clock, and a source of nonces.
type world struct {
	testing.TB
	server *servertest.Server
	clock  *servertest.Clock
	name   string
	nonces int
}

func newWorld(t testing.TB) *world { return newWorldWith(t, servertest.Options{}) }

func newWorldWith(t testing.TB, o servertest.Options) *world {
	w := &world{TB: t, name: t.Name(), clock: servertest.NewClock(time.Date(2026, time.March, 14, 9, 0, 0, 0, time.UTC))}
	o.Now = w.clock.Now
	w.server = servertest.Start(t, o)
	return w
}

func (w *world) nonce() string {
	w.nonces++
	return fmt.Sprint(w.name, " ", w.nonces)
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// loop does work at once, and hands back results and wakes timers only when told to.
type loop struct {
	results chan func()
	timers  []timer
}

type timer struct {
	delay time.Duration
	wake  func()
}

func (l *loop) Go(work func() func()) { l.Post(work()) }
func (l *loop) Post(callback func())  { l.results <- callback }
func (l *loop) After(delay time.Duration, wake func()) {
	l.timers = append(l.timers, timer{delay, wake})
}

func (l *loop) settle() {
	for len(l.results) > 0 {
		(<-l.results)()
	}
}

// wait lets every timer that is set go off.
func (l *loop) wait() {
	timers := l.timers
	l.timers = nil
	for _, t := range timers {
		t.wake()
	}
	l.settle()
}

// machine is one copy of the game.
type machine struct {
	*world
	*loop
	dir     string
	network *network
	game    *app.App
	online  *online.Client
}

func (w *world) newMachine() *machine { return w.machineAt(w.TempDir()) }

func (w *world) machineAt(dir string) *machine {
	m := &machine{world: w, dir: dir, network: &network{server: w.server}}
	m.start()
	w.Cleanup(m.quit)
	return m
}

func (m *machine) start() {
	var err error
	m.game, err = app.Open(app.Config{Dir: m.dir, Now: m.clock.Now, Nonce: m.nonce, Network: client.Options{Transport: m.network, FirstWait: time.Microsecond}})
	m.must(err)
	m.loop = &loop{results: make(chan func(), 64)}
	m.online = m.game.GoOnline(m.loop)
	m.settle()
}

func (m *machine) quit() { m.must(m.game.Close()) }

func (m *machine) restart() {
	m.quit()
	m.start()
}

// copyOfFolder quits, copies the data folder, and starts again.
func (m *machine) copyOfFolder() string {
	m.quit()
	defer m.start()
	return m.copyOf(m.dir)
}

func (w *world) copyOf(dir string) string {
	twin := w.TempDir()
	w.must(os.CopyFS(twin, os.DirFS(dir)))
	return twin
}

// await returns what a call of [online.Client] calls back with.
func (m *machine) await(call func(done func(error))) error {
	result := errors.New("it never called back")
	call(func(err error) { result = err })
	m.settle()
	return result
}

func (m *machine) logIn(login online.Login) error {
	if m.online.Server() == "" {
		if err := m.await(func(done func(error)) { m.online.Connect(address, done) }); err != nil {
			return err
		}
	}
	login.Password = password
	return m.await(func(done func(error)) { m.online.LogIn(login, done) })
}

func (w *world) registered() *machine {
	m := w.newMachine()
	w.must(m.logIn(online.Login{Username: player, Register: true}))
	return m
}

func (w *world) loggedIn() *machine {
	m := w.newMachine()
	w.must(m.logIn(online.Login{Username: player}))
	return m
}

func (m *machine) sync() online.SyncStatus {
	m.online.Sync()
	m.settle()
	return m.online.Status()
}

// playSome makes up to most choices in the open Dungeon run, or in a new one.
func (m *machine) playSome(request playing.NewRun, botName string, most int) (entry profile.Entry, over bool) {
	request.Mode = dungeon.ID
	play, open := m.game.Playing(dungeon.ID)
	maker, err := dungeonbot.All().Find(botName)
	m.must(err)
	if !open {
		play, err = m.game.Start(request)
		m.must(err)
	}
	player := maker.New(play.Header().Seed)
	for ; most > 0 && !play.Run().Result().Over(); most-- {
		_, err := play.Choose(player.Choose(play.Run().View(), play.Loadout()))
		m.must(err)
	}
	return play.Finished()
}

const toTheEnd = 1 << 20

func (m *machine) play(request playing.NewRun) profile.Entry {
	entry, _ := m.playSome(request, "simple", toTheEnd)
	m.settle()
	return entry
}

func (m *machine) records() []mode.RecordID {
	save, err := storage.OpenReader(m.dir)
	m.must(err)
	ids, err := save.RecordIDs()
	m.must(errors.Join(err, save.Close()))
	return ids
}

// plant puts records in the save without an entry, as an older version would have kept them.
func (m *machine) plant(records ...storage.SavedRecord) {
	m.quit()
	defer m.start()
	save, err := storage.Open(m.dir)
	m.must(err)
	m.must(errors.Join(save.AddRecords(records...), save.Close()))
}

func (m *machine) export() (export api.Export) {
	m.must(m.await(func(done func(error)) {
		m.online.Export(func(text json.RawMessage, err error) { done(errors.Join(err, json.Unmarshal(text, &export))) })
	}))
	return export
}
