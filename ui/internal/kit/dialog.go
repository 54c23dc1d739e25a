package kit

import (
	"image/color"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

// Open draws a screen over the present one until [Stage.Close]. It should start with [Frame.Modal].
func (s *Stage) Open(dialog Screen) {
	if s.dialog == nil {
		s.keyboard.outerFocus = s.keyboard.focus
	}
	s.dialog = dialog
	s.Redraw()
}

// Close removes what Open put up.
func (s *Stage) Close() { s.CloseAnd(func() {}) }

// CloseAnd is [Stage.Close], with a change to the screen before it is drawn again.
func (s *Stage) CloseAnd(change func()) {
	s.dialog = nil
	s.Focus(s.keyboard.outerFocus)
	s.act(change)
}

// closeOnto closes a dialog that was opened over another, which may be nil, and gives the focus back to a control.
func (s *Stage) closeOnto(under Screen, focus ID) {
	s.dialog = under
	s.Focus(focus)
	s.Redraw()
}

// Covered reports whether a dialog is open over the screen.
func (f *Frame) Covered() bool { return f.stage.dialog != nil }

// Modal covers the screen with a titled panel that Escape closes, and returns the room inside it.
func (f *Frame) Modal(title msg.Words, w, h float32) Rect {
	f.Cover(0.78)
	f.OnCancel(f.stage.Close)
	box := Whole.Middle(w, h)
	f.Plate(box, Plate{Top: Night, Bottom: Night, Radius: panelRadius})
	f.Panel(box)
	f.Text(box.Row(20, 36).Inset(24, 0), title, Title.Centered())
	f.Rule(box.Row(62, 12).Inset(w/5, 0))
	return box.Below(62).Inset(28, 24)
}

// Dialog is a [Frame.Modal] that is as tall as its contents. It calls fill to measure, and then to draw.
func (f *Frame) Dialog(title msg.Words, width float32, fill func(*Column)) {
	const gap, sides, titleAndMargins = 14, 2 * 28, 62 + 2*24
	height := func() float32 { return f.ColumnHeight(width-sides, gap, fill) + titleAndMargins }
	f.Fitting(Height-16, height, func() { fill(f.Column(f.Modal(title, width, min(height(), Height-16)), gap)) })
}

// CloseButton draws a dialog's only button, at the foot of its room.
func (f *Frame) CloseButton(room Rect) {
	f.Buttons(room.Foot(44), 200, Button{ID: "close", Label: msg.Text("Close"), Default: true, OnPress: f.stage.Close})
}

// Question is a yes or no that is asked before something that cannot be undone.
type Question struct {
	Title, Text msg.Words
	Yes, No     msg.Words
	OnYes       func()
	// Show, if set, draws something ShowHeight tall under the text.
	Show       func(*Frame, Rect)
	ShowHeight float32
}

// Ask puts a question. No is the default, so a hasty Enter does no harm.
func (s *Stage) Ask(q Question) {
	s.Open(ScreenFunc(func(f *Frame) {
		f.Dialog(q.Title, 560, func(c *Column) {
			c.Paragraph(q.Text, Body.Centered())
			if q.Show != nil {
				c.Add(q.ShowHeight, func(box Rect) { q.Show(f, box) })
			}
			c.Space(10)
			c.Buttons(
				Button{ID: "no", Label: q.No, Default: true, OnPress: s.Close},
				Button{ID: "yes", Label: q.Yes, Look: Danger, OnPress: func() {
					s.Close()
					q.OnYes()
				}})
		})
	}))
}

// Notice is news that stays until the player has read it.
type Notice struct {
	Title, Text msg.Words
	Icon        art.IconName
	Ink         color.NRGBA
	// Buttons stand before the one that closes it.
	Buttons []Button
}

// Inform shows a notice. Any dialog that it interrupts comes back afterwards.
func (s *Stage) Inform(n Notice) {
	done := s.Close
	if interrupted := s.dialog; interrupted != nil {
		done = func() { s.Open(interrupted) }
	}
	buttons := append(slices.Clip(n.Buttons), Button{ID: "ok", Label: msg.Text("Close"), Default: true, OnPress: done})
	s.Open(ScreenFunc(func(f *Frame) {
		const width = 620
		textHeight := min(f.TextHeight(n.Text, width-56, Body), 300)
		room := f.Modal(n.Title, width, 240+textHeight)
		f.OnCancel(done)
		f.Icon(room.Row(0, 44), n.Icon, n.Ink)
		f.Paragraph(room.Row(58, textHeight), n.Text, Body.Centered().Elided())
		f.Buttons(room.Foot(44), 220, buttons...)
	}))
}

// Tell shows an error as a notice.
func (s *Stage) Tell(title msg.Words, err error) {
	s.Inform(Notice{Title: title, Text: Explain(err), Icon: art.IconWarning, Ink: Rose})
}
