package kit

import (
	"fmt"
	"slices"
)

// ID names a control, so that hover and focus follow it from frame to frame.
type ID string

// Nth returns the ID of one of several, as in "slot:4".
func Nth[N ~int | ~int64 | ~string](family ID, n N) ID {
	return ID(fmt.Sprint(family, ":", n))
}

// Control is an area that the player can point at and reach by keyboard or gamepad.
type Control struct {
	ID  ID
	Box Rect
	// Tip is shown on hover and on focus.
	Tip func() Tip
	// TipAbove keeps the tip off the neighbours in a row, which the player is comparing.
	TipAbove bool
	// OnPress is a click, or Enter or Space with the focus.
	OnPress func()
	// OnDouble is the second click of a double click, whose first was OnPress.
	OnDouble func()
	// Repeats lets the second click of a double click count, as on a stepper.
	Repeats bool
	// Default takes the focus on a new screen, and Enter before anything has it.
	Default bool
	// MouseOnly keeps the focus away, where a key does the same job. The cursor still reaches it.
	MouseOnly bool
	// OnDrop makes the control draggable. It gets the control that it was dropped on, or "".
	OnDrop func(target ID)
	// OnPoint is a click or a drag, with where it is in the box, from 0 to 1 each way.
	OnPoint func(Point)
	// OnAdjust is the left (-1) or right (+1) arrow with the focus.
	OnAdjust func(step int)
}

// State is what the player is doing with a control.
type State struct {
	// Hot means that the pointer is over it, or that it visibly has the focus.
	Hot bool
	// Dragged means that it is being carried, Offset from its place.
	Dragged bool
	Offset  Point
}

// Control puts a control in play. Draw its look by the state returned.
func (f *Frame) Control(c Control) State {
	if f.inert {
		if c.Tip == nil {
			return State{}
		}
		c = Control{ID: "inset " + c.ID, Box: c.Box, Tip: c.Tip, MouseOnly: true}
	}
	c.Box = f.view.onto(f.stage.view, c.Box)
	f.controls = append(f.controls, c)

	s := f.stage
	state := State{Hot: s.hot() == c.ID}
	if d := s.pointer.drag; d != nil && d.id == c.ID && c.OnDrop != nil {
		state.Dragged, state.Offset = true, Point{s.pointer.at.X - d.from.X, s.pointer.at.Y - d.from.Y}
	}
	return state
}

// Hint gives an area a tooltip.
func (f *Frame) Hint(id ID, box Rect, tip func() Tip) { f.Control(Control{ID: id, Box: box, Tip: tip}) }

// RestFocus gives the keyboard's focus somewhere harmless to be, so that an Enter too many picks nothing.
func (f *Frame) RestFocus(id ID, box Rect, tip func() Tip) {
	f.Control(Control{ID: id, Box: box, Default: true, Tip: tip})
}

// Prefer makes a control that this frame has drawn its only default.
func (f *Frame) Prefer(id ID) {
	for i, c := range f.controls {
		f.controls[i].Default = c.ID == id
	}
}

// Dragging reports whether something is being carried.
func (f *Frame) Dragging() bool { return f.stage.pointer.drag != nil }

// BoxOf returns the box of a control that this frame has drawn.
func (f *Frame) BoxOf(id ID) (Rect, bool) {
	c, found := f.control(id)
	return c.Box, found
}

func (f *Frame) control(id ID) (Control, bool) {
	if i := slices.IndexFunc(f.controls, func(c Control) bool { return c.ID == id }); i >= 0 {
		return f.controls[i], true
	}
	return Control{}, false
}

// controlAt returns the topmost control at a point, other than one.
func (f *Frame) controlAt(p Point, except ID) Control {
	for _, c := range slices.Backward(f.controls) {
		if c.ID != except && c.Box.Contains(p) {
			return c
		}
	}
	return Control{}
}

// hot returns the control that the player is attending to, by whichever device was used last.
func (s *Stage) hot() ID {
	if s.keyboard.inUse {
		return s.keyboard.focus
	}
	return s.pointer.over
}
