package wilds_test

import (
	"encoding/json"
	"testing"

	"emberdeep/game/internal/modetest"
	"emberdeep/game/wilds"
)

var suite = modetest.Suite{Versions: wilds.Versions(), Options: []json.RawMessage{[]byte(`{"danger":"exponential"}`)}}

func TestConformance(t *testing.T) { suite.Run(t) }

func FuzzChoices(f *testing.F) {
	brief := suite
	brief.Pilot = "reckless"
	brief.Fuzz(f)
}
