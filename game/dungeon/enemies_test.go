package dungeon_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
)

func TestEnemyTeamSizes(t *testing.T) {
	for floor, size := range map[int]int{1: 1, 2: 3, 3: 4, 4: 5, 5: 6, 34: 6, 35: 7, 39: 7, 40: 8, 44: 8, 45: 9, 5000: 9} {
		want(t, fmt.Sprint("floor ", floor), len(dungeon.Enemies("TEST", floor)), size)
	}
}

func TestEnemiesFillTheirFloorsPoolAndNoMore(t *testing.T) {
	type pool struct {
		lastType  demon.Type
		low, high demon.Rarity
	}
	for floor, expected := range map[int]pool{
		1: {3, demon.Common, demon.Common}, 2: {3, demon.Common, demon.Rare}, 3: {3, demon.Common, demon.Rare},
		4: {5, demon.Common, demon.Epic}, 5: {6, demon.Common, demon.Epic}, 6: {7, demon.Common, demon.Epic},
		7: {8, demon.Uncommon, demon.Epic}, 9: {10, demon.Uncommon, demon.Epic},
		10: {11, demon.Rare, demon.Legendary}, 14: {11, demon.Rare, demon.Legendary},
		15: {11, demon.Epic, demon.Mythic}, 19: {11, demon.Epic, demon.Mythic},
		20: {11, demon.Legendary, demon.Mythic}, 29: {11, demon.Legendary, demon.Mythic},
		30: {11, demon.Mythic, demon.Mythic}, 90: {11, demon.Mythic, demon.Mythic},
	} {
		seen := pool{low: demon.Mythic}
		for n := range 200 {
			enemies := dungeon.Enemies(seed(n), floor)
			if err := (battle.Setup{Team: dungeon.Units(enemies), Enemies: dungeon.Units(enemies)}).Validate(); err != nil {
				t.Fatalf("floor %d: %v", floor, err)
			}
			for _, e := range enemies {
				seen = pool{max(seen.lastType, e.Type), min(seen.low, e.Rarity), max(seen.high, e.Rarity)}
				if !e.Demon.Valid() {
					t.Fatalf("floor %d has %+v", floor, e)
				}
			}
		}
		want(t, fmt.Sprint("floor ", floor), seen, expected)
	}
}

// formulaWeights is the rules' own wording, in floating point.
func formulaWeights(floor int, lastDrawn bool) (types, rarities []float64) {
	types = []float64{26, 18, 13, 10, 8, 7, 6, 5, 4, 2, 1}
	rarities = []float64{58, 24, 11, 5, 1.5, 0.5}
	if floor <= 3 {
		return types, rarities
	}
	p := min(1, float64(floor-3)/17)
	if lastDrawn {
		p = min(1, p+0.32)
	}
	for i, w := range types {
		types[i] = math.Pow(w, 1-0.55*p) * (1 + 3.2*p*float64(i)/10)
	}
	for i, w := range rarities {
		r := float64(i)
		rarities[i] = w * max(0.04, (1+18*p*math.Pow(r/5, 1.5))*math.Pow(1-0.72*p, 5-r))
	}
	return types, rarities
}

func shares[N int64 | float64](weights []N) []float64 {
	var total N
	for _, w := range weights {
		total += w
	}
	var shares []float64
	for _, w := range weights {
		shares = append(shares, float64(w)/float64(total))
	}
	return shares
}

func mustBeNear(t *testing.T, what string, got, want []float64, within float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= within }) {
		t.Errorf("%s: got %.4f, want %.4f", what, got, want)
	}
}

func TestWeightTableMatchesTheFormulas(t *testing.T) {
	for floor := 1; floor <= 50; floor++ {
		for _, lastDrawn := range []bool{false, true} {
			types, rarities := dungeon.WeightsOf(floor, lastDrawn)
			wantTypes, wantRarities := formulaWeights(floor, lastDrawn)
			what := fmt.Sprint("floor ", floor, ", last drawn ", lastDrawn)
			mustBeNear(t, what, shares(types), shares(wantTypes), 1e-7)
			mustBeNear(t, what, shares(rarities), shares(wantRarities), 1e-7)
		}
	}
}

