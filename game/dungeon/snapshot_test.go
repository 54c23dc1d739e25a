package dungeon_test

import (
	"strings"
	"testing"

	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

func TestADamagedSnapshotIsRefused(t *testing.T) {
	for reason, spoil := range map[string]func(*dungeon.Run){
		"no floor":       func(r *dungeon.Run) { r.Floor = 0 },
		"no known kind":  func(r *dungeon.Run) { r.Roster[0].Type = 99 },
		"slot must be":   func(r *dungeon.Run) { r.Roster[0].Slot = 9 },
		"at least one":   func(r *dungeon.Run) { r.Foes = nil },
		"no pact called": func(r *dungeon.Run) { r.Offer = []pact.ID{"luck"} },
	} {
		run := dungeon.New(mode.Standard, "TEST")
		spoil(run)
		snapshot, err := run.Snapshot()
		if err == nil {
			_, err = dungeon.Versions()[0].Restore(snapshot)
		}
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want a refusal with %q", err, reason)
		}
	}
}
