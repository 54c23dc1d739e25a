package wilds

import (
	"encoding/json"
	"reflect"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// near holds a seeded sample to within three and a half standard deviations of a percentage.
func near(t *testing.T, what string, hits, tries, percent int) {
	t.Helper()
	off, variance := int64(100*hits-percent*tries), int64(tries)*int64(percent*(100-percent))
	if tries == 0 || 4*off*off > 49*variance {
		t.Errorf("%s: %d of %d, want about %d%%", what, hits, tries, percent)
	}
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	must(t, err)
	return string(text)
}

func all[E Event](events []Event) (found []E) {
	for _, e := range events {
		if e, is := e.(E); is {
			found = append(found, e)
		}
	}
	return found
}

func only[E Event](t *testing.T, events []Event) E {
	t.Helper()
	found := all[E](events)
	if len(found) != 1 {
		t.Fatalf("want one %T in %+v", *new(E), events)
	}
	return found[0]
}

// stage is a world whose heroes, Brutes with +4 STR, a test may rearrange.
type stage struct {
	*World
	t *testing.T
}

// newStage is a world under version 1, which has the rules that all versions share and no others.
func newStage(t *testing.T, shared bool) stage {
	return stage{editions[0].newWorld("STAGE", Settings{Shared: shared}), t}
}

func alone(t *testing.T) (stage, *Hero) {
	s := newStage(t, false)
	return s, s.born("Ada")
}

func (s stage) born(name Name) *Hero {
	must(s.t, s.Join(name))
	h := s.Hero(name)
	s.act(h, Choice{Do: DoClass, Class: Brute})
	s.act(h, Choice{Do: DoPoints, Points: Scores{STR: 4}})
	return h
}

func (s stage) act(h *Hero, c Choice) []Event {
	s.t.Helper()
	events, err := s.Act(h.Name, c)
	must(s.t, err)
	return events
}

func (s stage) do(h *Hero, verb mode.Verb) []Event {
	s.t.Helper()
	return s.act(h, Choice{Do: verb})
}

func (s stage) refuses(h *Hero, c Choice) {
	s.t.Helper()
	if _, err := s.Act(h.Name, c); err == nil {
		s.t.Fatalf("%+v was accepted", c)
	}
}

func (s stage) wait(ticks Ticks) (events []Event) {
	for range ticks {
		events = append(events, s.Tick()...)
	}
	return events
}

// nearest returns a tile with no lair, beyond the safe ones.
func (s stage) nearest(biome land.Biome, landmark land.Landmark) land.Pos {
	for reach := 8; ; reach *= 2 {
		for p := range (land.Pos{}).Around(reach, reach).Tiles {
			_, occupied := s.MonsterAt(p)
			if s.land.Biome(p) == biome && s.land.Landmark(p) == landmark && p.Distance() > land.SafeRadius && (!occupied || landmark == land.Barrow) {
				return p
			}
		}
	}
}

const endless = 1 << 28

func monster(id SpeciesID, level, hp int) Monster { return Monster{Species: id, Level: level, HP: hp} }

func tough(heroes ...*Hero) {
	for _, h := range heroes {
		h.HP, h.MaxHP = endless, endless
	}
}

func (s stage) fight(h *Hero, m Monster) []Event {
	s.engage(h, m, false)
	return s.takeEvents()
}

// kill has everyone on a hero's tile beat a monster, at no cost, and forgets the traits that came of it.
func (s stage) kill(h *Hero, m Monster) []Event {
	m.HP = 1
	tough(s.HeroesAt(h.At)...)
	events := s.fight(h, m)
	for f := s.FightOf(h); f != nil; f = s.FightOf(h) {
		attacker := s.Hero(f.Whose())
		attacker.Sanity = attacker.MaxSanity() / 2
		events = append(events, s.do(attacker, DoAttack)...)
	}
	for _, each := range s.HeroesAt(h.At) {
		each.Boons, each.Banes, each.Prompts = nil, nil, nil
	}
	return events
}

var rareHare = Monster{Species: "gaunt-hare", Level: 1, Rare: true}
