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
		t.Run(v.ID, func(t *testing.T) {
			script := battle.NewScript(v.Rolls)
			got := mustMatchOracle(t, v.Setup, func() battle.Roller {
				script.Rewind()
				return script
			})
			if got != v.Want || script.Err() != nil {
				t.Errorf("got %+v (%v), want %+v", got, script.Err(), v.Want)
			}
		})
	}
}

func TestFightAllocatesNothing(t *testing.T) {
	for _, v := range mustReadVectors(t, "battles", "floors") {
		engine, script := battle.NewEngine(v.Pacts), battle.NewScript(v.Rolls)
		allocations := testing.AllocsPerRun(3, func() {
			script.Rewind()
			engine.Fight(v.Team, v.Enemies, script)
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations", v.ID, allocations)
		}
	}
}

// BenchmarkFloors times one battle. It takes the 200 in rotation, because a
// processor learns the branches of a single battle by heart.
func BenchmarkFloors(b *testing.B) {
	vectors := mustReadVectors(b, "floors")
	engines, scripts := make([]*battle.Engine, len(vectors)), make([]*battle.Script, len(vectors))
	for i, v := range vectors {
		engines[i], scripts[i] = battle.NewEngine(v.Pacts), battle.NewScript(v.Rolls)
	}
	run := func(name string, fight func(*vector, *battle.Engine, battle.Roller)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i = (i + 1) % len(vectors) {
				scripts[i].Rewind()
				fight(&vectors[i], engines[i], scripts[i])
			}
		})
	}
	run("Oracle", func(v *vector, _ *battle.Engine, r battle.Roller) { newOracle(v.Setup, r).fight(func(int) {}) })
	run("Fight", func(v *vector, e *battle.Engine, r battle.Roller) { e.Fight(v.Team, v.Enemies, r) })
	run("NewEngine", func(v *vector, _ *battle.Engine, _ battle.Roller) { battle.NewEngine(v.Pacts) })
	run("Record", func(v *vector, e *battle.Engine, r battle.Roller) { e.Record(v.Team, v.Enemies, r) })
}
