// Package settingsui is the settings screen.
package settingsui

import (
	"math"
	"slices"

	"emberdeep/app"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Screen is the settings.
type Screen struct {
	Window *host.Window
	Game   *app.App
	// Imported is called when a profile has been merged into the save.
	Imported func()
	// Groups hold every key that can be moved.
	Groups []kit.ActionGroup
	// Lessons are the buttons that start a lesson again.
	Lessons []kit.Button

	pager kit.Pager
}

// Draw implements [kit.Screen].
func (s *Screen) Draw(f *kit.Frame) {
	top := s.Window.Page(f, art.SceneLibrary, msg.Text("Settings"))
	f.Text(kit.R(200, top.Y, 230, top.H), msg.Verbatim("Emberdeep "+app.Version), kit.Small)
	s.drawLanguage(f, top)
	s.drawGeneral(f, kit.R(40, 64, 620, 644))
	s.drawKeys(f, kit.R(684, 64, 556, 644))
}

func (s *Screen) drawGeneral(f *kit.Frame, panel kit.Rect) {
	h, now := s.Window, s.Window.Settings()
	f.Panel(panel)
	rest := panel.Inset(28, 14)
	heading := func(icon art.IconName, text msg.Text) {
		f.Label(rest.Row(2, 30), icon, kit.Ember, text, kit.Heading.Sized(23))
		rest = rest.Below(36)
	}
	row := func(label msg.Text) kit.Rect {
		at := rest.Row(0, 33)
		rest = rest.Below(38)
		f.Caption(at.Column(0, 170), label, kit.Body)
		return at.After(176)
	}

	heading(art.IconFlame, "Sound")
	s.drawVolume(f, "music", row("Music"), now.Music, func(to *host.Settings) *int { return &to.Music })
	s.drawVolume(f, "effects", row("Effects"), now.Effects, func(to *host.Settings) *int { return &to.Effects })
	s.drawVolume(f, "ambience", row("Ambience"), now.Ambience, func(to *host.Settings) *int { return &to.Ambience })

	heading(art.IconTerror, "Picture")
	f.Choices("scale", row("Interface scale"), msg.Texts("Fit", "1×", "1.5×", "2×"), slices.Index(host.Scales, now.Scale), func(i int) {
		h.Change(func(to *host.Settings) { to.Scale = host.Scales[i] })
	})
	f.Choices("text-size", row("Text size"), msg.Texts("Normal"+msg.As+"a size of text", "Larger", "Largest"), slices.Index(host.TextGrowths, now.TextGrowth), func(i int) {
		h.Change(func(to *host.Settings) { to.TextGrowth = host.TextGrowths[i] })
	})
	f.Toggle("high-contrast", row("High contrast"), msg.Text("Off"), msg.Text("On"), now.HighContrast, func(on bool) {
		h.Change(func(to *host.Settings) { to.HighContrast = on })
	})
	f.Toggle("full-screen", row("Full screen (F11)"), msg.Text("Off"), msg.Text("On"), now.FullScreen, func(on bool) {
		h.Change(func(to *host.Settings) { to.FullScreen = on })
	})
	f.Toggle("reduced-motion", row("Reduced motion"), msg.Text("Off"), msg.Text("On"), now.ReducedMotion, func(on bool) {
		h.Change(func(to *host.Settings) { to.ReducedMotion = on })
	})

	heading(art.IconSword, "Play"+msg.As+"a heading for settings")
	h.DrawSpeeds(f, row("Battle speed"))
	f.ButtonBar(row("Take a lesson"), 6, s.Lessons...)
	s.drawSave(f, row("Your profile"), rest)
}

func (s *Screen) drawVolume(f *kit.Frame, id kit.ID, box kit.Rect, percent int, field func(*host.Settings) *int) {
	const steps = 20
	f.Text(box.End(50), msg.New("%d%%", percent), kit.Body.In(kit.Ash).Trailing())
	f.Slider(id, box.Column(8, box.W-76), float32(percent)/100, 1.0/steps, func(value float32) {
		if moved := int(math.Round(float64(value*steps))) * 100 / steps; moved != percent {
			s.Window.Change(func(to *host.Settings) { *field(to) = moved })
			s.Window.Play(sound.Place)
		}
	})
}
