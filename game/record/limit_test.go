package record_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/record"
)

func TestAGuardStopsAReplayBetweenChoices(t *testing.T) {
	run := record.Record{Run: &record.FinishedRun{
		Header:  record.Header{Mode: dungeon.ID, Rules: 1, Setup: mode.Setup{Kind: mode.Practice, Seed: "A"}},
		Actions: []json.RawMessage{[]byte(`{"do":"place","demon":1}`), []byte(`{"do":"abandon"}`)},
	}}
	stopped := errors.New("stopped")
	for allowed, want := range []error{stopped, stopped, nil} {
		left := allowed
		_, err := record.NewRulebook(dungeon.Versions()...).Guarded(func() error {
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

func TestOnlyAListPastTheLimitIsTooLong(t *testing.T) {
	list := func(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"at the limit":       {`{"run":{"actions":` + list(`{"a":1,"b":2}`, record.MaxChoices) + `,"ended":0}}`, nil},
		"one more":           {`{"run":{"actions":` + list(`{}`, record.MaxChoices+1) + `}}`, record.ErrTooLong},
		"nested deep":        {strings.Repeat("[", 40) + list(`[0]`, record.MaxChoices+1), record.ErrTooLong},
		"commas in a string": {`["\"` + strings.Repeat(",", record.MaxChoices) + `"]`, nil},
		"closed too often":   {`]]],`, nil},
	} {
		if err := record.PlayLimit.Check([]byte(c.text)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
