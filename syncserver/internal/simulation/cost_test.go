package simulation_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/sync/api"
)

// shortRuns returns runs that were abandoned at once.
func (m *machine) shortRuns(n int) (records []storage.SavedRecord) {
	rules, err := m.game.Rules().Latest(dungeon.ID)
	m.must(err)
	for range n {
		nonce := m.nonce()
		replayed, err := m.game.Rules().Replay(record.Record{Run: &record.FinishedRun{
			Header:  record.Header{Mode: dungeon.ID, Rules: rules.Info().Version, Nonce: nonce, Setup: mode.Setup{Kind: mode.Standard, Seed: dice.Hashed(nonce)}},
			Actions: []json.RawMessage{[]byte(`{"do":"abandon"}`)},
		}})
		m.must(err)
		records = append(records, storage.SavedRecord{ID: replayed.Entry.ID, Body: replayed.Body, Entry: &replayed.Entry})
	}
	return records
}

func (w *world) syncedWith(records int) *machine {
	m := w.newMachine()
	m.plant(m.shortRuns(records)...)
	m.must(m.logIn(online.Login{Username: player, Register: true}))
	want(w, "synced", m.online.Status().Synced, records)
	return m
}

func TestManyBatchesGoBothWaysAndThenASyncIsOneSmallRequest(t *testing.T) {
	const records = 2*api.MaxBatchRecords + 1
	w := newWorld(t)
	w.syncedWith(records)
	m := w.loggedIn()
	want(t, "runs downloaded", m.game.Profile().Runs(), records)

	m.network.requests, m.network.bytes = 0, 0
	m.must(m.sync().Fault)
	want(t, "requests", m.network.requests, 1)
	want(t, "under 300 bytes", m.network.bytes < 300, true)
}

// A save that got its records by download has them in the order of their IDs.
func TestADownloadedSaveRestoresAWipedServerInOneRound(t *testing.T) {
	w := newWorld(t)
	first := w.syncedWith(api.MaxBatchRecords)
	for steps := 0; steps < 20; {
		first.play(playing.NewRun{})
		for _, owned := range first.game.Profile().Demons() {
			if trained, err := first.game.Train(owned.Kind, 10); err == nil {
				steps += trained.After.Steps - trained.Before.Steps
			}
		}
		first.settle()
	}
	m := w.loggedIn()
	w.server.Wipe()
	m.sync()
	offered := 0
	m.network.proxy = func(_ http.ResponseWriter, body []byte) bool {
		var batch api.Batch
		_ = json.Unmarshal(body, &batch) // other requests have no records
		offered += len(batch.Records)
		return false
	}
	m.must(m.logIn(online.Login{Username: player, Register: true}))
	want(t, "on the server", len(m.export().Records), len(first.records()))
	want(t, "offered", offered, len(first.records()))
}

func BenchmarkSyncWithNothingNew(b *testing.B) {
	for _, records := range []int{100, 10_000} {
		b.Run(fmt.Sprint(records, " records"), func(b *testing.B) {
			m := newWorld(b).syncedWith(records)
			m.network.bytes = 0
			for b.Loop() {
				m.must(m.sync().Fault)
			}
			b.ReportMetric(float64(m.network.bytes)/float64(b.N), "body-B/op")
		})
	}
}
