package kit

// The cursor stands in for a mouse, for what the focus cannot reach, such as a tile of a map.
// A gamepad's right stick moves it, and so do the arrows with Shift.

const (
	cursorSpeed = 900 // units a second, with the stick pushed all the way
	// CursorTap and cursorRepeat are how far a key moves it.
	CursorTap, cursorRepeat = 5, 20
)

var cursorDirections = map[Intent]Point{PointLeft: {X: -1}, PointRight: {X: 1}, PointUp: {Y: -1}, PointDown: {Y: 1}}

// Cursor returns where the cursor is, if it is on show.
func (f *Frame) Cursor() (at Point, shown bool) {
	return f.stage.pointer.at, f.stage.cursorShown && !f.inert
}

// moveCursor brings the cursor up where the focus is, or else moves it.
func (s *Stage) moveCursor(by Point) {
	p := &s.pointer
	if !s.cursorShown {
		p.at = s.keyboard.focusBox.Center()
	}
	p.at = Point{min(max(p.at.X+by.X, 0), Width-1), min(max(p.at.Y+by.Y, 0), Height-1)}
	s.cursorShown, s.keyboard.inUse = true, false
	if over := s.frame.controlAt(p.at, "").ID; over != p.over || p.spent {
		p.over, p.overSince, p.spent = over, s.Now(), false
	}
}

// steerCursor takes the presses that move the cursor or click with it. Any other move puts it away.
func (s *Stage) steerCursor(in Input) bool {
	if direction, points := cursorDirections[in.Intent]; points {
		step := float32(CursorTap)
		if in.Held {
			step = cursorRepeat
		}
		s.moveCursor(Point{direction.X * step, direction.Y * step})
		return true
	}
	if !s.cursorShown {
		return false
	}
	c := s.frame.controlAt(s.pointer.at, "")
	if in.Intent == Confirm && (c.OnPress != nil || c.OnPoint != nil) {
		if !in.Held {
			s.click(s.pointer.at)
		}
		return true
	}
	if _, moves := directions[in.Intent]; moves || in.Intent == NextControl || in.Intent == PreviousControl {
		s.cursorShown, s.pointer.over = false, ""
		if c.ID != "" && !c.MouseOnly {
			s.Focus(c.ID)
		}
		s.Redraw()
	}
	return false
}

func (f *Frame) drawCursor() {
	if at, shown := f.Cursor(); shown {
		f.Plate(at.Square(26), Plate{Outline: Night, Radius: 13, Stroke: 6})
		f.Plate(at.Square(23), Plate{Outline: Bone, Radius: 12, Stroke: 3})
		f.Plate(at.Square(6), Plate{Top: Bone, Bottom: Bone, Outline: Night, Radius: 3, Stroke: 1})
	}
}
