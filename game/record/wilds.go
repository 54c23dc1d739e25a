package record

import "emberdeep/game/mode"

func wildsVersions() []mode.Rules { return nil }
