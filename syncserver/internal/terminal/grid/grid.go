// Package grid is a terminal's screen as cells, to draw in by position. Only
// printable text can be put in a cell, so nothing drawn can steer a terminal.
package grid

import (
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Colour is an index of the 256-colour palette.
type Colour uint8

// Style is how a cell looks. A Paper of 0 keeps the paper that is there.
type Style struct {
	Ink, Paper Colour
	Bold       bool
}

// On returns the style on other paper.
func (s Style) On(paper Colour) Style { s.Paper = paper; return s }

// Strong returns the style in bold.
func (s Style) Strong() Style { s.Bold = true; return s }

// Rect is a block of cells.
type Rect struct{ X, Y, W, H int }

// Inset returns the block less dx columns on each side, and dy rows above and below.
func (r Rect) Inset(dx, dy int) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Row returns one row, counted from 0. It is empty if the block has no such row.
func (r Rect) Row(n int) Rect {
	if n < 0 || n >= r.H {
		return Rect{}
	}
	return Rect{r.X, r.Y + n, r.W, 1}
}

// Below returns the block less its first n rows.
func (r Rect) Below(n int) Rect { return Rect{r.X, r.Y + n, r.W, r.H - n} }

// After returns the block less its first n columns.
func (r Rect) After(n int) Rect { return Rect{r.X + n, r.Y, r.W - n, r.H} }

// Left returns the block's first n columns.
func (r Rect) Left(n int) Rect { return Rect{r.X, r.Y, min(n, r.W), r.H} }

// Middle returns a block of at most w by h in the centre.
func (r Rect) Middle(w, h int) Rect {
	w, h = min(w, r.W), min(h, r.H)
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// cell holds one grapheme. A wide one is followed by a cell with no text.
type cell struct {
	text  string
	style Style
}

// Grid is a screen. The zero Grid has no cells.
type Grid struct {
	width, height int
	cells         []cell
}

// Reset gives the grid a size and clears it, and returns the whole of it.
func (g *Grid) Reset(width, height int, paper Colour) Rect {
	if g.width, g.height = width, height; len(g.cells) != width*height {
		g.cells = make([]cell, width*height)
	}
	for i := range g.cells {
		g.cells[i] = cell{" ", Style{Paper: paper}}
	}
	return Rect{0, 0, width, height}
}

// Put sets one cell to a narrow, printable glyph. Outside the grid it does nothing.
func (g *Grid) Put(x, y int, glyph string, style Style) {
	if x < 0 || y < 0 || x >= g.width || y >= g.height {
		return
	}
	row := g.cells[y*g.width:][:g.width]
	if row[x].text == "" && x > 0 { // half a wide grapheme cannot be shown
		row[x-1].text = " "
	}
	if x+1 < g.width && row[x+1].text == "" {
		row[x+1].text = " "
	}
	if style.Paper == 0 {
		style.Paper = row[x].style.Paper
	}
	row[x] = cell{glyph, style}
}

// Fill sets every cell of a block.
func (g *Grid) Fill(r Rect, glyph string, style Style) {
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			g.Put(x, y, glyph, style)
		}
	}
}

// Dim redraws everything in one style, as the background of a dialog.
func (g *Grid) Dim(style Style) {
	for i := range g.cells {
		g.cells[i].style = style
	}
}

// grapheme returns the first of a text, and its width in cells.
func grapheme(text string) (string, int) {
	if text[0] >= ' ' && text[0] <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	if r, size := utf8.DecodeRuneInString(text); !unicode.IsGraphic(r) || r == utf8.RuneError {
		return text[:size], 0
	}
	first, width := ansi.FirstGraphemeCluster(text, ansi.WcWidth)
	return first, width
}