func TestOneDemonInATeamIsDrawnUnderMorePressure(t *testing.T) {
	const floor, size = 4, 5
	types, rarities := make([]int64, 5), make([]int64, 4)
	for n := range 20_000 {
		for _, e := range dungeon.RawEnemies(seed(n), floor) {
			types[e.Type-1]++
			rarities[e.Rarity]++
		}
	}
	blend := func(most, last []float64) []float64 {
		most, last = shares(most), shares(last)
		for i := range most {
			most[i] = ((size-1)*most[i] + last[i]) / size
		}
		return most
	}
	mostTypes, mostRarities := formulaWeights(floor, false)
	lastTypes, lastRarities := formulaWeights(floor, true)
	mustBeNear(t, "types", shares(types), blend(mostTypes[:5], lastTypes[:5]), 0.005)
	mustBeNear(t, "rarities", shares(rarities), blend(mostRarities[:4], lastRarities[:4]), 0.005)
}

func TestTheDraftIsSixStartersByThePlainWeights(t *testing.T) {
	types, rarities := make([]int64, 3), make([]int64, 3)
	for n := range 10_000 {
		roster := dungeon.RawDraft(seed(n))
		want(t, "draft size", len(roster), 6)
		for _, m := range roster {
			types[m.Type-1]++
			rarities[m.Rarity]++
		}
	}
	mustBeNear(t, "types", shares(types), shares([]int64{26, 18, 13}), 0.007)
	mustBeNear(t, "rarities", shares(rarities), shares([]int64{58, 24, 11}), 0.007)
}

func TestFirstFloor(t *testing.T) {
	for kind, floor := range map[demon.Kind]int{
		{Type: demon.Gnasher, Rarity: demon.Common}:     1,
		{Type: demon.Blightmaw, Rarity: demon.Rare}:     2,
		{Type: demon.Knucklehorn, Rarity: demon.Epic}:   4,
		{Type: demon.Babbler, Rarity: demon.Rare}:       10,
		{Type: demon.Gnasher, Rarity: demon.Mythic}:     15,
		{Type: demon.Babbler, Rarity: demon.Uncommon}:   0,
		{Type: demon.Briarback, Rarity: demon.Common}:   0,
		{Type: demon.MarrowNun, Rarity: demon.Uncommon}: 9,
	} {
		want(t, kind.String(), dungeon.FirstFloor(kind), floor)
	}
}

func TestTerror(t *testing.T) {
	for _, c := range []struct {
		floor, pacts int
		level        int64
		raised       demon.Stats // from 150 HP, 10 attack and 25 speed
	}{
		{18, 0, 0, demon.Stats{HP: 150, Attack: 10, Speed: 25}},
		{4, 1, 1, demon.Stats{HP: 161, Attack: 11, Speed: 26}}, // 160.5 and 25.5 round up
		{19, 0, 1, demon.Stats{HP: 157, Attack: 10, Speed: 25}},
		{28, 9, 19, demon.Stats{HP: 312, Attack: 19, Speed: 33}},
		{118, 0, 100, demon.Stats{HP: 825, Attack: 50, Speed: 46}}, // speed stops at ×1.85
	} {
		terror := dungeon.TerrorAt(c.floor, c.pacts)
		enemy := dungeon.Fighter{Demon: demon.Demon{Stats: demon.Stats{HP: 150, Attack: 10, Speed: 25}}}
		what := fmt.Sprint("floor ", c.floor, " with pacts ", c.pacts)
		want(t, what, terror.Level, c.level)
		want(t, what, terror.Raise([]dungeon.Fighter{enemy})[0].Stats, c.raised)
	}
}
