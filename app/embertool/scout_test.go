package main

import (
	"slices"
	"strings"
	"testing"
)

func TestScoutShowsTeamsWithTheFloorsTerror(t *testing.T) {
	type team struct {
		Enemies []struct {
			Type, Slot, HP, Atk, Speed int
			Rarity                     string
		}
	}
	output := newShell(t).output("scout", "--floor", "38", "--teams", "30")
	want(t, "different teams", len(slices.Compact(slices.Sorted(strings.Lines(output)))), 30)
	gnashers := 0
	for _, line := range parse[team](t, output) {
		want(t, "size", len(line.Enemies), 7)
		for _, e := range line.Enemies {
			want(t, "rarity", e.Rarity, "mythic")
			if e.Type != 1 {
				continue
			}
			// A mythic Gnasher has 177-221, 19-24 and 15-19, and Terror 20 is ×1.9, ×1.8 and ×1.24.
			if gnashers++; e.HP < 336 || e.HP > 420 || e.Atk < 34 || e.Atk > 43 || e.Speed < 19 || e.Speed > 24 {
				t.Errorf("got %+v", e)
			}
		}
	}
	want(t, "saw a Gnasher", gnashers > 0, true)
}
