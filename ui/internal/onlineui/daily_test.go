package onlineui_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/descent"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/syncserver/servertest"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// line is a server behind a connection that can be cut.
type line struct {
	server *servertest.Server
	// down loses requests, and deaf only their answers.
	down, deaf atomic.Bool
}

func (l *line) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if l.deaf.Load() {
		l.server.ServeHTTP(httptest.NewRecorder(), r)
	}
	if l.down.Load() || l.deaf.Load() {
		panic(http.ErrAbortHandler)
	}
	l.server.ServeHTTP(w, r)
}

// signedIn returns a player at camp, and the address of their server.
func signedIn(t *testing.T) (*uitest.Driver, *line, string) {
	l := &line{server: servertest.Start(t, servertest.Options{DailySecret: "ash"})}
	listening := httptest.NewServer(l)
	t.Cleanup(listening.Close)
	d := open(t, listening.URL)
	register(d, "Ada")
	d.Await("back")
	return d, l, listening.URL
}

// draft fields two demons faster than the server answers.
func draft(d *uitest.Driver) {
	d.Drag(kit.Nth("demon", 1), kit.Nth("slot", 0))
	d.Drag(kit.Nth("demon", 2), kit.Nth("slot", 1))
	d.Await("arrange")
}

func fight(d *uitest.Driver) {
	if d.Await("fight"); d.Has("yes") {
		d.Await("yes")
	}
}

func TestARankedDailyWaitsOutADroppedConnectionAndReachesTheBoard(t *testing.T) {
	for name, cut := range map[string]func(*line) *atomic.Bool{
		"the request is lost": func(l *line) *atomic.Bool { return &l.down },
		"the answer is lost":  func(l *line) *atomic.Bool { return &l.deaf },
	} {
		t.Run(name, func(t *testing.T) {
			d, l, _ := signedIn(t)
			d.Await("daily", "daily:dungeon")
			d.Expect("Ranked")
			draft(d)

			cut(l).Store(true)
			fight(d)
			d.Expect("Waiting for the server", "cannot be reached")
			if screen := d.Screen().(interface{ Busy() bool }); screen.Busy() {
				t.Fatal("the battle is shown before the server has answered")
			}
			cut(l).Store(false)
			d.Wait(2 * time.Second)
			d.Loop.Finish()
			if screen := d.Screen().(interface{ Busy() bool }); !screen.Busy() || strings.Contains(d.Text(), "Waiting") {
				t.Fatalf("the battle has not begun: %q", d.Lines())
			}

			d.Restart()
			d.Await("daily")
			d.Expect("Under way: Floor 2")
			d.Await("daily:dungeon", "abandon", "yes")
			d.Expect("It is on the day's board")
			d.Await("camp", "daily")
			d.Expect("on the board, with 1 floor", "Play unranked")
			d.Await("close", "rankings", "daily:dungeon")
			d.Expect("Your rank: 1", "1 floor")
		})
	}
}

func TestASecondMachineIsBroughtToWhereTheAttemptStands(t *testing.T) {
	here, _, address := signedIn(t)
	here.Await("daily", "daily:dungeon")
	draft(here)

	there := open(t, address)
	there.Fill("name", "")
	enter(there, "Ada", password)
	there.Await("back", "daily", "daily:dungeon")
	fight(there)

	here.Await("abandon", "yes")
	here.Expect("A different choice has already been made")
	here.Click("ok")
	here.Expect("Floor 2")
}

func TestOfflineTheDailyIsLocalAndLeavesTheAttempt(t *testing.T) {
	d, l, _ := signedIn(t)
	l.down.Store(true)
	d.Await("daily")
	d.Expect("cannot be reached", "only on this machine's board")
	d.Await("daily:dungeon", "abandon", "yes", "camp")
	if runs := d.App.History(playing.Query{Mode: dungeon.ID, Kind: mode.Daily, Board: true}); len(runs) != 1 {
		t.Errorf("the local board has %d runs", len(runs))
	}

	l.down.Store(false)
	d.Await("daily")
	d.Expect("Not yet played", "Play ranked")
	d.Await("close", "rankings", "daily:dungeon")
	d.Expect("Nobody has a place here yet")
}

func TestTheDescentsRankedDailyShowsQuietChoicesAtOnceAndHasABoardForEachDepth(t *testing.T) {
	d, l, _ := signedIn(t)
	d.Await("daily", "daily:descent")
	l.down.Store(true)
	d.Await("take:0")
	d.Expect("Waiting for the server")
	l.down.Store(false)
	d.Wait(2 * time.Second)
	d.Loop.Finish()
	d.Await("take:1", "leave", "arrive", "door:0", "undo", "door:0", "arrange")
	fight(d)
	d.Await("skip", "continue")
	if d.Await("leave"); d.Has("yes") {
		d.Await("yes")
	}
	d.Await("abandon", "yes", "camp", "rankings", "daily:descent")
	d.Expect("Your rank: 1")
	if runs := d.App.History(playing.Query{Mode: descent.ID}); len(runs) != 1 || runs[0].Score == 0 {
		t.Errorf("the history has %+v", runs)
	}

	d.Begin(playing.NewRun{Mode: descent.ID})
	d.Await("abandon", "yes", "camp", "rankings", "best:descent")
	d.Expect("Your rank: 1")
	d.Await("depth", "depth:1")
	d.Expect("Nobody has a place here yet")
}
