package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const (
	// doubleClickTime and doubleClickReach say when a click is the second of a
	// pair, which must not land on whatever the first one brought up.
	doubleClickTime  = 400 * time.Millisecond
	doubleClickReach = 6
	// dragReach is how far a press may slip and still be a click.
	dragReach = 8
)

type pointer struct {
	at        Point
	over      ID
	overSince time.Time
	drag      *drag
	// spent holds tooltips back after a click, until the pointer moves on.
	spent bool

	clickedAt   Point
	clickedWhen time.Time
	clickedID   ID
}

type drag struct {
	id   ID
	from Point
}

var (
	_ fyne.Tappable      = (*Stage)(nil)
	_ fyne.Draggable     = (*Stage)(nil)
	_ fyne.Scrollable    = (*Stage)(nil)
	_ desktop.Hoverable  = (*Stage)(nil)
	_ desktop.Cursorable = (*Stage)(nil)
)

func near(a, b Point, reach float32) bool { return a.Square(2 * reach).Contains(b) }

// Tapped implements [fyne.Tappable].
func (s *Stage) Tapped(e *fyne.PointEvent) {
	s.leavePad()
	s.click(s.view.point(e.Position))
}

func (s *Stage) click(at Point) {
	p, now := &s.pointer, s.Now()
	c := s.frame.controlAt(at, "")
	second := p.clickedID != "" && now.Sub(p.clickedWhen) < doubleClickTime && near(at, p.clickedAt, doubleClickReach)
	if second && c.OnDouble != nil && c.ID == p.clickedID {
		c.OnPress, c.Repeats = c.OnDouble, true
	}
	if second && (!c.Repeats || c.ID != p.clickedID) {
		return
	}
	p.at, p.clickedAt, p.clickedWhen, p.clickedID = at, at, now, c.ID
	s.keyboard.inUse = false
	if c.ID != "" && !c.MouseOnly {
		s.keyboard.focus = c.ID
	}
	switch {
	case c.OnPress != nil:
		c.OnPress()
	case c.OnPoint != nil:
		c.point(at)
	}
	s.Redraw()
	s.rest(at)
}

// rest notes what is under the pointer after it has acted, which may be something new.
func (s *Stage) rest(at Point) {
	s.pointer.over, s.pointer.spent = s.frame.controlAt(at, "").ID, true
	s.Redraw()
}

func (c Control) point(at Point) {
	c.OnPoint(Point{Clamp((at.X - c.Box.X) / c.Box.W), Clamp((at.Y - c.Box.Y) / c.Box.H)})
}

// TappedSecondary implements [fyne.SecondaryTappable]: a right click cancels.
func (s *Stage) TappedSecondary(*fyne.PointEvent) {
	if cancel := s.frame.handlers.cancel; cancel != nil {
		s.act(cancel)
	}
}

// Dragged implements [fyne.Draggable].
func (s *Stage) Dragged(e *fyne.DragEvent) {
	p := &s.pointer
	p.at = s.view.point(e.Position)
	if p.drag == nil {
		from := s.view.point(e.Position.Subtract(e.Dragged))
		p.drag = &drag{id: s.frame.controlAt(from, "").ID, from: from}
	}
	s.keyboard.inUse = false
	c, _ := s.frame.control(p.drag.id)
	switch {
	case c.OnPoint != nil:
		c.point(p.at)
	case c.OnDrop != nil:
		p.over = s.frame.controlAt(p.at, c.ID).ID
	default:
		return
	}
	s.frame.Animate() // the pointer reports more often than the window paints
	s.schedule(s.frame)
}

// DragEnd implements [fyne.Draggable].
func (s *Stage) DragEnd() {
	p := &s.pointer
	d := p.drag
	if d == nil {
		return
	}
	s.Redraw() // to leave what is carried where it was let go
	p.drag = nil
	switch c, _ := s.frame.control(d.id); {
	case c.OnPoint != nil:
	case near(d.from, p.at, dragReach), c.OnDrop == nil && c.Box.Contains(p.at):
		s.click(d.from)
	case c.OnDrop != nil && !c.Box.Contains(p.at):
		c.OnDrop(s.frame.controlAt(p.at, d.id).ID)
	}
	s.Redraw()
	s.rest(p.at)
}

// Scrolled implements [fyne.Scrollable].
func (s *Stage) Scrolled(e *fyne.ScrollEvent) {
	if page := s.frame.handlers.page; page != nil && e.Scrolled.DY != 0 {
		step := 1
		if e.Scrolled.DY > 0 {
			step = -1
		}
		s.act(func() { page(step) })
	}
}

// MouseIn implements [desktop.Hoverable].
func (s *Stage) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (s *Stage) MouseMoved(e *desktop.MouseEvent) {
	if e.Button == 0 { // with a button down, this is the start of a drag
		s.hover(s.view.point(e.Position))
	}
}

// MouseOut implements [desktop.Hoverable].
func (s *Stage) MouseOut() { s.hover(Point{-1, -1}) }

func (s *Stage) hover(at Point) {
	p := &s.pointer
	over, wasKeyboard := s.frame.controlAt(at, "").ID, s.keyboard.inUse
	if p.drag != nil || wasKeyboard && near(at, p.at, doubleClickReach) {
		return
	}
	wasKeyboard = wasKeyboard || s.cursorShown
	p.at, s.keyboard.inUse, s.cursorShown = at, false, false
	if over != p.over || wasKeyboard || p.spent && !near(at, p.clickedAt, 3*doubleClickReach) {
		p.over, p.overSince, p.spent = over, s.Now(), false
		s.Redraw()
	}
}

// Cursor implements [desktop.Cursorable].
func (s *Stage) Cursor() desktop.Cursor {
	if c, _ := s.frame.control(s.pointer.over); c.OnPress != nil || c.OnPoint != nil {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
