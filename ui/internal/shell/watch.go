package shell

import (
	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/ui/internal/historyui"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Watch shows a replay file over whatever an open game shows.
func Watch(h *host.Host, path string) { replaysOf(h).OpenFile(path) }

// WatchWithoutSave shows a replay file although the save was refused, as it is while the game runs in another window.
// The player's settings apply if they can be read, and changes to them last until the window closes.
func WatchWithoutSave(stage *kit.Stage, config app.Config, refused error, mixer host.Mixer, path string) {
	var window *host.Window
	config.ReadOnly = true
	if game, err := app.Open(config); err == nil {
		window = host.NewWindow(stage, game.Saves, mixer)
		window.Preferences = unsaved{}
		window.Refuse(game.Close())
	} else {
		window = host.NewWindow(stage, unsaved{}, mixer)
	}
	refuse := func(playing.NewRun) { window.Refuse(refused) }
	historyui.Replays{Window: window, Rules: assets.Rulebook(), Gates: gates(), Begin: refuse}.OpenFile(path)
}

func replaysOf(h *host.Host) historyui.Replays {
	return historyui.Replays{Window: h.Window, Rules: h.App.Rules(), Gates: h.Gates, Begin: h.Begin}
}

// unsaved is a store of preferences that keeps nothing.
type unsaved struct{}

func (unsaved) Preference(string) ([]byte, error)  { return nil, nil }
func (unsaved) SetPreference(string, []byte) error { return nil }
