package simulation_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/sync/api"
)

func TestNoConnectionIsMadeUntilThePlayerAsks(t *testing.T) {
	m := newWorld(t).newMachine()
	m.play(playing.NewRun{})
	m.restart()
	m.sync()
	want(t, "requests with no server", m.network.requests, 0)

	m.must(m.logIn(online.Login{Username: player, Register: true}))
	m.must(m.await(m.online.LogOut))
	m.network.requests = 0
	m.play(playing.NewRun{})
	m.restart()
	want(t, "requests after logging out", m.network.requests, 0)
}

func TestARunSyncsByItselfAndPracticeStaysHome(t *testing.T) {
	w := newWorld(t)
	m := w.registered()
	m.restart()
	m.play(playing.NewRun{Kind: mode.Practice})
	run := m.play(playing.NewRun{})
	want(t, "backlog", fmt.Sprint(m.online.Status().Backlog), "{1 0 0 0 []}")
	want(t, "the other machine's records", fmt.Sprint(w.loggedIn().records()), fmt.Sprint([]mode.RecordID{run.ID}))
}

// files describes the data folder closely enough to show any write.
// writes stands for the save's log, which every write changes. A backup in the background may change the main file.
func (m *machine) writes() mode.RecordID {
	content, err := os.ReadFile(filepath.Join(m.dir, storage.FileName+"-wal"))
	m.must(err)
	return record.IDOf(content)
}

func TestOfflineItBacksOffQuietlyAndSyncsWhenTheNetworkReturns(t *testing.T) {
	m := newWorld(t).registered()
	m.network.down = true
	m.play(playing.NewRun{})
	want(t, "offline", m.online.Status().Offline(), true)
	want(t, "unsent", m.online.Status().Unsent, 1)

	changes, writes := 0, m.writes()
	m.online.OnStatus = func() { changes++ }
	var pauses []time.Duration
	for range 7 {
		pauses = append(pauses, m.timers[0].delay)
		m.wait()
	}
	want(t, "pauses", fmt.Sprint(pauses), "[5s 10s 20s 40s 1m20s 2m0s 2m0s]")
	want(t, "changes to show", changes, 0)
	want(t, "the save", m.writes(), writes)

	m.network.down = false
	m.wait()
	want(t, "synced", m.online.Status().Synced, 1)
	want(t, "timers once all is well", len(m.timers), 0)
}

func TestALongRetryAfterIsHonouredEvenIfARunEnds(t *testing.T) {
	m := newWorld(t).registered()
	m.network.requests = 0
	m.network.proxy = func(w http.ResponseWriter, _ []byte) bool {
		w.Header().Set("Retry-After", "600")
		w.WriteHeader(http.StatusTooManyRequests)
		return true
	}
	m.play(playing.NewRun{})
	m.play(playing.NewRun{})
	want(t, "requests", m.network.requests, 1)
	want(t, "unsent", m.online.Status().Unsent, 2)
	want(t, "pause", m.timers[0].delay, 10*time.Minute)

	m.network.proxy = nil
	m.wait()
	want(t, "synced", m.online.Status().Synced, 2)
}

func TestRefusalsAreExplainedRememberedAndHoldNothingElseUp(t *testing.T) {
	m := newWorld(t).registered()
	m.play(playing.NewRun{Bot: "simple", Kind: mode.Daily})
	m.playDailyIn(48 * time.Hour)
	m.play(playing.NewRun{Kind: mode.Daily})
	xp := m.game.Profile().XP()

	m.network.down = true
	m.restart()
	status := m.online.Status()
	want(t, "synced, waiting, refused", [3]int{status.Synced, status.Later, status.Refused}, [3]int{1, 1, 1})
	want(t, "reasons", [2]api.Reason{status.Holds[0].Reason, status.Holds[1].Reason}, [2]api.Reason{api.ReasonBot, api.ReasonFutureDaily})
	want(t, "XP", m.game.Profile().XP(), xp)

	m.network.down = false
	m.wait()
	writes := m.writes()
	m.sync()
	want(t, "the save, after the same verdicts", m.writes(), writes)
	m.clock.Advance(48 * time.Hour)
	want(t, "synced once its day has come", m.sync().Synced, 2)
}

// playDailyIn plays a daily by a clock that is ahead of the server's.
func (m *machine) playDailyIn(ahead time.Duration) {
	m.clock.Advance(ahead)
	m.playSome(playing.NewRun{Kind: mode.Daily}, "simple", toTheEnd)
	m.clock.Advance(-ahead)
	m.settle()
}

func TestABatchTooLargeForAProxyIsSplit(t *testing.T) {
	m := newWorld(t).newMachine()
	m.plant(m.shortRuns(40)...)
	m.play(playing.NewRun{})
	m.network.proxy = func(w http.ResponseWriter, body []byte) bool {
		tooLarge := len(body) > 400 && strings.Contains(string(body), "records")
		if tooLarge {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
		}
		return tooLarge
	}
	m.must(m.logIn(online.Login{Username: player, Register: true}))
	status := m.online.Status()
	want(t, "synced and refused", [2]int{status.Synced, status.Refused}, [2]int{40, 1})

	m.network.proxy = nil
	want(t, "refused, unasked", m.sync().Refused, 1)
	m.online.RetryRefused()
	m.settle()
	want(t, "synced, on insisting", m.online.Status().Synced, 41)
}

func TestRecordsFromALaterVersionAreKeptSentOnAndCountedOnceTheyCanBeRead(t *testing.T) {
	w := newWorld(t)
	elsewhere := w.newMachine()
	run := elsewhere.play(playing.NewRun{})
	save, err := storage.OpenReader(elsewhere.dir)
	w.must(err)
	readable, err := save.Record(run.ID)
	w.must(errors.Join(err, save.Close()))
	future := []byte(`{"run":{"mode":"dungeon","rules":999}}`)

	m := w.registered()
	m.plant(storage.SavedRecord{ID: run.ID, Body: readable.Body}, storage.SavedRecord{ID: record.IDOf(future), Body: future})
	status := m.online.Status()
	want(t, "runs", m.game.Profile().Runs(), 1)
	want(t, "XP", m.game.Profile().XP(), run.Payout.XP)
	want(t, "unread", status.Unread, 1)
	want(t, "the server's answer", status.Holds[0].Reason, api.ReasonUnknownRules)
}

func TestADamagedRecordHoldsNothingElseUp(t *testing.T) {
	m := newWorld(t).registered()
	runs := m.shortRuns(3)
	runs[1].Body = []byte("not what it was")
	m.plant(runs...)
	status := m.online.Status()
	m.must(status.Fault)
	want(t, "synced", status.Synced, 2)
	want(t, "it says why", strings.Contains(status.Holds[0].Message, "is damaged"), true)
}
