package dice_test

import (
	"strings"
	"testing"

	"emberdeep/game/dice"
)

func floorDraw(seed dice.Seed, floor int64) int64 {
	return dice.New(seed, "floor", floor).Pick(1 << 60)
}

func deal(t *testing.T, secret dice.Secret) *dice.Dealer {
	dealer := dice.NewDealer(secret)
	t.Cleanup(dealer.Close)
	return dealer
}

func TestRevealedStreamsPlayAsTheDealersAndNoOthersDo(t *testing.T) {
	const opened = 40
	dealer := deal(t, "ash")
	for floor := range int64(opened) {
		floorDraw(dealer.Seed(), floor)
	}
	revealed := dealer.Revealed()
	if err := revealed.Check(); err != nil {
		t.Fatal(err)
	}
	for floor := range int64(2 * opened) {
		if same := floorDraw(revealed.Seed(), floor) == floorDraw(dealer.Seed(), floor); same != (floor < opened) {
			t.Errorf("floor %d plays as the dealer's: %t", floor, same)
		}
	}
}

func TestOnlyTheSecretDecidesAStream(t *testing.T) {
	first, second, other := deal(t, "ash"), deal(t, "ash"), deal(t, "bone")
	floorDraw(second.Seed(), 2)
	if draw := floorDraw(first.Seed(), 1); draw != floorDraw(second.Seed(), 1) || draw == floorDraw(other.Seed(), 1) {
		t.Error("one secret should draw alike in any order, and another differently")
	}
}

// Stored ranked dailies replay by this.
func TestRevealedKeepsItsForm(t *testing.T) {
	dealer := deal(t, "ash")
	draw := floorDraw(dealer.Seed(), 1)
	if revealed := dealer.Revealed(); revealed != "~9rCxE8e_t0kPyPLoL0RS" || draw != 1041870202259116246 {
		t.Errorf("%s draws %d", revealed, draw)
	}
}

func TestSecretSeedsCannotBeTyped(t *testing.T) {
	dealer := deal(t, "ash")
	floorDraw(dealer.Seed(), 1)
	for _, seed := range []dice.Seed{dealer.Seed(), dealer.Revealed().Seed()} {
		if _, err := dice.ParseSeed(string(seed)); err == nil {
			t.Errorf("%s can be typed", seed)
		}
	}
}

func TestMalformedDiceAreRefused(t *testing.T) {
	entry := strings.Repeat("A", 20)
	for _, bad := range []string{"", "#1", entry, "~A", "~" + entry[1:] + `"`, "~" + strings.Repeat(entry, 1<<16+1)} {
		if dice.Revealed(bad).Check() == nil {
			t.Errorf("%.40q passes", bad)
		}
	}
}
