package pact_test

import (
	"slices"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/pact"
)

func TestOfferIsThreeNewPacts(t *testing.T) {
	d := dice.New("test", "offer")
	var last []pact.ID
	for range 1000 {
		offer := pact.Offer(d, 1, last, nil)
		both := slices.Sorted(slices.Values(slices.Concat(last, offer)))
		if len(offer) != 3 || len(slices.Compact(both)) != len(last)+3 {
			t.Fatalf("offered %v, except %v", offer, last)
		}
		last = offer
	}
}

func TestOfferShrinksToWhatIsLeft(t *testing.T) {
	all := pact.All()
	for left := range 2 {
		if got := pact.Offer(dice.New("test", "offer"), 1, all[left:], nil); !slices.Equal(got, all[:left]) {
			t.Errorf("got %v, want %v", got, all[:left])
		}
	}
}

func TestOfferFollowsTheWeights(t *testing.T) {
	const perWeight = 100
	weights := map[demon.Rarity]int{demon.Common: 7 * 70, demon.Uncommon: 7 * 24, demon.Rare: 8 * 6}
	d := dice.New("test", "offer")
	drawn := map[demon.Rarity]int{}
	for range perWeight * (weights[demon.Common] + weights[demon.Uncommon] + weights[demon.Rare]) {
		drawn[pact.Offer(d, 1, nil, nil)[0].Pact().Rarity]++
	}
	for rarity, weight := range weights {
		if got, want := drawn[rarity], perWeight*weight; got < want*95/100 || got > want*105/100 {
			t.Errorf("%v: drawn first %d times, want about %d", rarity, got, want)
		}
	}
}

func TestOfferHasOneUselessPactAtMostWhileThereAreOthers(t *testing.T) {
	d := dice.New("test", "offer")
	for useful, want := range []int{3, 2, 1} {
		useless := func(id pact.ID) bool { return slices.Index(pact.All(), id) >= useful }
		for range 100 {
			offer := pact.Offer(d, 2, nil, useless)
			if len(offer) != 3 || len(slices.DeleteFunc(slices.Clone(offer), useless)) != 3-want {
				t.Fatalf("with %d useful pacts, got %v", useful, offer)
			}
		}
	}
}
