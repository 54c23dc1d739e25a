package camp

import (
	"fmt"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/internal/golden"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

// TestGoldenCatalogue pins each version: it summons a whole collection, and trains every demon to its top.
func TestGoldenCatalogue(t *testing.T) {
	for _, rules := range editions {
		var out golden.Transcript
		for _, level := range []int{2, 3, 10, 100} {
			out.Line("level %d: %d XP", level, profile.XPFor(level))
		}
		var held []mode.Owned
		for _, rarity := range demon.Rarities() {
			for range rules.types {
				summoned, err := rules.Summon(dice.Hashed(fmt.Sprint(len(held))), rarity, held)
				if err != nil {
					t.Fatal(err)
				}
				owned := mode.Owned{Demon: summoned.After, Origin: mode.RecordID(fmt.Sprint(len(held)))}
				held = append(held, owned)
				bought, souls := []Purchase{summoned}, int64(0)
				for step, err := rules.Train(owned); err == nil; step, err = rules.Train(owned) {
					bought, souls = append(bought, step), souls+step.Price.Souls
					owned.Demon, owned.Steps = step.After, owned.Steps+1
				}
				out.Line("%s type %d: %v for %d Souls, then %v in %d steps for %d: %s", rarity, int(owned.Type),
					summoned.After.Stats, summoned.Price.Souls, owned.Stats, owned.Steps, souls, golden.Digest(t, bought))
			}
		}
		out.CheckCatalogue(t, rules.version)
	}
}
