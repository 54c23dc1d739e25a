package grid

import (
	"slices"
	"strings"

	"emberdeep/game/msg"
)

// Span is text in one style.
type Span struct {
	Text  string
	Style Style
}

// Text is a line of spans.
type Text []Span

// Language is the one in which a terminal is spoken to.
var Language = msg.English{}

// Say returns a message in the style.
func (s Style) Say(format msg.Text, args ...any) Text { return Text(nil).And(s, format, args...) }

// And returns the text with one more span.
func (t Text) And(style Style, format msg.Text, args ...any) Text {
	return append(t[:len(t):len(t)], Span{msg.New(format, args...).In(Language), style})
}

// Width returns how many cells the text takes.
func (t Text) Width() (width int) {
	for _, span := range t {
		width += Width(span.Text)
	}
	return width
}

// Width returns how many cells a string takes.
func Width(text string) (width int) {
	for text != "" {
		first, cells := grapheme(text)
		text, width = text[len(first):], width+cells
	}
	return width
}

// Write puts text at the start of a row, and ends it with an ellipsis if it does not fit.
func (g *Grid) Write(row Rect, t Text) {
	if row.H < 1 || row.W < 1 {
		return
	}
	x, end := row.X, min(row.X+row.W, g.width)
	for _, span := range t {
		for text := span.Text; text != ""; {
			first, cells := grapheme(text)
			if text = text[len(first):]; x+cells > end {
				g.Put(end-1, row.Y, "…", span.Style)
				return
			}
			g.putWide(x, row.Y, first, cells, span.Style)
			x += cells
		}
	}
}

func (g *Grid) putWide(x, y int, glyph string, cells int, style Style) {
	if cells == 0 || x < 0 || y < 0 || y >= g.height {
		return
	}
	g.Fill(Rect{x + 1, y, cells - 1, 1}, " ", style)
	g.Put(x, y, glyph, style)
	for i := 1; i < cells; i++ {
		g.cells[y*g.width+x+i].text = ""
	}
}

// WriteRight puts text at the end of a row.
func (g *Grid) WriteRight(row Rect, t Text) { g.Write(row.After(max(0, row.W-t.Width())), t) }

// WriteCentred puts text in the middle of a row.
func (g *Grid) WriteCentred(row Rect, t Text) { g.Write(row.After(max(0, row.W-t.Width())/2), t) }

// Paragraph wraps text into a block, and returns the part of the block below it.
func (g *Grid) Paragraph(r Rect, t Text) Rect {
	rows := t.Wrap(r.W)
	for i, row := range rows {
		g.Write(r.Row(i), row)
	}
	return r.Below(len(rows))
}

// Wrap breaks text into rows of a width, between words where it can. A word may run through several spans.
func (t Text) Wrap(width int) []Text {
	rows, used := []Text{nil}, 0
	wordAt, wordCells := 0, 0 // the last row's unfinished word: its first span, and its width
	add := func(text string, cells int, style Style) {
		if last := len(rows) - 1; used+cells > width && used > 0 {
			if wordCells+cells > width {
				wordAt, wordCells = len(rows[last]), 0
			}
			rows = append(rows[:last], slices.Clip(rows[last][:wordAt]), rows[last][wordAt:])
			used, wordAt = wordCells, 0
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], Span{text, style})
		used, wordCells = used+cells, wordCells+cells
	}
	for _, span := range t {
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			bare := strings.TrimSuffix(word, " ")
			if cells := Width(bare); cells <= width && bare != "" {
				add(bare, cells, span.Style)
			} else {
				for rest := bare; rest != ""; {
					first, cells := grapheme(rest)
					wordAt, wordCells = len(rows[len(rows)-1]), 0 // too long for any row, so it breaks anywhere
					add(first, cells, span.Style)
					rest = rest[len(first):]
				}
			}
			if bare != word {
				if used < width {
					add(" ", 1, span.Style)
				}
				wordAt, wordCells = len(rows[len(rows)-1]), 0
			}
		}
	}
	return rows
}

// Frame clears a block and draws a border with a title, and returns the inside.
func (g *Grid) Frame(r Rect, border Style, title Text) Rect {
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	g.Fill(r.Inset(1, 1), " ", border)
	g.Fill(r.Row(0), "─", border)
	g.Fill(r.Row(r.H-1), "─", border)
	g.Fill(r.Left(1), "│", border)
	g.Fill(r.After(r.W-1), "│", border)
	g.Put(r.X, r.Y, "╭", border)
	g.Put(right, r.Y, "╮", border)
	g.Put(r.X, bottom, "╰", border)
	g.Put(right, bottom, "╯", border)
	if len(title) > 0 {
		g.Write(r.Row(0).Inset(1, 0), title.Padded())
	}
	return r.Inset(1, 1)
}

// Padded returns the text with a space at each end.
func (t Text) Padded() Text {
	space := Span{Text: " "}
	return append(append(Text{space}, t...), space)
}
