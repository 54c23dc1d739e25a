package kit

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

// Span is the room that one column or row asks for.
type Span struct {
	// Size is what it needs, usually measured.
	Size float32
	// Grow is its share of the room that is left over.
	Grow float32
}

// Fit asks for a size and no more.
func Fit(size float32) Span { return Span{Size: size} }

// AtLeast asks for a size, and an even share of what is left over.
func AtLeast(size float32) Span { return Span{Size: size, Grow: 1} }

// Rest asks only for what is left over.
var Rest = Span{Grow: 1}

// Columns divides a box from left to right. If the spans need more than there is, all shrink in proportion.
func (r Rect) Columns(gap float32, spans ...Span) []Rect { return divide(r.W, gap, spans, r.Column) }

// Rows divides a box from top to bottom, as [Rect.Columns] does.
func (r Rect) Rows(gap float32, spans ...Span) []Rect { return divide(r.H, gap, spans, r.Row) }

func divide(length, gap float32, spans []Span, band func(start, size float32) Rect) []Rect {
	var needed, shares float32
	for _, span := range spans {
		needed, shares = needed+span.Size, shares+span.Grow
	}
	spare := length - gap*float32(len(spans)-1) - needed
	bands := make([]Rect, len(spans))
	var start float32
	for i, span := range spans {
		size := span.Size
		if spare < 0 && needed > 0 {
			size += spare * span.Size / needed
		} else if shares > 0 {
			size += spare * span.Grow / shares
		}
		bands[i] = band(start, size)
		start += size + gap
	}
	return bands
}

// Widest returns the width of the longest of some lines, as for a column of labels.
func (f *Frame) Widest(style Style, lines ...msg.Words) (width float32) {
	for _, line := range lines {
		width = max(width, f.Measure(line, style))
	}
	return width
}

// Row lays things side by side, each as wide as it needs.
type Row struct {
	frame     *Frame
	rest      Rect
	gap       float32
	fromRight bool
}

// Row starts a row at the left of a box.
func (f *Frame) Row(box Rect, gap float32) *Row { return &Row{frame: f, rest: box, gap: gap} }

// RowFromRight starts a row at the right of a box. Each thing goes to the left of the last.
func (f *Frame) RowFromRight(box Rect, gap float32) *Row {
	return &Row{frame: f, rest: box, gap: gap, fromRight: true}
}

// Take returns the next box: as wide as asked, or else all that is left.
func (r *Row) Take(width float32) Rect {
	width = min(width, r.rest.W)
	box, used := r.rest.Column(0, width), min(width+r.gap, r.rest.W)
	if r.fromRight {
		box = r.rest.End(width)
	} else {
		r.rest.X += used
	}
	r.rest.W -= used
	return box
}

// Rest returns the room that is left.
func (r *Row) Rest() Rect { return r.rest }

// Text adds a line of text, and returns its box.
func (r *Row) Text(text msg.Words, style Style) Rect { return r.Label("", Clear, text, style) }

// Label adds an icon with text, and returns their box.
func (r *Row) Label(icon art.IconName, tint color.NRGBA, text msg.Words, style Style) Rect {
	box := r.Take(r.frame.LabelWidth(icon, text, style))
	r.frame.Label(box, icon, tint, text, style)
	return box
}

// Chip adds a chip of a height, and returns its box.
func (r *Row) Chip(height float32, icon art.IconName, text msg.Words, accent color.NRGBA) Rect {
	box := r.Take(r.frame.ChipWidth(height, icon, text))
	box = box.Middle(box.W, height)
	r.frame.Chip(box, icon, text, accent)
	return box
}

// Button adds a button, and returns its box. A width in the button's own Box is the least that it gets.
func (r *Row) Button(b Button) Rect {
	b.Box = r.Take(max(b.Box.W, r.frame.ButtonWidth(b, r.rest.H)))
	r.frame.Button(b)
	return b.Box
}

// Column lays things one under another, each as tall as it needs.
type Column struct {
	frame     *Frame
	box       Rect
	gap, used float32
	measuring bool
}

// Column starts a column at the top of a box.
func (f *Frame) Column(box Rect, gap float32) *Column { return &Column{frame: f, box: box, gap: gap} }

// ColumnHeight returns the height that fill would use at a width. Nothing is drawn,
// provided that fill draws only through the column.
func (f *Frame) ColumnHeight(width, gap float32, fill func(*Column)) float32 {
	c := &Column{frame: f, box: Rect{W: width, H: Height}, gap: gap, measuring: true}
	fill(c)
	return max(0, c.used-gap)
}

// Take returns the next box: as tall as asked, or else all that is left.
func (c *Column) Take(height float32) Rect {
	box := c.box.Row(c.used, min(height, c.Rest().H))
	c.used += height + c.gap
	return box
}

// Rest returns the room that is left.
func (c *Column) Rest() Rect { return c.box.Below(min(c.used, c.box.H)) }

// Space leaves a height empty.
func (c *Column) Space(height float32) { c.used += height }

// Add takes a height and draws in it, unless the column is only being measured.
func (c *Column) Add(height float32, draw func(Rect)) {
	if box := c.Take(height); !c.measuring {
		draw(box)
	}
}

// Paragraph adds wrapped text. Empty text takes no room.
func (c *Column) Paragraph(text msg.Words, style Style) {
	if height := c.frame.TextHeight(text, c.box.W, style); height > 0 {
		c.Add(height, func(box Rect) { c.frame.Paragraph(box, text, style) })
	}
}

// Label adds one line of an icon and text.
func (c *Column) Label(icon art.IconName, tint color.NRGBA, text msg.Words, style Style) {
	c.Add(c.frame.Grown(style).LineHeight(), func(box Rect) { c.frame.Label(box, icon, tint, text, style) })
}

// Buttons adds a centred row of buttons.
func (c *Column) Buttons(buttons ...Button) {
	c.Add(ButtonHeight, func(box Rect) { c.frame.Buttons(box, 200, buttons...) })
}
