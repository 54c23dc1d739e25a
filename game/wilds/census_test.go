package wilds

import "testing"

func TestTheShortcutsOfACrowdedWorldStayTrue(t *testing.T) {
	w, tick := crowd(t)
	for n := range 300 {
		away, _ := w.Leave(w.heroes[n%len(w.heroes)].Name)
		tick()
		_, err := w.Resume(away)
		must(t, err)

		var want census
		for _, h := range w.heroes {
			*want.at(h.At)++
		}
		if want != *w.census {
			t.Fatalf("the census is wrong at tick %d", w.now)
		}
		for _, s := range w.sites {
			if due := w.dueAt(s); s.due > due {
				t.Fatalf("%v is due at %d, and would be looked at only at %d", s.At, due, s.due)
			}
		}
	}
}
