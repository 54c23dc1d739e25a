package kit

import (
	"slices"
	"unicode"
)

// Intent is what a press means on every screen, whichever device made it.
type Intent int

// The intents.
const (
	NoIntent Intent = iota
	Confirm
	Back
	MoveUp
	MoveDown
	MoveLeft
	MoveRight
	NextControl
	PreviousControl
	NextPage
	PreviousPage
	PointUp // these four move the cursor
	PointDown
	PointLeft
	PointRight
)

// Input is one press.
type Input struct {
	Intent Intent
	// Key is the key by what is printed on it, which [Bindings] turn into an [Action].
	Key Key
	// Place is the letter that a QWERTY keyboard has where the key lies, if it has one.
	Place   Key
	Control bool
	// Held marks the repeats of a press that is kept down.
	Held bool
}

// handlers are what a frame does with input that is not aimed at a control.
type handlers struct {
	actions []actionHandler
	first   func(Input) bool
	typed   func(rune)
	back    func()
	cancel  func()
	page    func(step int)
}

type actionHandler struct {
	action Action
	do     func()
}

// OnAction handles an action, once however long its key is held.
func (f *Frame) OnAction(a Action, do func()) {
	set(f, &f.handlers.actions, append(f.handlers.actions, actionHandler{a, do}))
}

// OnInput sees every press first, repeats too, and returns whether it used it.
func (f *Frame) OnInput(handle func(Input) bool) { set(f, &f.handlers.first, handle) }

// OnRune handles typed characters, for those that layouts put on different keys.
// A letter of another alphabet arrives as the Latin one in its place.
func (f *Frame) OnRune(handle func(rune)) { set(f, &f.handlers.typed, handle) }

// OnBack handles [Back], where there is nothing to cancel.
func (f *Frame) OnBack(do func()) { set(f, &f.handlers.back, do) }

// OnCancel handles [Back] and the right mouse button.
func (f *Frame) OnCancel(do func()) { set(f, &f.handlers.cancel, do) }

// OnPage handles the wheel, [PreviousPage] (-1) and [NextPage] (+1).
func (f *Frame) OnPage(turn func(step int)) { set(f, &f.handlers.page, turn) }

func set[T any](f *Frame, slot *T, handler T) {
	if !f.inert {
		*slot = handler
	}
}

// OnEveryScreen handles an action wherever the screen itself has no use for its key.
func (s *Stage) OnEveryScreen(a Action, do func()) {
	s.everywhere = append(s.everywhere, actionHandler{a, do})
}

// Receive hands the screen a press. Every device comes through here.
func (s *Stage) Receive(in Input) {
	if !in.Key.OnPad() && !in.Key.isModifier() {
		s.leavePad()
	}
	used := s.steerCursor(in)
	first := s.frame.handlers.first
	used = used || first != nil && first(in) || s.navigate(in.Intent) || !in.Held && s.trigger(in)
	// While frames are coming anyway, drawing for each repeat too would let the repeats back up.
	if used && (!in.Held || !s.frame.animating) {
		s.Redraw()
	}
}

// trigger does what a press does once, and reports whether that was anything.
func (s *Stage) trigger(in Input) bool {
	h := s.frame.handlers
	do := s.handlerOf(in, h.actions)
	if do == nil && len(in.Key) == 1 && !unicode.IsLetter(rune(in.Key[0])) {
		// Hebrew and Greek put a sign where Q is, and have no other Q.
		do = s.handlerOf(Input{Key: in.Place, Control: in.Control}, h.actions)
	}
	switch {
	case do != nil:
	case in.Intent == Back && h.cancel != nil:
		do = h.cancel
	case in.Intent == Back:
		do = h.back
	case in.Intent == Confirm:
		do = s.pressed()
	default:
		do = s.handlerOf(in, s.everywhere)
	}
	if do != nil {
		do()
	}
	return do != nil
}

// handlerOf returns the last handler of a press's action, or nil.
func (s *Stage) handlerOf(in Input, handlers []actionHandler) func() {
	for _, h := range slices.Backward(handlers) {
		if in.Key != NoKey && s.options.Bindings.Is(in, h.action) {
			return h.do
		}
	}
	return nil
}
