package kit

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
)

// audit notes where a frame's text went, so that tests can read a screen and find what does not fit.
type audit struct {
	lines     []writtenLine
	lettering []string // which is free to overlap
	layer     int
	faults    []string
}

type writtenLine struct {
	text  string
	ink   Rect
	layer int
}

func (a *audit) write(text string, ink Rect) {
	a.lines = append(a.lines, writtenLine{text, ink, a.layer})
}

func (a *audit) cut(text string, style Style) {
	if !style.Elide {
		a.faults = append(a.faults, fmt.Sprintf("%q is cut short", text))
	}
}

// size checks the width and height of some letters, as parts of the least size.
func (a *audit) size(text string, width, height float32) {
	if height < 1 {
		a.faults = append(a.faults, fmt.Sprintf("%q is under %d pixels tall", text, minLetterHeight))
	} else if width < minNarrowing {
		a.faults = append(a.faults, fmt.Sprintf("%q is too narrow to read", text))
	}
}

// Layer says that what follows is meant to lie over what came before.
func (f *Frame) Layer() { f.audit.layer++ }

// Lines returns the text on show, line by line, in the order drawn.
func (s *Stage) Lines() []string {
	lines := make([]string, len(s.frame.audit.lines))
	for i, line := range s.frame.audit.lines {
		lines[i] = line.text
	}
	return lines
}

// Letterings returns the text of each [Lettering] on show.
func (s *Stage) Letterings() []string { return s.frame.audit.lettering }

// Faults describes whatever on show is cut short, too small, off the stage or on top of something else.
func (s *Stage) Faults() []string {
	a := s.frame.audit
	faults := slices.Clone(a.faults)
	outside := func(box Rect) bool {
		return box.X < -1 || box.Y < -1 || box.Right() > Width+1 || box.Bottom() > Height+1
	}
	for i, line := range a.lines {
		if outside(line.ink) {
			faults = append(faults, fmt.Sprintf("%q is off the stage", line.text))
		}
		for _, other := range a.lines[:i] {
			if line.layer == other.layer && line.ink.Inset(1, 0).overlaps(other.ink) {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", line.text, other.text))
			}
		}
	}
	for i, c := range s.frame.controls {
		if outside(c.Box) {
			faults = append(faults, fmt.Sprintf("control %q is off the stage", c.ID))
		}
		for _, other := range s.frame.controls[:i] {
			if c.ID == other.ID {
				faults = append(faults, fmt.Sprintf("two controls are called %q", c.ID))
			} else if c.OnPress != nil && other.OnPress != nil && c.Box.Inset(1, 1).overlaps(other.Box) {
				faults = append(faults, fmt.Sprintf("control %q overlaps %q", c.ID, other.ID))
			}
		}
	}
	return faults
}

// Locate returns where the middle of a control is on the canvas.
func (s *Stage) Locate(id ID) (fyne.Position, bool) {
	c, found := s.frame.control(id)
	return s.view.position(c.Box.Center()), found
}

// Controls returns the IDs of the controls in play, in the order drawn.
func (s *Stage) Controls() []ID {
	ids := make([]ID, len(s.frame.controls))
	for i, c := range s.frame.controls {
		ids[i] = c.ID
	}
	return ids
}

// Control returns a control that is in play.
func (s *Stage) Control(id ID) (Control, bool) { return s.frame.control(id) }

// FieldKeepsKeys reports whether the focus is in a field that has its own use for Tab and the arrows.
func (s *Stage) FieldKeepsKeys() bool {
	field, typing := s.canvas.Focused().(*Field)
	return typing && field.OnInput != nil
}

// KeepAttention notes the focus, the pointer and the device in use, and returns what puts them back.
func (s *Stage) KeepAttention() (restore func()) {
	keyboard, pointer, onPad, cursorShown := s.keyboard, s.pointer, s.pad.inUse, s.cursorShown
	return func() {
		s.keyboard, s.pointer, s.pad.inUse, s.cursorShown = keyboard, pointer, onPad, cursorShown
		s.Redraw()
	}
}
