package host

import (
	"emberdeep/app/saves"
	"emberdeep/ui/internal/catalogue"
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
	// Languages are those that the player can choose.
	Languages []catalogue.Offer

	mixer    Mixer
	settings Settings
}

// Mixer sets the volumes, in percent.
type Mixer func(effects, ambience, music int)

// NewWindow puts the stored settings in force on a stage. The mixer may be nil.
func NewWindow(stage *kit.Stage, preferences saves.PreferenceStore, mixer Mixer) *Window {
	w := &Window{Stage: stage, Preferences: preferences, mixer: mixer, Languages: catalogue.Offers()}
	w.settings = storedSettings.Load(preferences, defaultSettings())
	w.settings.repair()
	w.apply(Settings{})
	return w
}

// Offer returns the language that the settings choose. Without a choice that is on offer, it is the system's.
func (w *Window) Offer() catalogue.Offer {
	return catalogue.Match(w.Languages, append([]string{w.settings.Language}, catalogue.SystemLocales()...)...)
}
