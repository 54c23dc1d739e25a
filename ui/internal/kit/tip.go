package kit

import (
	"image/color"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

// Tip is a tooltip.
type Tip struct {
	Title  msg.Words
	Accent color.NRGBA // of the title and the outline; gold if unset
	Lines  []TipLine
}

// TipLine is a paragraph of a tooltip.
type TipLine struct {
	Text  msg.Words
	Icon  art.IconName // optional
	Color color.NRGBA  // of the icon, or without one of the text
	// Picture, if set, stands where an icon would.
	Picture Picture
}

// Note returns a tooltip of plain paragraphs.
func Note(title msg.Words, paragraphs ...msg.Words) func() Tip {
	return func() Tip {
		tip := Tip{Title: title}
		for _, text := range paragraphs {
			tip.Add("", Bone, text)
		}
		return tip
	}
}

// Add appends a paragraph, unless it is empty.
func (t *Tip) Add(icon art.IconName, c color.NRGBA, text msg.Words) {
	if msg.In(msg.English{}, text) != "" {
		t.Lines = append(t.Lines, TipLine{Text: text, Icon: icon, Color: c})
	}
}

const (
	tipDelay     = 450 * time.Millisecond
	tipTextWidth = 290
	tipPadding   = 14
	tipIndent    = 24
)

func (f *Frame) drawTip() {
	s := f.stage
	c, found := f.control(s.hot())
	if !found || c.Tip == nil || s.pointer.drag != nil || s.pointer.spent && !s.keyboard.inUse {
		return
	}
	since := s.pointer.overSince
	if s.keyboard.inUse {
		since = s.keyboard.focusSince
	}
	if wait := tipDelay - s.Now().Sub(since); wait > 0 {
		f.WakeIn(wait)
		return
	}

	tip := c.Tip()
	if c.OnDrop != nil && f.OnPad() {
		tip.Add("", Ash, msg.New("To drag it, press %[1]s on it and then %[1]s where it should go.", f.KeyOf(ConfirmAction)))
	}
	if tip.Accent == Clear {
		tip.Accent = Gold
	}
	width := f.Measure(tip.Title, Heading)
	for _, line := range tip.Lines {
		width = max(width, f.Measure(line.Text, Small)+tipIndent)
	}
	width = min(width+2, max(tipTextWidth*(1+f.textGrowth), f.Measure(tip.Title, Heading)*minShrink+24))
	height := func() float32 { return f.layTip(tip, Rect{W: width}, false) + 2*tipPadding }
	f.Fitting(Height-12, height, func() {
		box := besides(c, width+2*tipPadding, height())
		f.Layer()
		f.Plate(box, Plate{Top: Mix(Slate, tip.Accent, 0.08), Bottom: Mix(Slate, Night, 0.6), Outline: Mix(Edge, tip.Accent, 0.5), Radius: 8, Stroke: 1})
		f.layTip(tip, box.Inset(tipPadding, tipPadding), true)
	})
}

// layTip returns the height of a tip's contents, and draws them if asked.
func (f *Frame) layTip(tip Tip, box Rect, draw bool) float32 {
	const gap = 4
	var y float32
	if f.Translate(tip.Title) != "" {
		if y = 30; draw {
			f.Text(box.Row(0, 22), tip.Title, Heading.In(tip.Accent))
		}
	}
	for _, line := range tip.Lines {
		style, indent := Small.In(line.Color), float32(0)
		if line.Icon != "" || line.Picture != nil {
			style, indent = Small.In(Bone), tipIndent
		}
		height := f.TextHeight(line.Text, box.W-indent, style)
		if draw {
			f.Paragraph(R(box.X+indent, box.Y+y, box.W-indent, height), line.Text, style)
			if line.Picture != nil {
				f.Picture(R(box.X-2, box.Y+y-1, 21, 21), line.Picture)
			} else if line.Icon != "" {
				f.Icon(R(box.X, box.Y+y+1, 16, 16), line.Icon, line.Color)
			}
		}
		y += height + gap
	}
	return y - gap
}

// besides places a box of a size next to a control, on the stage: beside a tall
// one, and under or over a flat one.
func besides(c Control, w, h float32) Rect {
	const gap, margin = 10, 6
	anchor := c.Box
	box := R(anchor.Center().X-w/2, anchor.Bottom()+gap, w, h)
	switch {
	case c.TipAbove:
		box.Y = anchor.Y - gap - h
	case anchor.H > 80 && anchor.W < Width/3:
		box.X, box.Y = anchor.Right()+gap, anchor.Y
		if anchor.Center().X > Width/2 {
			box.X = anchor.X - gap - w
		}
	case box.Bottom() > Height-margin:
		box.Y = anchor.Y - gap - h
	}
	box.X, box.Y = min(max(box.X, margin), Width-margin-w), min(max(box.Y, margin), Height-margin-h)
	return box
}
