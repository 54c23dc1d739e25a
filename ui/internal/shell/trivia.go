package shell

import (
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/triviaui"
)

func triviaGates() []host.Gate { return []host.Gate{triviaui.Gate{}} }
