package shell

import (
	"errors"

	"fyne.io/fyne/v2"

	"emberdeep/ui/internal/host"
)

// dropPack takes a dropped file that is not a replay.
func dropPack(h *host.Host, _ fyne.URI) { h.Refuse(errors.New("that is not a replay")) }
