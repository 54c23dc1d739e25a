package demon_test

import (
	"fmt"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
)

func TestTheTypesAreThoseOfTheRules(t *testing.T) {
	for i, want := range []string{
		"Gnasher 104-130 11-14 9-11 weight 26 front true",
		"Needle-Eye 58-74 10-13 7-9 weight 18 front false",
		"Blightmaw 68-88 4-6 8-10 weight 13 front false",
		"Cinderwail 98-120 5-7 6-8 weight 10 front false",
		"Knucklehorn 138-168 10-13 6-8 weight 8 front true",
		"Gloomfang 60-78 7-10 13-16 weight 7 front false",
		"Scythejaw 112-140 10-15 5-7 weight 6 front true",
		"Briarback 185-230 8-10 1-2 weight 5 front true",
		"Tombcrusher 168-208 26-34 2-3 weight 4 front true",
		"Marrow Nun 76-94 15-25 9-12 weight 2 front false",
		"Babbler 96-118 38-50 6-8 weight 1 front false",
	} {
		s := demon.Type(i + 1).Species()
		got := fmt.Sprintf("%s %d-%d %d-%d %d-%d weight %d front %v",
			s.Name, s.Low.HP, s.High.HP, s.Low.Attack, s.High.Attack, s.Low.Speed, s.High.Speed, s.SpawnWeight, s.PrefersFront)
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if kinds := len(demon.Kinds()); kinds != 66 {
		t.Errorf("%d kinds", kinds)
	}
}

func TestRarityMultipliesAndRoundsHalvesUp(t *testing.T) {
	for rarity, want := range []demon.Stats{
		{HP: 125, Attack: 15, Speed: 1}, {HP: 138, Attack: 17, Speed: 1}, {HP: 153, Attack: 18, Speed: 1},
		{HP: 170, Attack: 20, Speed: 1}, {HP: 190, Attack: 23, Speed: 2}, {HP: 213, Attack: 26, Speed: 2},
	} {
		if got := (demon.Stats{HP: 125, Attack: 15, Speed: 1}).At(demon.Rarity(rarity)); got != want {
			t.Errorf("%s: got %+v, want %+v", demon.Rarity(rarity), got, want)
		}
	}
}

func TestRollsReachBothEndsOfTheRange(t *testing.T) {
	d := dice.New("TEST", "rolls")
	for _, kind := range demon.Kinds() {
		low, high := kind.Range()
		var sawLow, sawHigh bool
		for range 1000 {
			rolled := kind.Roll(d)
			if !rolled.Valid() {
				t.Fatalf("%+v is out of range", rolled)
			}
			sawLow, sawHigh = sawLow || rolled.HP == low.HP, sawHigh || rolled.HP == high.HP
		}
		if !sawLow || !sawHigh {
			t.Errorf("%s: saw the lowest HP %v, the highest %v", kind, sawLow, sawHigh)
		}
	}
}
