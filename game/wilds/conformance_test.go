package wilds_test

import (
	"encoding/json"
	"testing"

	"emberdeep/game/internal/modetest"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/wildsbot"
)

var suite = modetest.Suite{Versions: wilds.Versions(), Bots: wildsbot.All(), Options: []json.RawMessage{[]byte(`{"danger":"exponential"}`)}}

func TestConformance(t *testing.T) { suite.Run(t) }

func FuzzChoices(f *testing.F) {
	brief := suite
	brief.Pilot = "reckless"
	brief.Fuzz(f)
}
