package pact_test

import (
	"fmt"
	"strings"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

func TestTableIsComplete(t *testing.T) {
	seen := map[pact.ID]bool{}
	var byRarity [demon.RarityCount]int
	for _, id := range pact.All() {
		p := id.Pact()
		if !id.Valid() || seen[id] || p.ID != id || p.Name == "" || len(p.Text) > 110 || !strings.HasSuffix(string(p.Text), ".") {
			t.Errorf("bad row: %+v", p)
		}
		seen[id] = true
		if p.Versions.Holds(1) {
			byRarity[p.Rarity]++
		}
	}
	if want := [demon.RarityCount]int{7, 7, 8}; byRarity != want {
		t.Errorf("the first version's pacts by rarity: got %v, want %v", byRarity, want)
	}
}

func TestTextStatesEveryPercent(t *testing.T) {
	for _, id := range pact.All() {
		p := id.Pact()
		for _, b := range []pact.Bonus{p.HP, p.Speed, p.Poison, p.PoisonLife, p.Thorns, p.Healing, p.Direct, p.Feud, pact.Bonus(p.SplashPercent)} {
			if percent := fmt.Sprintf(" %d%%", max(b, -b)); b != 0 && !strings.Contains(string(p.Text), percent) {
				t.Errorf("%q does not say%s", p.Text, percent)
			}
		}
	}
}

func TestBorrowedLegionAddsOneDemon(t *testing.T) {
	if got := pact.BorrowedLegion.Pact().ExtraDemons; got != 1 {
		t.Errorf("got %d extra demons, want 1", got)
	}
}

func TestUnknownIDHasNoPact(t *testing.T) {
	if id := pact.ID("luck"); id.Valid() || id.Pact() != (pact.Pact{}) {
		t.Errorf("got %+v", id.Pact())
	}
}
