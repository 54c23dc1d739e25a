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
	f.Label(inside.Row(4, 30), art.IconGear, kit.Ember, msg.Text("Keys and buttons"), kit.Heading.Sized(23))
	basics := msg.New("The arrows and Tab move the focus, Enter presses, and Escape goes back. Shift and the arrows move a cursor. Press a key or a gamepad's button below to change it.")
	if f.OnPad() {
		basics = msg.New("The D-pad and the left stick move the focus, %s presses, and %s goes back. The right stick moves a cursor. Press a button below to change it.",
			f.KeyOf(kit.ConfirmAction), f.KeyOf(kit.BackAction))
	}
	f.Paragraph(inside.Row(38, 64), basics, kit.Small)

	foot, listed := inside.Foot(36), s.listActions()
	from, to := s.pager.Draw(f, "keys", foot.End(kit.PagerWidth), len(listed), rows)
	var groupWidth float32
	for _, item := range listed[from:to] {
		groupWidth = max(groupWidth, f.Measure(item.group, kit.Small))
	}
	for i, item := range listed[from:to] {
		cells := inside.Row(108, 452).Cell(i, 1, rows, 4).Columns(8, kit.Fit(min(groupWidth, 140)), kit.Rest, kit.Fit(92), kit.Fit(64))
		f.Text(cells[0], item.group, kit.Small)
		f.Caption(cells[1], item.Name, kit.Body)
		f.Button(kit.Button{ID: kit.Nth("key", item.ID), Box: cells[2], Label: f.NameOf(item.Action), OnPress: s.capture(item.Action, false)})
		f.Button(kit.Button{ID: kit.Nth("button", item.ID), Box: cells[3], OnPress: s.capture(item.Action, true)})
		sign := f.NameOf(item.OnPad())
		f.Keycap(cells[3].Middle(f.KeycapWidth(sign), cells[3].H), sign, kit.Bone)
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

// capture returns what asks for an action's new key, or for its new button on a gamepad.
func (s *Screen) capture(action kit.Action, onPad bool) func() {
	groups, ask := s.Groups, msg.Text("Press its new key. If something else there has that key, the two swap.")
	if onPad {
		action, groups, ask = action.OnPad(), nil, "Press its new button on the gamepad. If something else there has that button, the two swap."
		for _, group := range s.Groups {
			groups = append(groups, group.OnPad())
		}
	}
	h := s.Window
	draw := func(f *kit.Frame) {
		f.Dialog(action.Name, 520, func(c *kit.Column) {
			c.Paragraph(ask, kit.Body.Centered())
			c.Buttons(kit.Button{ID: "cancel", Label: msg.Text("Cancel"), OnPress: h.Close})
		})
		f.OnInput(func(in kit.Input) bool {
			if in.Held || in.Control || in.Key.OnPad() != onPad || !kit.Bindable(in.Key) {
				return false
			}
			h.Change(func(to *host.Settings) { to.Keys.Bind(action, in.Key, groups) })
			h.Close()
			return true
		})
	}
	return func() { h.Open(kit.ScreenFunc(draw)) }
}
