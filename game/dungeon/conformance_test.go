package dungeon_test

import (
	"testing"

	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/internal/modetest"
)

var suite = modetest.Suite{Versions: dungeon.Versions(), Bots: dungeonbot.All(), MainRanking: true, Pilot: "greedy"}

func TestConformance(t *testing.T) { suite.Run(t) }

func FuzzChoices(f *testing.F) { suite.Fuzz(f) }
