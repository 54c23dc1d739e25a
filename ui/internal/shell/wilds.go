package shell

import (
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/wildsui"
)

func wildsGates() []host.Gate { return []host.Gate{wildsui.Gate{}} }
