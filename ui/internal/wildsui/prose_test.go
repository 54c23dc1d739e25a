package wildsui

import "testing"

func TestTheLogBreaksBetweenFiguresAndNotInThem(t *testing.T) {
	line := prose{{Text: "The hare kicks you 2 times over: "}, {Text: "3 damage."}, {Text: " -1 sanity"}, {Text: " (8+3 vs 10)"}, {Text: " It hurts."}}
	if got, want := glued(line), "The hare kicks you 2 times over: 3_damage. -1_sanity (8+3_vs_10) It hurts."; got != want {
		t.Errorf("the line wraps as %q, not %q", got, want)
	}
}
