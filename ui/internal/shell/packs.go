package shell

import (
	"fyne.io/fyne/v2"

	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/packsui"
)

// dropPack takes a dropped file that is not a replay.
func dropPack(h *host.Host, file fyne.URI) { packsui.Import(h, file) }
