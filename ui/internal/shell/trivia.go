package shell

import "emberdeep/ui/internal/host"

func triviaGates() []host.Gate { return nil }
