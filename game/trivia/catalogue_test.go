package trivia_test

import (
	"testing"

	"emberdeep/game/internal/golden"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

// TestGoldenCatalogue pins each version's tables, and every question of its bank.
func TestGoldenCatalogue(t *testing.T) {
	for _, rules := range trivia.Versions(banks...) {
		var out golden.Transcript
		var run *trivia.Run
		for _, options := range []string{`{}`, `{"expedition":true}`} {
			started, err := rules.Start(mode.Setup{Kind: mode.Practice, Seed: "ASH", Options: []byte(options)})
			if err != nil {
				t.Fatal(err)
			}
			run = started.(*trivia.Run)
			for _, kit := range run.Kits() {
				out.Row(kit)
			}
		}
		for _, item := range trivia.Items() {
			if item.Info().Versions.Holds(rules.Info().Version) {
				out.Row(item.Info())
			}
		}
		for i, space := range run.Board {
			out.Line("space %d: %s, %s", i+1, space, run.DifficultyAt(i+1))
		}
		for deck := run.Deck(); len(deck) > 0; {
			n := 1
			for n < len(deck) && deck[n].Category == deck[0].Category {
				n++
			}
			out.Line("%s: %d questions %s", deck[0].Category, n, golden.Digest(t, deck[:n]))
			deck = deck[n:]
		}
		out.CheckCatalogue(t, rules.Info().Version)
	}
}
