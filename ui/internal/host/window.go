package host

import (
	"emberdeep/app/saves"
	"emberdeep/ui/internal/kit"
)

// Window is the stage with the player's settings in force. It knows no runs and no profile,
// so a screen that takes only this, as a replay does, needs no save.
type Window struct {
	*kit.Stage
	// Preferences holds what lasts on this machine.
	Preferences saves.PreferenceStore
	// Camp shows the camp.
	Camp func()

	mixer    Mixer
	settings Settings
}

// Mixer sets the volumes, in percent.
type Mixer func(effects, ambience int)

// NewWindow puts the stored settings in force on a stage. The mixer may be nil.
func NewWindow(stage *kit.Stage, preferences saves.PreferenceStore, mixer Mixer) *Window {
	w := &Window{Stage: stage, Preferences: preferences, mixer: mixer}
	w.settings = storedSettings.Load(preferences, defaultSettings())
	w.settings.repair()
	w.apply(Settings{})
	return w
}
