package kit

import (
	"math"
	"slices"
)

var (
	directions = map[Intent]Point{MoveLeft: {X: -1}, MoveRight: {X: 1}, MoveUp: {Y: -1}, MoveDown: {Y: 1}}
	pageSteps  = map[Intent]int{PreviousPage: -1, NextPage: 1}
)

// Focus moves the keyboard's focus to a control, which may be one that the next frame draws.
func (s *Stage) Focus(id ID) { s.keyboard.focus, s.keyboard.focusSince = id, s.Now() }

// FocusedControl returns the control that has the keyboard's focus.
func (s *Stage) FocusedControl() ID { return s.keyboard.focus }

// Attended returns the control under the pointer or, after a key, the one with the focus.
func (s *Stage) Attended() ID { return s.hot() }

// navigate moves the focus, and reports whether the intent was one that does.
func (s *Stage) navigate(intent Intent) bool {
	k := &s.keyboard
	if step, pages := pageSteps[intent]; pages && s.frame.handlers.page != nil {
		s.frame.handlers.page(step)
		return true
	}
	direction, arrow := directions[intent]
	if !arrow && intent != NextControl && intent != PreviousControl {
		return false
	}
	current, _ := s.frame.control(k.focus)
	switch {
	case !k.inUse: // the first key only shows where the focus is
		s.Focus(k.focus)
	case current.OnAdjust != nil && direction.X != 0:
		current.OnAdjust(int(direction.X))
	case arrow:
		s.focusToward(current, direction)
	case intent == PreviousControl:
		s.focusNext(-1)
	default:
		s.focusNext(1)
	}
	k.inUse = true
	return true
}

func (s *Stage) focusable() []Control {
	return slices.DeleteFunc(slices.Clone(s.frame.controls), func(c Control) bool { return c.MouseOnly })
}

func (s *Stage) focusNext(step int) {
	if controls := s.focusable(); len(controls) > 0 {
		i := slices.IndexFunc(controls, func(c Control) bool { return c.ID == s.keyboard.focus })
		s.Focus(controls[(i+step+len(controls))%len(controls)].ID)
	}
}

// focusToward picks the nearest control in a direction, preferring those in line.
func (s *Stage) focusToward(from Control, direction Point) {
	const offLinePenalty = 4
	gap := func(aStart, aEnd, bStart, bEnd float32) float32 { return max(0, bStart-aEnd, aStart-bEnd) }
	least := float32(math.MaxFloat32)
	for _, c := range s.focusable() {
		a, b := from.Box, c.Box
		dx, dy := b.Center().X-a.Center().X, b.Center().Y-a.Center().Y
		along, across, drift := gap(a.X, a.Right(), b.X, b.Right()), gap(a.Y, a.Bottom(), b.Y, b.Bottom()), dy
		if direction.Y != 0 {
			along, across, drift = across, along, dx
		}
		ahead := dx*direction.X+dy*direction.Y > 1 && (along > 0 || across == 0 && (!a.Inset(1, 1).overlaps(b) || a.holds(b)))
		if cost := along + offLinePenalty*across + max(drift, -drift)/20; ahead && cost < least {
			least = cost
			s.Focus(c.ID)
		}
	}
}

// pressed returns what Enter does: the focused control if the focus is on show, or else the default one.
func (s *Stage) pressed() func() {
	for _, c := range s.frame.controls {
		if s.keyboard.inUse && c.ID == s.keyboard.focus || !s.keyboard.inUse && c.Default {
			return c.OnPress
		}
	}
	return nil
}

// settleFocus keeps the focus on something after a frame: the same control, the
// default one, or the nearest to where it was.
func (s *Stage) settleFocus() {
	k := &s.keyboard
	if c, found := s.frame.control(k.focus); found {
		k.focusBox = c.Box
		return
	}
	controls := s.focusable()
	if len(controls) == 0 {
		return
	}
	distance := func(c Control) float64 {
		if c.Default {
			return -1
		}
		return math.Hypot(float64(c.Box.Center().X-k.focusBox.Center().X), float64(c.Box.Center().Y-k.focusBox.Center().Y))
	}
	nearest := controls[0]
	for _, c := range controls {
		if distance(c) < distance(nearest) {
			nearest = c
		}
	}
	s.Focus(nearest.ID)
	k.focusBox = nearest.Box
}

func (f *Frame) drawFocusRing() {
	if c, found := f.control(f.stage.keyboard.focus); found && f.stage.keyboard.inUse {
		f.Plate(c.Box.Inset(-4, -4), Plate{Outline: Night, Radius: 12, Stroke: 4})
		f.Plate(c.Box.Inset(-4, -4), Plate{Outline: Bone, Radius: 12, Stroke: 2.5})
		if c.OnPress != nil {
			f.hintButton(Point{max(c.Box.X-3, signSide/2), max(c.Box.Y-3, signSide/2)}, PadA)
		}
	}
}
