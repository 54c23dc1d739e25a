package settingsui

import (
	"emberdeep/assets/art"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *Screen) drawKeys(f *kit.Frame, panel kit.Rect) {
	const rows = 12
	h := s.Host
	f.Panel(panel)
	inside := panel.Inset(28, 18)
	f.Label(inside.Row(4, 30), art.IconGear, kit.Ember, "Keys", kit.Heading.Sized(23))
	f.Paragraph(inside.Row(38, 40), "The arrows and Tab move the focus, Enter presses, and Escape goes back. Press a key below to change it.", kit.Small)

	foot := inside.Foot(36)
	from, to := s.pager.Draw(f, "keys", foot.End(kit.PagerWidth), len(s.Actions), rows)
	for i, action := range s.Actions[from:to] {
		row := inside.Row(88, 452).Cell(i, 1, rows, 4)
		f.Text(row.Column(0, 110), action.Group, kit.Small)
		f.Text(row.Column(114, row.W-240), action.Name, kit.Body)
		f.Button(kit.Button{ID: kit.Nth("key", action.Group+"/"+action.Name), Box: row.End(120), Label: f.KeyOf(action), OnPress: func() {
			h.Open(kit.ScreenFunc(func(f *kit.Frame) { s.drawCapture(f, action) }))
		}})
	}
	f.Button(kit.Button{ID: "reset-keys", Box: foot.Column(0, 190), Label: "Restore the defaults", OnPress: func() {
		h.Change(func(to *host.Settings) { to.Keys = nil })
	}})
}

func (s *Screen) drawCapture(f *kit.Frame, action kit.Action) {
	h := s.Host
	room := f.Modal(action.Name, 520, 250)
	f.Paragraph(room.Row(0, 70), "Press its new key. If something else there has that key, the two swap.", kit.Body.Centered())
	f.Buttons(room.Foot(44), 200, kit.Button{ID: "cancel", Label: "Cancel", OnPress: h.Close})
	f.OnAnyKey(func(key kit.Key) bool {
		if key.Held || key.Control || !kit.Bindable(key.Name) {
			return false
		}
		h.Change(func(to *host.Settings) { to.Keys.Bind(action, key.Name, s.Actions) })
		h.Close()
		return true
	})
}
