package kit

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Key is one press of a key.
type Key struct {
	Name fyne.KeyName
	// ScanCode is the key's place, whatever the layout prints on it. It differs between systems.
	ScanCode int
	// Held marks the repeats of a key that is kept down.
	Held    bool
	Control bool
}

// Digit returns the key of a number from 0 to 9.
func Digit(n int) fyne.KeyName { return fyne.KeyName(strconv.Itoa(n)) }

type keyboard struct {
	focus      ID
	focusBox   Rect
	outerFocus ID // what had the focus before a dialog
	focusSince time.Time
	inUse      bool // the last input was a key, so the focus is shown
	down       map[fyne.KeyName]bool
	// fresh means that the next TypedKey belongs to a KeyDown, and is no repeat.
	fresh bool
	// taken is the key that went down on the stage and is not yet up. If it brings
	// up a field, its character and its repeats are not for that.
	taken fyne.KeyName
}

// handlers are what a frame does with input that is not aimed at a control.
type handlers struct {
	keys   map[fyne.KeyName]func()
	raw    func(Key) bool
	typed  func(rune)
	back   func()
	cancel func()
	page   func(step int)
}

// OnKey handles a key, once however long it is held.
func (f *Frame) OnKey(key fyne.KeyName, do func()) {
	if f.inert {
		return
	}
	if f.handlers.keys == nil {
		f.handlers.keys = map[fyne.KeyName]func(){}
	}
	f.handlers.keys[key] = do
}

// OnAction handles the key that is bound to an action.
func (f *Frame) OnAction(a Action, do func()) { f.OnKey(f.stage.options.Bindings.Key(a), do) }

// OnAnyKey sees every key first, repeats too, and returns whether it used it.
func (f *Frame) OnAnyKey(handle func(Key) bool) { set(f, &f.handlers.raw, handle) }

// OnRune handles typed characters, for those that layouts put on different keys.
func (f *Frame) OnRune(handle func(rune)) { set(f, &f.handlers.typed, handle) }

// OnBack handles Escape, where there is nothing to cancel.
func (f *Frame) OnBack(do func()) { set(f, &f.handlers.back, do) }

// OnCancel handles Escape and the right mouse button.
func (f *Frame) OnCancel(do func()) { set(f, &f.handlers.cancel, do) }

// OnPage handles the wheel, Page Up (-1) and Page Down (+1).
func (f *Frame) OnPage(turn func(step int)) { set(f, &f.handlers.page, turn) }

func set[T any](f *Frame, slot *T, handler T) {
	if !f.inert {
		*slot = handler
	}
}

var (
	_ desktop.Keyable   = (*Stage)(nil)
	_ fyne.Tabbable     = (*Stage)(nil)
	_ fyne.Shortcutable = (*Stage)(nil)
)

// KeyDown implements [desktop.Keyable].
func (s *Stage) KeyDown(e *fyne.KeyEvent) {
	k := &s.keyboard
	k.fresh, k.down[e.Name], k.taken = true, true, e.Name
}

// KeyUp implements [desktop.Keyable].
func (s *Stage) KeyUp(e *fyne.KeyEvent) {
	delete(s.keyboard.down, e.Name)
	if e.Name == s.keyboard.taken {
		s.keyboard.taken = fyne.KeyUnknown
	}
}

// Down reports whether a key is being held.
func (s *Stage) Down(key fyne.KeyName) bool { return s.keyboard.down[key] }

// TypedKey implements [fyne.Focusable].
func (s *Stage) TypedKey(e *fyne.KeyEvent) {
	s.press(Key{Name: e.Name, ScanCode: e.Physical.ScanCode})
}

// TypedShortcut implements [fyne.Shortcutable].
func (s *Stage) TypedShortcut(shortcut fyne.Shortcut) {
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && custom.Modifier == fyne.KeyModifierControl {
		s.press(Key{Name: custom.KeyName, Control: true})
	}
	s.keyboard.fresh = false
}

func (s *Stage) press(key Key) {
	key.Held, s.keyboard.fresh = !s.keyboard.fresh, false
	raw := s.frame.handlers.raw
	used := raw != nil && raw(key) || !key.Control && (s.navigate(key) || !key.Held && s.trigger(key.Name))
	// While frames are coming anyway, drawing for each repeat too would let the repeats back up.
	if used && (!key.Held || !s.frame.animating) {
		s.Redraw()
	}
}

// trigger does what a key does once, and reports whether that was anything.
func (s *Stage) trigger(key fyne.KeyName) bool {
	h := s.frame.handlers
	do := h.keys[key]
	switch {
	case do != nil:
	case key == fyne.KeyEscape && h.cancel != nil:
		do = h.cancel
	case key == fyne.KeyEscape:
		do = h.back
	case key == fyne.KeyReturn, key == fyne.KeyEnter, key == fyne.KeySpace:
		do = s.pressed()
	default:
		do = s.Shortcuts[key]
	}
	if do != nil {
		do()
	}
	return do != nil
}

// TypedRune implements [fyne.Focusable].
func (s *Stage) TypedRune(r rune) {
	if typed := s.frame.handlers.typed; typed != nil {
		s.act(func() { typed(r) })
	}
}

// AcceptsTab implements [fyne.Tabbable].
func (*Stage) AcceptsTab() bool { return true }

// FocusGained implements [fyne.Focusable].
func (*Stage) FocusGained() {}

// FocusLost implements [fyne.Focusable].
func (s *Stage) FocusLost() { clear(s.keyboard.down) }
