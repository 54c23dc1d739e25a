package kit

import "emberdeep/assets/art"

// Open draws a screen over the present one until [Stage.Close]. It should start with [Frame.Modal].
func (s *Stage) Open(dialog Screen) {
	s.dialog, s.keyboard.outerFocus = dialog, s.keyboard.focus
	s.Redraw()
}

// Close removes what Open put up.
func (s *Stage) Close() {
	s.dialog = nil
	s.Focus(s.keyboard.outerFocus)
	s.Redraw()
}

// Modal covers the screen with a titled panel that Escape closes, and returns the room inside it.
func (f *Frame) Modal(title string, w, h float32) Rect {
	f.Cover(0.78)
	f.OnCancel(f.stage.Close)
	box := Whole.Middle(w, h)
	f.Plate(box, Plate{Top: Night, Bottom: Night, Radius: panelRadius})
	f.Panel(box)
	f.Text(box.Row(20, 36).Inset(24, 0), title, Title.Centered())
	f.Rule(box.Row(62, 12).Inset(w/5, 0))
	return box.Below(62).Inset(28, 24)
}

// Question is a yes or no that is asked before something that cannot be undone.
type Question struct {
	Title, Text string
	Yes, No     string
	OnYes       func()
	// Show, if set, draws something ShowHeight tall under the text.
	Show       func(*Frame, Rect)
	ShowHeight float32
}

// Ask puts a question. No is the default, so a hasty Enter does no harm.
func (s *Stage) Ask(q Question) {
	s.Open(ScreenFunc(func(f *Frame) {
		const width = 560
		textHeight := f.TextHeight(q.Text, width-56, Body)
		room := f.Modal(q.Title, width, 180+textHeight+q.ShowHeight)
		f.Paragraph(room, q.Text, Body.Centered())
		if q.Show != nil {
			q.Show(f, room.Row(textHeight+12, q.ShowHeight))
		}
		f.Button(Button{ID: "no", Box: room.Foot(44).Spread(0, 2, 220, 16), Label: q.No, Default: true, OnPress: s.Close})
		f.Button(Button{ID: "yes", Box: room.Foot(44).Spread(1, 2, 220, 16), Label: q.Yes, Look: Danger, OnPress: func() {
			s.Close()
			q.OnYes()
		}})
	}))
}

// Tell shows an error until the player has read it.
func (s *Stage) Tell(title string, err error) {
	s.Open(ScreenFunc(func(f *Frame) { f.Notice(title, err, "Close", s.Close) }))
}

// Notice draws an error in a panel with one button.
func (f *Frame) Notice(title string, err error, label string, onPress func()) {
	const width = 620
	text := Sentence(err)
	textHeight := min(f.TextHeight(text, width-56, Body), 300)
	room := f.Modal(title, width, 240+textHeight)
	f.Icon(room.Row(0, 44), art.IconWarning, Rose)
	f.Paragraph(room.Row(58, textHeight), text, Body.Centered().Elided())
	f.Button(Button{ID: "ok", Box: room.Foot(44).Middle(200, 44), Label: label, Default: true, OnPress: onPress})
	f.OnCancel(onPress)
}
