package host

import (
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"emberdeep/app/saves"
	"emberdeep/ui/internal/kit"
)

// Settings are the player's choices about the window. They last on this machine.
type Settings struct {
	Effects  int `json:"effects"` // volume, in percent
	Ambience int `json:"ambience"`
	// Scale is the size of everything in percent, or 0 to fill the window.
	Scale         int          `json:"scale"`
	BattleSpeed   float32      `json:"battle_speed"`
	ReducedMotion bool         `json:"reduced_motion"`
	FullScreen    bool         `json:"full_screen"`
	Keys          kit.Bindings `json:"keys"`
}

// Scales are the values that Scale may take.
var Scales = []int{0, 100, 150, 200}

var speeds = []float32{0.5, 1, 2, 4}

const storedSettings saves.Preference[Settings] = "settings"

func defaultSettings() Settings {
	return Settings{Effects: 70, Ambience: 40, BattleSpeed: 1}
}

// repair puts back whatever is out of range.
func (s *Settings) repair() {
	s.Effects, s.Ambience = min(max(s.Effects, 0), 100), min(max(s.Ambience, 0), 100)
	if !slices.Contains(Scales, s.Scale) {
		s.Scale = defaultSettings().Scale
	}
	if !slices.Contains(speeds, s.BattleSpeed) {
		s.BattleSpeed = defaultSettings().BattleSpeed
	}
	if s.Keys == nil {
		s.Keys = kit.Bindings{}
	}
}

// Settings returns the settings in force.
func (h *Host) Settings() Settings { return h.settings }

// Change alters the settings, commits them and puts them in force.
func (h *Host) Change(change func(*Settings)) {
	before, after := h.settings, h.settings
	after.Keys = maps.Clone(before.Keys)
	change(&after)
	after.repair()
	if !h.Refuse(storedSettings.Store(h.App.Saves, after)) {
		h.settings = after
		h.apply(before)
	}
}

func (h *Host) apply(before Settings) {
	s := h.settings
	zoom := float32(s.Scale) / 100
	if s.FullScreen != before.FullScreen {
		h.Window.SetFullScreen(s.FullScreen)
	}
	if s.Scale != before.Scale && s.Scale > 0 && !s.FullScreen {
		h.Window.Resize(fyne.NewSize(kit.Width*zoom, kit.Height*zoom))
	}
	if h.Mixer != nil {
		h.Mixer(s.Effects, s.Ambience)
	}
	h.SetOptions(kit.Options{Calm: s.ReducedMotion, MaxZoom: zoom, Bindings: s.Keys})
}

// DrawSpeeds draws the choice of battle speed, which the keys from 1 make too.
func (h *Host) DrawSpeeds(f *kit.Frame, box kit.Rect) {
	choose := func(i int) { h.Change(func(s *Settings) { s.BattleSpeed = speeds[i] }) }
	labels := make([]string, len(speeds))
	for i, speed := range speeds {
		labels[i] = fmt.Sprint(speed, "×")
		f.OnKey(kit.Digit(i+1), func() { choose(i) })
	}
	f.Choices("speed", box, labels, slices.Index(speeds, h.settings.BattleSpeed), choose)
}
