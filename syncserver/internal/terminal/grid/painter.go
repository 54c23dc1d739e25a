package grid

import (
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Painter keeps a terminal showing a grid, by sending it the cells that have
// changed. Each frame is one write.
type Painter struct {
	to    io.Writer
	shown Grid
	title string
	caret Rect

	frame []byte
	pen   Style
	x, y  int // the terminal's cursor; y is -1 if that is not known
}

// NewPainter returns a painter, which takes over the terminal with its first frame.
func NewPainter(terminal io.Writer) *Painter {
	const takeOver = ansi.SetModeAltScreenSaveCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste + ansi.HideCursor
	return &Painter{to: terminal, frame: []byte(takeOver)}
}

// Close gives the terminal back as it was.
func (p *Painter) Close() error {
	_, err := io.WriteString(p.to, ansi.ResetStyle+ansi.SetWindowTitle("")+
		ansi.ResetModeBracketedPaste+ansi.SetModeAutoWrap+ansi.ResetModeAltScreenSaveCursor+ansi.ShowCursor)
	return err
}

// Forget makes the next frame a whole one, for a terminal that may have been disturbed.
func (p *Painter) Forget() { p.shown = Grid{} }

// Paint shows a grid, under a title that must be printable. The cursor is shown at the start of caret, unless that is empty.
func (p *Painter) Paint(g *Grid, title string, caret Rect) error {
	if p.shown.width != g.width || p.shown.height != g.height {
		p.shown = Grid{width: g.width, height: g.height, cells: make([]cell, len(g.cells))}
		p.frame, p.pen, p.y = append(p.frame, ansi.ResetStyle...), Style{}, -1
	}
	for y := range g.height {
		p.paintRow(y, g.cells[y*g.width:][:g.width], p.shown.cells[y*g.width:][:g.width])
	}
	if title != p.title {
		p.frame = append(p.frame, ansi.SetWindowTitle(title)...)
	}
	if caret.W > 0 {
		p.moveTo(caret.X, caret.Y)
	}
	if caret.W > 0 && p.caret.W == 0 {
		p.frame = append(p.frame, ansi.ShowCursor...)
	} else if caret.W == 0 && p.caret.W > 0 {
		p.frame = append(p.frame, ansi.HideCursor...)
	}
	p.title, p.caret = title, caret
	if len(p.frame) == 0 {
		return nil
	}
	_, err := p.to.Write(p.frame)
	p.frame = p.frame[:0]
	return err
}

func (p *Painter) paintRow(y int, row, shown []cell) {
	for x, c := range row {
		if c == shown[x] {
			continue
		}
		if shown[x] = c; c.text == "" {
			continue // its first half has covered it
		}
		if p.y == y && p.x == x-1 && row[x-1].text == " " {
			p.write(row[x-1]) // shorter than moving past it
		}
		p.moveTo(x, y)
		p.write(c)
		// Terminals differ over the width of such text, which must not shift what follows.
		if _, size := utf8.DecodeRuneInString(c.text); size < len(c.text) || x+1 == len(row) || row[x+1].text == "" {
			p.y = -1
		}
	}
}

func (p *Painter) moveTo(x, y int) {
	if p.x != x || p.y != y {
		p.sequence("\x1b[", y+1, ';')
		p.sequence("", x+1, 'H')
		p.x, p.y = x, y
	}
}

// write changes only as much of the pen as the cell shows.
func (p *Painter) write(c cell) {
	if c.style.Paper != p.pen.Paper {
		p.pen.Paper = c.style.Paper
		p.sequence("\x1b[48;5;", int(p.pen.Paper), 'm')
	}
	if c.text != " " {
		if c.style.Ink != p.pen.Ink {
			p.sequence("\x1b[38;5;", int(c.style.Ink), 'm')
		}
		if c.style.Bold && !p.pen.Bold {
			p.frame = append(p.frame, "\x1b[1m"...)
		} else if p.pen.Bold && !c.style.Bold {
			p.frame = append(p.frame, "\x1b[22m"...)
		}
		p.pen = c.style
	}
	p.frame = append(p.frame, c.text...)
	p.x++
}

func (p *Painter) sequence(start string, n int, end byte) {
	p.frame = append(strconv.AppendInt(append(p.frame, start...), int64(n), 10), end)
}
