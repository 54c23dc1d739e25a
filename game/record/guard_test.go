package record_test

import (
	"encoding/json"
	"errors"
	"testing"

	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/record"
)

func TestAGuardStopsAReplayBetweenChoices(t *testing.T) {
	run := record.Record{Run: &record.Run{
		Header:  record.Header{Mode: dungeon.ID, Rules: 1, Setup: mode.Setup{Kind: mode.Practice, Seed: "A"}},
		Actions: []json.RawMessage{[]byte(`{"do":"place","demon":1}`), []byte(`{"do":"abandon"}`)},
	}}
	stopped := errors.New("stopped")
	for allowed, want := range []error{stopped, stopped, nil} {
		left := allowed
		_, err := record.NewRulebook().Guarded(func() error {
			if left--; left < 0 {
				return stopped
			}
			return nil
		}).Replay(run)
		if !errors.Is(err, want) {
			t.Errorf("with %d choices allowed: %v, want %v", allowed, err, want)
		}
	}
}
