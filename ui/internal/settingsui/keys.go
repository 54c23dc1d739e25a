package settingsui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *Screen) drawKeys(f *kit.Frame, panel kit.Rect) {
	const rows = 12
	h := s.Window
	f.Panel(panel)
	inside := panel.Inset(28, 18)
	f.Label(inside.Row(4, 30), art.IconGear, kit.Ember, msg.Text("Keys"), kit.Heading.Sized(23))
	f.Paragraph(inside.Row(38, 44), msg.Text("The arrows and Tab move the focus, Enter presses, and Escape goes back. Press a key below to change it."), kit.Small)

	foot, listed := inside.Foot(36), s.listActions()
	from, to := s.pager.Draw(f, "keys", foot.End(kit.PagerWidth), len(listed), rows)
	var groupWidth float32
	for _, item := range listed[from:to] {
		groupWidth = max(groupWidth, f.Measure(item.group, kit.Small))
	}
	for i, item := range listed[from:to] {
		cells := inside.Row(88, 452).Cell(i, 1, rows, 4).Columns(12, kit.Fit(min(groupWidth, 160)), kit.Rest, kit.Fit(110))
		f.Text(cells[0], item.group, kit.Small)
		f.Caption(cells[1], item.Name, kit.Body)
		f.Button(kit.Button{ID: kit.Nth("key", item.ID), Box: cells[2], Label: f.KeyOf(item.Action), OnPress: func() {
			h.Open(kit.ScreenFunc(func(f *kit.Frame) { s.drawCapture(f, item.Action) }))
		}})
	}
	f.Row(foot, 0).Button(kit.Button{ID: "reset-keys", Label: msg.Text("Restore the defaults"), OnPress: func() {
		h.Change(func(to *host.Settings) { to.Keys = nil })
	}})
}

type listedAction struct {
	kit.Action
	group msg.Words
}

// listActions lists each action once, under the first group that has it.
func (s *Screen) listActions() (listed []listedAction) {
	for _, group := range s.Groups {
		for _, action := range group.Actions {
			if !slices.ContainsFunc(listed, func(l listedAction) bool { return l.ID == action.ID }) {
				listed = append(listed, listedAction{action, group.Title})
			}
		}
	}
	return listed
}

func (s *Screen) drawCapture(f *kit.Frame, action kit.Action) {
	h := s.Window
	f.Dialog(action.Name, 520, func(c *kit.Column) {
		c.Paragraph(msg.Text("Press its new key. If something else there has that key, the two swap."), kit.Body.Centered())
		c.Buttons(kit.Button{ID: "cancel", Label: msg.Text("Cancel"), OnPress: h.Close})
	})
	f.OnInput(func(in kit.Input) bool {
		if in.Held || in.Control || !kit.Bindable(in.Key) {
			return false
		}
		h.Change(func(to *host.Settings) { to.Keys.Bind(action, in.Key, s.Groups) })
		h.Close()
		return true
	})
}
