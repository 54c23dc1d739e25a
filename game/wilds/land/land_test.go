package land_test

import (
	"fmt"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/wilds/land"
)

var origin land.Pos

func TestTheOriginHasAFireAndIsNeverWalledIn(t *testing.T) {
	for n := range 10_000 {
		m := land.New(dice.Hashed(fmt.Sprint(n)))
		if m.Landmark(origin) != land.Campfire {
			t.Fatalf("seed %d has no fire", n)
		}
		for _, d := range land.Directions() {
			for p := origin; p.Distance() <= 100; p = p.Step(d) {
				if !m.Biome(p).Passable() {
					t.Fatalf("seed %d is blocked at %v", n, p)
				}
			}
		}
	}
}

func TestBiomesFormRegionsNearAndFar(t *testing.T) {
	m := land.New("REGIONS")
	for _, centre := range []land.Pos{origin, {X: 1_000_000, Y: -1_000_000}, {X: -1_000_000, Y: 1_000_000}} {
		biomes, landmarks, tiles, alike := map[land.Biome]int{}, map[land.Landmark]int{}, 0, 0
		for p := range centre.Around(120, 120).Tiles {
			biome, landmark := m.Biome(p), m.Landmark(p)
			tiles++
			biomes[biome]++
			landmarks[landmark]++
			if m.Biome(p.Step(land.East)) == biome {
				alike++
			}
			if landmark != "" && !biome.Passable() || landmark == land.Campfire && !biome.Calm() {
				t.Fatalf("a %s stands on %s at %v", landmark, biome, p)
			}
		}
		for _, biome := range []land.Biome{land.Forest, land.Desert, land.Mountain} {
			if n := biomes[biome]; n < tiles/20 || n >= biomes[land.Plains] {
				t.Errorf("around %v: %v", centre, biomes)
			}
		}
		if 100*alike < 85*tiles || len(landmarks) != 1+4 {
			t.Errorf("around %v, %d of %d tiles are like their neighbour, and the landmarks are %v", centre, alike, tiles, landmarks)
		}
	}
}

func TestARouteGoesRoundWhatIsShunned(t *testing.T) {
	m := land.New("ROUTE")
	is := func(q land.Pos) func(land.Pos) bool { return func(p land.Pos) bool { return p == q } }
	goal, shunned := is(land.Pos{X: 2}), is(land.Pos{X: 1})
	if got := m.Route(origin, origin.Around(3, 3), goal, shunned); got != "nees" {
		t.Errorf("got %q", got)
	}
	if got := m.Route(origin, origin.Around(3, 0), goal, shunned); got != "" {
		t.Errorf("got %q along a corridor", got)
	}
}
