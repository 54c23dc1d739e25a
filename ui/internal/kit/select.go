package kit

import "emberdeep/game/msg"

const arrowWidth = 16

// Select draws a button that drops down a list of options.
func (f *Frame) Select(id ID, box Rect, options []msg.Words, on int, choose func(int)) {
	s := f.stage
	f.Button(Button{ID: id, Box: box, Label: options[on], arrow: true, OnPress: func() {
		s.Open(&dropDown{id: id, anchor: box, options: options, on: on, choose: choose, under: s.dialog})
		s.Focus(Nth(id, on))
	}})
	tip := Point{box.Right() - 16, box.Center().Y + 3}
	f.Line(Point{tip.X - 5, tip.Y - 5}, tip, 1.5, Ash)
	f.Line(Point{tip.X + 5, tip.Y - 5}, tip, 1.5, Ash)
}

type dropDown struct {
	id      ID
	anchor  Rect
	options []msg.Words
	on      int
	choose  func(int)
	under   Screen // the dialog that it drops from, if any
}

func (d *dropDown) close(s *Stage) { s.closeOnto(d.under, d.id) }

func (d *dropDown) Draw(f *Frame) {
	const rowHeight, maxRows, padding = 34, 16, 6
	s := f.stage
	if d.under != nil {
		d.under.Draw(f)
	}
	f.Cover(0.45)
	f.OnCancel(func() { d.close(s) })
	f.Control(Control{ID: "outside", Box: Whole, MouseOnly: true, OnPoint: func(Point) { d.close(s) }})

	columns := (len(d.options) + maxRows - 1) / maxRows
	rows := (len(d.options) + columns - 1) / columns
	width := d.anchor.W
	for _, option := range d.options {
		width = max(width, f.ButtonWidth(Button{Label: option}, rowHeight)+padding)
	}
	box := R(d.anchor.X, d.anchor.Bottom()+4, min(width*float32(columns), Width), float32(rows)*rowHeight+2*padding)
	if box.Bottom() > Height {
		box.Y = max(0, d.anchor.Y-4-box.H)
	}
	box.X = min(box.X, Width-box.W)
	f.Plate(box, Plate{Top: Slate, Bottom: Mix(Slate, Night, 0.5), Outline: Edge, Radius: 8, Stroke: 1})
	for i, option := range d.options {
		b := Button{ID: Nth(d.id, i), Box: box.Inset(padding, padding).Cell(i%rows*columns+i/rows, columns, rows, 2), Label: option, Look: Quiet}
		b.OnPress = func() {
			d.close(s)
			d.choose(i)
		}
		if i == d.on {
			b.Look = Chosen
		}
		f.Button(b)
	}
}
