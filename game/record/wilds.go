package record

import (
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
)

func wildsVersions() []mode.Rules { return []mode.Rules{wilds.Rules{}} }
