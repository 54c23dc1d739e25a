package dice_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/game/dice"
)

func draws(s *dice.Stream) (picks [4]int64) {
	for i := range picks {
		picks[i] = s.Pick(1_000_000)
	}
	return picks
}

func TestAStreamDependsOnItsSeedPurposeAndIndexes(t *testing.T) {
	first := draws(dice.New("AB", "C", 1, 2))
	if again := draws(dice.New("AB", "C", 1, 2)); again != first {
		t.Errorf("one stream gives %v and %v", first, again)
	}
	for i, other := range []*dice.Stream{dice.New("A", "BC", 1, 2), dice.New("AB", "C", 2, 1), dice.New("AB", "C", 1), dice.New("AB", "D", 1, 2)} {
		if draws(other) == first {
			t.Errorf("stream %d is not its own", i)
		}
	}
}

func TestDrawsCoverTheirRangeByWeight(t *testing.T) {
	s := dice.New("TEST", "draws")
	between, weighted, firsts := make([]int, 3), make([]int, 4), make([]int, 3)
	for range 12_000 {
		between[s.Between(5, 7)-5]++
		weighted[s.Weighted([]int64{0, 1, 0, 3})]++
		items := []int{0, 1, 2}
		dice.Shuffle(s, items)
		firsts[items[0]]++
	}
	near := func(got, want int) bool { return 20*got >= 19*want && 20*got <= 21*want }
	for _, c := range [][2][]int{{between, {4000, 4000, 4000}}, {weighted, {0, 3000, 0, 9000}}, {firsts, {4000, 4000, 4000}}} {
		if !slices.EqualFunc(c[0], c[1], near) {
			t.Errorf("got %v, want about %v", c[0], c[1])
		}
	}
}

func TestTypedSeeds(t *testing.T) {
	for typed, want := range map[string]dice.Seed{
		"ember":          "EMBER",
		"7k2m q9xd–41bc": "7K2M-Q9XD-41BC",
		"OIL0-oil0-1234": "0110-0110-1234",
		"20261225":       "2026-12-25",
		"2026-12-25":     "2026-12-25",
		"20261325":       "20261325",
	} {
		if got, err := dice.ParseSeed(typed); got != want || err != nil {
			t.Errorf("%q reads as %q (%v), want %q", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", " - ", "é", "a/b", strings.Repeat("A", 33)} {
		if got, err := dice.ParseSeed(typed); err == nil {
			t.Errorf("%q reads as %q", typed, got)
		}
	}
	hashed := dice.Hashed("nonce")
	if got, _ := dice.ParseSeed(string(hashed)); got != hashed || hashed.IsDaily() {
		t.Errorf("%q reads back as %q", hashed, got)
	}
}

func TestTheDailySeedIsTheUTCDate(t *testing.T) {
	instant := time.Date(2026, 12, 25, 23, 30, 0, 0, time.UTC)
	if got := dice.Daily(instant.In(time.FixedZone("", 14*3600))); got != "2026-12-25" || !got.IsDaily() {
		t.Errorf("got %q", got)
	}
}
