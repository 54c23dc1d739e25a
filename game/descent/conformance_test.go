package descent_test

import (
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/descentbot"
	"emberdeep/game/internal/modetest"
)

var suite = modetest.Suite{
	Versions: descent.Versions(files.V1), Bots: descentbot.All(), Pilot: "novice",
}

func TestConformance(t *testing.T) { suite.Run(t) }

func FuzzChoices(f *testing.F) { suite.Fuzz(f) }
