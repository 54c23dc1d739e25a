package arena_test

import (
	"slices"
	"testing"

	"emberdeep/ui/internal/arena"
)

func TestATrayKeepsEachCardInItsPlace(t *testing.T) {
	var tray arena.Tray[rune]
	for _, step := range []struct{ cards, want string }{
		{"abc", "abc"},
		{"ac", "a-c"},
		{"c", "--c"},
		{"cb", "-bc"},
		{"dcb", "dbc"},
		{"abcd", "dbca"},
	} {
		cards, got := []rune(step.cards), ""
		for _, index := range tray.Arrange(cards) {
			if index < 0 {
				got += "-"
			} else {
				got += string(cards[index])
			}
		}
		if got != step.want {
			t.Fatalf("%q are laid out as %q, want %q", step.cards, got, step.want)
		}
	}
}

func TestOnlyTwinsGetLettersAndNoTwoTheSame(t *testing.T) {
	if got := arena.TwinLetters([]string{"imp", "nun", "imp"}); !slices.Equal(got, []string{"A", "", "B"}) {
		t.Errorf("got %q", got)
	}
	if got := arena.TwinLetters(make([]int, 28)); !slices.Equal(got[25:], []string{"Z", "AA", "AB"}) {
		t.Errorf("the last of 28 are %q", got[25:])
	}
}
