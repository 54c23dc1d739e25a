package kit

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"emberdeep/game/msg"
)

// Field is a line of text to type in: Fyne's own entry, for its editing,
// clipboard and input methods. It has the keyboard whenever it has the stage's
// focus, so [Stage.Focus] starts the typing. A screen keeps one for as long as it shows it.
type Field struct {
	widget.Entry
	// OnInput, if set, sees each press first, and returns whether it used it.
	OnInput func(Input) bool

	hint  msg.Words
	stage *Stage
	id    ID
	zoom  float32
}

// NewField returns an empty field.
func (s *Stage) NewField(hint msg.Words) *Field {
	field := &Field{stage: s, hint: hint}
	field.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	field.OnChanged = func(string) { s.Redraw() }
	field.ExtendBaseWidget(field)
	return field
}

// Write replaces the text, and puts the caret at its end.
func (field *Field) Write(text string) {
	field.SetText(text)
	field.CursorColumn = utf8.RuneCountInString(text)
	field.Refresh()
}

// FieldHeight is the height that a field needs.
const FieldHeight = 42

// Field draws a field.
func (f *Frame) Field(id ID, box Rect, field *Field) {
	field.id = id
	f.Control(Control{ID: id, Box: box, OnPress: func() { f.stage.TypeOnScreen(field) }})
	if hint := f.Translate(field.hint); field.zoom != f.view.zoom || field.PlaceHolder != hint {
		field.zoom, field.PlaceHolder = f.view.zoom, hint
		field.Refresh()
	}
	position, size := f.view.place(box)
	f.stage.surface.add(field, position, size)
	f.fields = append(f.fields, field)
}

// FocusGained implements [fyne.Focusable].
func (field *Field) FocusGained() {
	field.stage.Focus(field.id)
	field.Entry.FocusGained()
}

// AcceptsTab implements [fyne.Tabbable].
func (*Field) AcceptsTab() bool { return true }

// TypedKey implements [fyne.Focusable]. The keys that mean nothing in one line of text go to the stage.
func (field *Field) TypedKey(e *fyne.KeyEvent) {
	s, in := field.stage, field.stage.inputOf(e)
	if in.Key == KeySpace {
		in.Intent = NoIntent
	}
	switch {
	case in.Key == s.keyboard.taken && in.Key != NoKey:
	case field.OnInput != nil && field.OnInput(in):
	case in.Intent == Back:
		s.trigger(in)
	case in.Intent == NextControl, in.Intent == PreviousControl, in.Intent == MoveUp, in.Intent == MoveDown:
		s.keyboard.inUse = true
		s.navigate(in.Intent)
	default:
		field.Entry.TypedKey(e)
	}
	s.Redraw()
}

// TypedRune implements [fyne.Focusable].
func (field *Field) TypedRune(r rune) {
	if field.stage.keyboard.taken == NoKey {
		field.Entry.TypedRune(r)
	}
}

// TypedShortcut implements [fyne.Shortcutable]. The screen sees Ctrl with a letter, as it does outside a field.
func (field *Field) TypedShortcut(shortcut fyne.Shortcut) {
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && len(custom.KeyName) == 1 {
		field.stage.keyboard.fresh = true // a field cannot tell a repeat
		field.stage.TypedShortcut(shortcut)
	} else {
		field.Entry.TypedShortcut(shortcut)
	}
}

// KeyDown implements [desktop.Keyable].
func (field *Field) KeyDown(e *fyne.KeyEvent) {
	field.stage.keyboard.down[keyOf(e)], field.stage.keyboard.taken = true, NoKey
	field.stage.leavePad()
	field.Entry.KeyDown(e)
}

// KeyUp implements [desktop.Keyable].
func (field *Field) KeyUp(e *fyne.KeyEvent) {
	field.stage.KeyUp(e)
	field.Entry.KeyUp(e)
}

// settleFields gives the keyboard to the field that has the stage's focus, or else to the stage.
func (s *Stage) settleFields() {
	var want fyne.Focusable = s
	for _, field := range s.frame.fields {
		if field.id == s.keyboard.focus {
			want = field
		}
	}
	if s.canvas.Overlays().Top() == nil && s.canvas.Focused() != want {
		s.canvas.Focus(want)
	}
}
