package pact

import (
	"slices"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

func TestAPactIsOfferedOnlyByTheVersionsOfItsSpan(t *testing.T) {
	released := table
	defer func() { table = released }()
	table[0].Versions = mode.Span{Since: 2, Until: 3}
	for version, want := range map[int]bool{1: false, 2: true, 3: true, 4: false} {
		if offer := Offer(dice.New("test", "offer"), version, All()[1:], nil); slices.Contains(offer, table[0].ID) != want {
			t.Errorf("version %d offers %v", version, offer)
		}
	}
}
