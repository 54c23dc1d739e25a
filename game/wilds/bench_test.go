package wilds

import (
	"fmt"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/wilds/land"
)

// BenchmarkView reads all that a map of 41×25 shows.
func BenchmarkView(b *testing.B) {
	w, err := RestoreWorld("VIEW", Settings{}, 0, nil)
	must(b, err)
	for b.Loop() {
		for p := range (land.Pos{X: 1_000_000}).Around(20, 12).Tiles {
			w.Land().Biome(p)
			w.Land().Landmark(p)
			w.MonsterAt(p)
			w.CorpsesAt(p)
		}
	}
}

// crowd returns a shared world of 200 heroes, and a tick of it in which they all act.
func crowd(tb testing.TB) (w *World, tick func()) {
	w, err := RestoreWorld("CROWD", Settings{Shared: true}, 0, nil)
	must(tb, err)
	for n := range 200 {
		must(tb, w.Join(Name(fmt.Sprint("hero", n))))
	}
	d, directions := dice.New("CROWD", "steps"), land.Directions()
	return w, func() {
		for _, h := range w.Heroes() {
			for _, c := range []Choice{
				Step(dice.OneOf(d, directions[:])), {Do: DoAttack}, {Do: DoFlee}, {Do: DoDecline}, {Do: DoRebirth},
				{Do: DoPoints, Points: Scores{STR: 4}}, {Do: DoClass, Class: Brute},
			} {
				if _, err := w.Act(h.Name, c); err == nil {
					break
				}
			}
			if p, _ := h.Prompt(); p.Kind == ReplaceBane {
				_, err := w.Act(h.Name, Choice{Do: DoReplace, Trait: h.Banes[0].ID})
				must(tb, err)
			}
		}
		w.Tick()
		w.TakeChanges()
	}
}

func BenchmarkCrowd(b *testing.B) {
	_, tick := crowd(b)
	for b.Loop() {
		tick()
	}
}
