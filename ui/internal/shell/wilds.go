package shell

import "emberdeep/ui/internal/host"

func wildsGates() []host.Gate { return nil }
