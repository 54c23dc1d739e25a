package simulation_test

import (
	"errors"
	"testing"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

func TestPastItsShareOfReplayTimeTheGameWaitsAsToldAndThenSyncs(t *testing.T) {
	const refill = 128 * time.Second // any upload uses up the one millisecond
	share := limits.Rate{Burst: 1, PerSecond: 1 / refill.Seconds()}
	m := newWorldWith(t, servertest.Options{Limits: limits.Policy{ReplayMillis: share}}).registered()
	m.play(playing.NewRun{})
	m.play(playing.NewRun{})
	status := m.online.Status()
	want(t, "the fault", api.CodeOf(status.Fault), api.CodeRateLimited)
	want(t, "synced and unsent", [2]int{status.Synced, status.Unsent}, [2]int{1, 1})
	want(t, "pause", m.timers[0].delay, refill)

	m.clock.Advance(refill)
	m.wait()
	m.must(m.online.Status().Fault)
	want(t, "synced", m.online.Status().Synced, 2)
}

func TestWhatABusyServerPutOffIsOfferedAgainUnasked(t *testing.T) {
	db := testenv.SQLite(t)
	m := newWorldWith(t, servertest.Options{DB: db, ReplayTime: -time.Second}).registered()
	m.play(playing.NewRun{})
	want(t, "the reason", m.online.Status().Holds[0].Reason, api.ReasonBusy)

	m.network.server = servertest.Start(t, servertest.Options{DB: db, Now: m.clock.Now})
	m.wait()
	want(t, "synced", m.online.Status().Synced, 1)
	want(t, "timers once all is well", len(m.timers), 0)
}

func TestAFullAccountRefusesRecordsAndStillGivesBackItsOwn(t *testing.T) {
	db := testenv.SQLite(t)
	w := newWorldWith(t, servertest.Options{DB: db})
	m := w.registered()
	runs := m.shortRuns(3)
	w.storeAsIfFull(db, runs[0], len(runs[1].Body))
	m.plant(runs[1:]...)

	status := m.online.Status()
	m.must(status.Fault)
	want(t, "synced and refused", [2]int{status.Synced, status.Refused}, [2]int{2, 1})
	want(t, "the reason", status.Holds[0].Reason, api.ReasonTooLarge)
	want(t, "timers", len(m.timers), 0)
	want(t, "records in the save", len(m.records()), 3)
	want(t, "records on a new machine", len(w.loggedIn().records()), 2)
}

// storeAsIfFull gives the player's account a record that is counted as leaving it only some bytes of room.
func (w *world) storeAsIfFull(location string, r storage.SavedRecord, room int) {
	db, err := store.Open(w.Context(), location)
	w.must(err)
	account, err := db.AccountNamed(w.Context(), player)
	w.must(err)
	posting := store.Additions{Records: []store.StoredRecord{{Entry: *r.Entry, Body: store.Compress(r.Body)}}}
	posting.Ledger.Digest.Add(r.ID)
	posting.Ledger.Bytes = api.MaxAccountBytes - int64(room)
	w.must(errors.Join(db.AddRecords(w.Context(), account.ID, store.Lookups{}, func(store.Snapshot) store.Additions { return posting }), db.Close()))
}

func TestARecordThatCannotFitIsNeverSentAndHoldsNothingElseUp(t *testing.T) {
	m := newWorld(t).registered()
	huge := make([]byte, api.MaxBatchBytes+1)
	m.plant(append(m.shortRuns(1), storage.SavedRecord{ID: record.IDOf(huge), Body: huge})...)
	status := m.online.Status()
	want(t, "synced and refused", [2]int{status.Synced, status.Refused}, [2]int{1, 1})
	want(t, "whether it crossed the network", m.network.bytes > api.MaxBatchBytes, false)
}
