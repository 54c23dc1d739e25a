package arena

import (
	"image/color"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// Hand moves cards about: by dragging, or by pressing one and then where it should
// go, with the pointer or the keyboard. T says what a control stands for: a demon,
// an empty cell, the bench. Its zero value is nothing.
//
// Call [Hand.Begin] in each frame, and then draw the pieces and places.
type Hand[T comparable] struct {
	// Fits reports whether a piece can be put on a target. Pressing a piece that the held one does not fit lifts that piece instead.
	Fits func(piece, target T) bool
	// Put is a piece put on a target that it fits.
	Put func(piece, target T)
	// Lifted is a piece pressed, which now waits for its target.
	Lifted func(piece T)
	// Doubled is a piece double-clicked. It may be nil.
	Doubled func(piece T)

	held T
	// dragged is the piece under the pointer's drag in this frame, and wasDragged in the one before.
	dragged, wasDragged T
	spots               map[kit.ID]T
}

// Piece is a card that a hand can move, and put other cards on.
type Piece[T comparable] struct {
	Is T
	// Control gives its ID, box and tooltip. The hand sets what pressing and dragging do.
	Control kit.Control
	// Name follows the card from one place to another, so that it glides there.
	Name kit.ID
	// Draw draws the card, ringed in lit unless that is clear.
	Draw func(box kit.Rect, lit color.NRGBA)
}

// Begin starts a frame.
func (h *Hand[T]) Begin(f *kit.Frame) {
	var nothing T
	h.spots, h.wasDragged, h.dragged = map[kit.ID]T{}, h.dragged, nothing
	if !f.Dragging() {
		h.wasDragged = nothing
	}
	if h.held != nothing {
		f.OnCancel(h.Release)
	}
}

// Held returns the piece that was pressed and waits for its target, or nothing.
func (h *Hand[T]) Held() T { return h.held }

// Carried returns the piece that is being dragged or is held, if there is one.
func (h *Hand[T]) Carried() (piece T, carrying bool) {
	var nothing T
	if piece = h.wasDragged; piece == nothing {
		piece = h.held
	}
	return piece, piece != nothing
}

// At returns what a control of this frame stands for, or nothing.
func (h *Hand[T]) At(id kit.ID) T { return h.spots[id] }

// Release lets go of the held piece.
func (h *Hand[T]) Release() {
	var nothing T
	h.held = nothing
}

// Zone makes an area that pieces can be dragged onto, and draws nothing. Call it before what lies in it.
func (h *Hand[T]) Zone(f *kit.Frame, id kit.ID, box kit.Rect, is T) kit.State {
	h.spots[id] = is
	return f.Control(kit.Control{ID: id, Box: box, MouseOnly: true})
}

// Place draws an empty slot, lit while a piece that fits it is carried.
func (h *Hand[T]) Place(f *kit.Frame, id kit.ID, box kit.Rect, label msg.Words, is T) kit.State {
	h.spots[id] = is
	state := f.Control(kit.Control{ID: id, Box: box, OnPress: func() { h.put(h.held, is) }})
	accent := kit.Clear
	if piece, carrying := h.Carried(); carrying && h.Fits(piece, is) {
		if accent = kit.Mix(kit.Edge, kit.Gold, 0.3); state.Hot {
			accent = kit.Gold
		}
	}
	Slot(f, box, label, accent)
	return state
}

// Piece draws a card where it stands, or where it is on its way.
func (h *Hand[T]) Piece(f *kit.Frame, p Piece[T]) kit.State {
	c := p.Control
	h.spots[c.ID] = p.Is
	c.OnPress = func() { h.press(p.Is) }
	c.OnDrop = func(onto kit.ID) { h.put(p.Is, h.spots[onto]) }
	c.OnDouble = func() {
		if p.Is == h.held && h.Doubled != nil { // the first click lifted it, and did not put another down
			h.Doubled(p.Is)
		}
	}
	state := f.Control(c)

	box, lit := c.Box, Hot(state)
	if p.Is == h.held {
		box, lit = box.Shift(0, -4), kit.Gold
	}
	at := box.Shift(state.Offset.X, state.Offset.Y)
	if state.Dragged {
		if h.dragged = p.Is; h.wasDragged != p.Is {
			f.Animate() // what was drawn before it has yet to light up
		}
		f.Pin(p.Name, at)
	} else {
		at = f.Glide(p.Name, box)
	}
	if at == box {
		p.Draw(at, lit)
	} else {
		f.Later(func() { p.Draw(at, lit) })
	}
	return state
}

func (h *Hand[T]) press(piece T) {
	if piece == h.held {
		h.Release()
	} else if !h.put(h.held, piece) {
		h.held = piece
		h.Lifted(piece)
	}
}

func (h *Hand[T]) put(piece, target T) bool {
	var nothing T
	fits := piece != nothing && target != nothing && h.Fits(piece, target)
	if fits {
		h.Put(piece, target)
	}
	return fits
}
