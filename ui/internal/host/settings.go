package host

import (
	"maps"
	"slices"

	"emberdeep/app/saves"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// Settings are the player's choices about the window. They last on this machine.
type Settings struct {
	Effects  int `json:"effects"` // volume, in percent
	Ambience int `json:"ambience"`
	Music    int `json:"music"`
	// Scale is the size of everything in percent, or 0 to fill the window.
	Scale         int     `json:"scale"`
	BattleSpeed   float32 `json:"battle_speed"`
	ReducedMotion bool    `json:"reduced_motion"`
	// TextGrowth is how much larger small text is, in percent.
	TextGrowth   int          `json:"text_growth"`
	HighContrast bool         `json:"high_contrast"`
	FullScreen   bool         `json:"full_screen"`
	Keys         kit.Bindings `json:"keys"`
	// Language is a tag such as "de", or empty for the system's language.
	Language string `json:"language,omitempty"`
}

// Scales are the values that Scale may take.
var Scales = []int{0, 100, 150, 200}

// TextGrowths are the values that TextGrowth may take.
var TextGrowths = []int{0, 15, 30}

var speeds = []float32{0.5, 1, 2, 4}

const storedSettings saves.Preference[Settings] = "settings"

// unchosen is the music's volume until repair sets it. Settings stored by 0.1.0 have none.
const unchosen = -1

func defaultSettings() Settings {
	return Settings{Effects: 70, Ambience: 40, Music: unchosen, BattleSpeed: 1}
}

// repair puts back whatever is out of range.
func (s *Settings) repair() {
	s.Effects, s.Ambience = min(max(s.Effects, 0), 100), min(max(s.Ambience, 0), 100)
	if s.Music = min(s.Music, 100); s.Music <= unchosen {
		s.Music = min(60, max(s.Effects, s.Ambience)) // a game that was turned down stays so
	}
	if !slices.Contains(Scales, s.Scale) {
		s.Scale = defaultSettings().Scale
	}
	if !slices.Contains(TextGrowths, s.TextGrowth) {
		s.TextGrowth = 0
	}
	if !slices.Contains(speeds, s.BattleSpeed) {
		s.BattleSpeed = defaultSettings().BattleSpeed
	}
	if s.Keys == nil {
		s.Keys = kit.Bindings{}
	}
	migrateBindings(s.Keys)
}

// Settings returns the settings in force.
func (w *Window) Settings() Settings { return w.settings }

// Change alters the settings, commits them and puts them in force.
func (w *Window) Change(change func(*Settings)) {
	before, after := w.settings, w.settings
	after.Keys = maps.Clone(before.Keys)
	change(&after)
	after.repair()
	if !w.Refuse(storedSettings.Store(w.Preferences, after)) {
		w.settings = after
		w.apply(before)
	}
}

func (w *Window) apply(before Settings) {
	s := w.settings
	zoom := float32(s.Scale) / 100
	if s.FullScreen != before.FullScreen {
		w.SetFullScreen(s.FullScreen)
	}
	if s.Scale != before.Scale && s.Scale > 0 && !s.FullScreen {
		w.FitWindow(zoom)
	}
	if s.Language != before.Language {
		w.SetLanguage(w.Offer().Language())
	}
	if w.mixer != nil {
		w.mixer(s.Effects, s.Ambience, s.Music)
	}
	w.SetOptions(kit.Options{
		ReducedMotion: s.ReducedMotion, MaxZoom: zoom, TextGrowth: float32(s.TextGrowth) / 100, HighContrast: s.HighContrast, Bindings: s.Keys,
	})
}

// DrawSpeeds draws the choice of battle speed, which the keys from 1 make too.
func (w *Window) DrawSpeeds(f *kit.Frame, box kit.Rect) {
	choose := func(i int) { w.Change(func(s *Settings) { s.BattleSpeed = speeds[i] }) }
	labels := make([]msg.Words, len(speeds))
	for i, speed := range speeds {
		labels[i] = msg.New("%v×", speed)
		f.OnAction(kit.Pick(i+1), func() { choose(i) })
	}
	f.Choices("speed", box, labels, slices.Index(speeds, w.settings.BattleSpeed), choose)
}
