package shell

import (
	"emberdeep/ui/internal/campui"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// online returns the camp's ways to a server, and its quiet line about syncing.
func online(*host.Host) (places []campui.Place, status func(*kit.Frame, kit.Rect)) { return nil, nil }
