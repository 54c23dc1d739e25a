package pact_test

import (
	"math/big"
	"reflect"
	"slices"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/pact"
)

func randomPacts(d *dice.Stream, count int64) []pact.ID {
	all, ids := pact.All(), make([]pact.ID, count)
	for i := range ids {
		ids[i] = dice.OneOf(d, all)
	}
	return ids
}

func TestFactorsAgreeWithExactArithmetic(t *testing.T) {
	const everything = pact.Sweeping | pact.TargetWounded | pact.TargetTaller | pact.TargetPoisoned
	d := dice.New("test", "exact")
	for range 5000 {
		ids, attack := randomPacts(d, d.Between(0, 20)), d.Between(1, 300)
		exact := big.NewRat(attack, 1)
		for _, id := range ids {
			exact.Mul(exact, big.NewRat(100+int64(id.Pact().Direct), 100))
		}
		exact.Add(exact, big.NewRat(1, 2))
		want := max(1, new(big.Int).Quo(exact.Num(), exact.Denom()).Int64())
		if got := pact.Combine(ids).Direct[everything].Scale(attack); got != want {
			t.Fatalf("%d under %v: got %d, want %d", attack, ids, got, want)
		}
	}
}

func TestOrderOfSealingDoesNotMatter(t *testing.T) {
	d := dice.New("test", "order")
	for range 100 {
		ids := randomPacts(d, d.Between(0, 400))
		want := pact.Combine(ids)
		dice.Shuffle(d, ids)
		if got := pact.Combine(ids); !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: got %+v, want %+v", ids, got, want)
		}
	}
}

func TestScale(t *testing.T) {
	for _, c := range []struct {
		name    string
		id      pact.ID
		copies  int
		n, want int64
	}{
		{"a half rounds up", pact.BoneMail, 1, 10, 12},
		{"a product rounds once", pact.BoneMail, 2, 3, 4},
		{"nothing falls below 1", pact.BurningWick, 1000, 100, 1},
		{"a factor stops at a million", pact.BoneMail, 1000, 9_000_000_000, 9_000_000_000_000_000},
		{"an unknown pact does nothing", "luck", 1, 10, 10},
	} {
		if got := pact.Combine(slices.Repeat([]pact.ID{c.id}, c.copies)).HP.Scale(c.n); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}
