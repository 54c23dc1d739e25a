package battle_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"emberdeep/game/battle"
)

// vector is a battle with the result that the original game gives.
type vector struct {
	battle.Setup
	ID    string        `json:"id"`
	Rolls []int64       `json:"rolls"`
	Want  battle.Result `json:"want"`
}

func mustReadVectors(tb testing.TB, names ...string) []vector {
	tb.Helper()
	var vectors []vector
	for _, name := range names {
		file, err := os.Open(filepath.Join("testdata", name+".jsonl"))
		if err != nil {
			tb.Fatal(err)
		}
		tb.Cleanup(func() { _ = file.Close() })
		for decoder := json.NewDecoder(file); decoder.More(); {
			var v vector
			if err := decoder.Decode(&v); err != nil {
				tb.Fatal(err)
			}
			vectors = append(vectors, v)
		}
	}
	return vectors
}

func TestVectorsMatchTheOriginalGame(t *testing.T) {
	vectors := mustReadVectors(t, "battles", "floors")
	if len(vectors) != 600 {
		t.Fatalf("read %d vectors, want 600", len(vectors))
	}
	for _, v := range vectors {
		if err := v.Validate(); err != nil {
			t.Fatalf("%s: %v", v.ID, err)
		}
		script := battle.NewScript(v.Rolls)
		if got := battle.NewEngine(v.Pacts).Fight(v.Team, v.Enemies, script); got != v.Want || script.Err() != nil {
			t.Errorf("%s: got %+v (%v), want %+v", v.ID, got, script.Err(), v.Want)
		}
	}
}
