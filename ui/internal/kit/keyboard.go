package kit

import (
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

var intents = map[Key]Intent{
	KeyReturn: Confirm, KeyEnter: Confirm, KeySpace: Confirm, KeyEscape: Back,
	KeyUp: MoveUp, KeyDown: MoveDown, KeyLeft: MoveLeft, KeyRight: MoveRight,
	KeyTab: NextControl, KeyPageDown: NextPage, KeyPageUp: PreviousPage,

	PadA: Confirm, PadB: Back, PadRightBumper: NextPage, PadLeftBumper: PreviousPage,
	PadUp: MoveUp, PadDown: MoveDown, PadLeft: MoveLeft, PadRight: MoveRight,
	StickUp: MoveUp, StickDown: MoveDown, StickLeft: MoveLeft, StickRight: MoveRight,
}

// shifted is what Shift makes of an intent.
var shifted = map[Intent]Intent{
	NextControl: PreviousControl, MoveUp: PointUp, MoveDown: PointDown, MoveLeft: PointLeft, MoveRight: PointRight,
}

type keyboard struct {
	focus      ID
	focusBox   Rect
	outerFocus ID // what had the focus before a dialog
	focusSince time.Time
	inUse      bool // the last input was a key, so the focus is shown
	down       map[Key]bool
	// fresh means that the next TypedKey belongs to a KeyDown, and is no repeat.
	fresh bool
	// taken is the key that went down on the stage and is not yet up. If it brings
	// up a field, its character and its repeats are not for that.
	taken Key
}

var (
	_ desktop.Keyable   = (*Stage)(nil)
	_ fyne.Tabbable     = (*Stage)(nil)
	_ fyne.Shortcutable = (*Stage)(nil)
)

// keyOf names a key by what is printed on it or, on a layout with no Latin letters, by its place.
func keyOf(e *fyne.KeyEvent) Key {
	if e.Name == fyne.KeyUnknown {
		return placeOf(e.Physical.ScanCode)
	}
	return Key(e.Name)
}

func (s *Stage) inputOf(e *fyne.KeyEvent) Input {
	in := Input{Key: keyOf(e), Place: placeOf(e.Physical.ScanCode)}
	in.Intent = intents[in.Key]
	if other, changes := shifted[in.Intent]; changes && (s.Down(KeyLeftShift) || s.Down(keyRightShift)) {
		in.Intent = other
	}
	return in
}

// KeyDown implements [desktop.Keyable].
func (s *Stage) KeyDown(e *fyne.KeyEvent) {
	k, key := &s.keyboard, keyOf(e)
	k.fresh, k.down[key], k.taken = true, true, key
}

// KeyUp implements [desktop.Keyable].
func (s *Stage) KeyUp(e *fyne.KeyEvent) {
	key := keyOf(e)
	delete(s.keyboard.down, key)
	if key == s.keyboard.taken {
		s.keyboard.taken = NoKey
	}
}

// Down reports whether a key or a button is being held.
func (s *Stage) Down(key Key) bool {
	_, onPad := s.pad.repeatAt[key]
	return onPad || s.keyboard.down[key]
}

// TypedKey implements [fyne.Focusable].
func (s *Stage) TypedKey(e *fyne.KeyEvent) { s.press(s.inputOf(e)) }

// TypedShortcut implements [fyne.Shortcutable].
func (s *Stage) TypedShortcut(shortcut fyne.Shortcut) {
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && custom.Modifier == fyne.KeyModifierControl {
		s.press(Input{Key: Key(custom.KeyName), Control: true})
	}
	s.keyboard.fresh = false
}

func (s *Stage) press(in Input) {
	in.Held, s.keyboard.fresh = !s.keyboard.fresh, false
	s.Receive(in)
}

// TypedRune implements [fyne.Focusable].
func (s *Stage) TypedRune(r rune) {
	if key := s.keyboard.taken; r > unicode.MaxASCII && len(key) == 1 {
		r = rune(key[0])
	}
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
