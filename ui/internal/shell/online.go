package shell

import (
	"fyne.io/fyne/v2"

	"emberdeep/assets/art"
	"emberdeep/ui/internal/campui"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/onlineui"
)

// online returns the camp's ways to a server, and its quiet line about syncing.
func online(h *host.Host) (places []campui.Place, status func(*kit.Frame, kit.Rect)) {
	o := onlineui.Attach(h)
	return []campui.Place{
		{ID: "rankings", Icon: art.IconCrown, Action: kit.Action{Group: "Camp", Name: "Rankings", Key: fyne.KeyR}, Open: o.OpenRankings},
		{ID: "account", Icon: art.IconPerson, Action: kit.Action{Group: "Camp", Name: "Account", Key: fyne.KeyU}, Open: o.OpenAccount},
	}, o.DrawStatus
}
