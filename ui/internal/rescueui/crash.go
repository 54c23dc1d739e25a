package rescueui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// ReportCrash starts the crash log, and tells the player if the last game left one.
func ReportCrash(h *host.Host) {
	log, err := h.App.Saves.LogCrashes()
	if h.Refuse(err); log == "" {
		return
	}
	h.Inform(kit.Notice{
		Title: msg.Text("The game crashed last time"), Icon: art.IconWarning, Ink: kit.Gold,
		Text:    msg.New("Your progress is safe, and any open run is where you left it. If you report the crash, please send this log:\n\n%s", msg.Verbatim(log)),
		Buttons: []kit.Button{{ID: "copy", Icon: art.IconCopy, Label: msg.Text("Copy the log's path"), OnPress: func() { h.Copy(log) }}},
	})
}
