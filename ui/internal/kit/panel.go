package kit

import (
	"image/color"

	"fyne.io/fyne/v2"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

const (
	panelRadius = 12
	// BarHeight is the height of the bar across the top of a screen.
	BarHeight = 52
)

var bronze = rgb(0x8a6a3e)

// Panel draws a slab for things to stand on.
func (f *Frame) Panel(box Rect) {
	f.Plate(box, Plate{Top: Fade(Mix(Slate, Edge, 0.15), 0.93), Bottom: Fade(Mix(Slate, Night, 0.55), 0.93), Outline: Mix(Edge, bronze, 0.35), Radius: panelRadius, Stroke: 1})
	f.Icon(Point{box.Center().X, box.Y}.Square(11), art.IconGem, bronze)
}

// Well draws a hollow in a panel, lit in an accent if there is one.
func (f *Frame) Well(box Rect, accent color.NRGBA) { f.Plate(box, WellPlate(accent)) }

// WellPlate returns the plate of a [Frame.Well].
func WellPlate(accent color.NRGBA) Plate {
	plate := Plate{Top: Fade(Night, 0.6), Bottom: Fade(Night, 0.45), Outline: Fade(Edge, 0.7), Radius: 8, Stroke: 1}
	if accent != Clear {
		plate.Top, plate.Outline = Fade(Mix(Night, accent, 0.2), 0.85), Fade(accent, 0.85)
	}
	return plate
}

// Item draws a control as a row of a list: a well, lit in an accent if it is the chosen one.
func (f *Frame) Item(c Control, accent color.NRGBA) State {
	state := f.Control(c)
	if state.Hot && accent == Clear {
		accent = Ash
	}
	f.Well(c.Box, accent)
	return state
}

// Slab returns the plate of a card that can be picked.
func Slab(accent color.NRGBA, hot bool) Plate {
	plate := Plate{Top: Mix(Slate, accent, 0.2), Bottom: Mix(Night, accent, 0.08), Outline: Mix(Edge, accent, 0.6), Radius: panelRadius, Stroke: 1.5}
	if hot {
		plate.Top, plate.Outline = Mix(Slate, accent, 0.36), Mix(accent, Bone, 0.6)
	}
	return plate
}

// Rule draws an ornamental line across the middle of a box.
func (f *Frame) Rule(box Rect) {
	line := box.Middle(box.W, 1)
	f.Fill(line.Column(0, line.W/2-12), Fade(bronze, 0.6))
	f.Fill(line.End(line.W/2-12), Fade(bronze, 0.6))
	f.Icon(box.Center().Square(10), art.IconGem, bronze)
}

// Bar draws a meter, filled to a fraction.
func (f *Frame) Bar(box Rect, fraction float32, fill color.NRGBA) {
	track := Mix(Night, fill, 0.2)
	f.Plate(box, Plate{Top: track, Bottom: track, Radius: box.H / 2})
	f.Shape(box.Column(0, box.W*Clamp(fraction)), box.H/2, fill, Clear, 0)
}

// Label draws an icon and text together, aligned as the style says, and returns their width.
func (f *Frame) Label(box Rect, icon art.IconName, tint color.NRGBA, text msg.Words, style Style) float32 {
	if icon == "" {
		return f.Text(box, text, style)
	}
	style = f.grownWithin(box.H, style)
	side := min(style.usual+1, box.H)
	lead := side + f.iconGap(text, style)
	width := min(box.W, lead+f.Measure(text, style))
	switch style.Align {
	case fyne.TextAlignCenter:
		box = box.Middle(width, box.H)
	case fyne.TextAlignTrailing:
		box = box.End(width)
	case fyne.TextAlignLeading:
	}
	f.Icon(box.Column(0, side), icon, tint)
	style.Align = fyne.TextAlignLeading
	f.Text(box.After(lead), text, style)
	return width
}

// LabelWidth returns the width that a label needs.
func (f *Frame) LabelWidth(icon art.IconName, text msg.Words, style Style) float32 {
	if icon == "" {
		return f.Measure(text, style)
	}
	style = f.Grown(style)
	return style.usual + 1 + f.iconGap(text, style) + f.Measure(text, style)
}

func (f *Frame) iconGap(text msg.Words, style Style) float32 {
	if f.Translate(text) == "" {
		return 0
	}
	return style.usual * 0.35
}

func (f *Frame) chipStyle(height float32) Style {
	return f.grownWithin(height*0.8, Small.Sized(min(15, height*0.66)).Centered())
}

// ChipWidth returns the width that a chip of a height needs.
func (f *Frame) ChipWidth(height float32, icon art.IconName, text msg.Words) float32 {
	return f.LabelWidth(icon, text, f.chipStyle(height)) + height*0.8
}

// Chip draws a label on a coloured pill that fills a box.
func (f *Frame) Chip(box Rect, icon art.IconName, text msg.Words, accent color.NRGBA) {
	f.Plate(box, Plate{Top: Mix(Night, accent, 0.24), Bottom: Mix(Night, accent, 0.12), Outline: Fade(accent, 0.85), Radius: box.H / 2, Stroke: 1})
	f.Label(box.Inset(box.H/4, 0), icon, accent, text, f.chipStyle(box.H).In(Mix(accent, Bone, 0.5)))
}

// TopBar draws a screen's title and its way back, and returns the room at its right.
func (f *Frame) TopBar(title, backLabel msg.Words, back func()) Rect {
	bar := R(0, 0, Width, BarHeight)
	f.Plate(bar, Plate{Top: Night, Bottom: Fade(Night, 0.7)})
	f.Text(bar.Middle(400, BarHeight), title, Title.Centered())
	if back != nil && !f.inert {
		width := f.Measure(backLabel, Body) + 46
		f.Button(Button{ID: "back", Box: R(12, 9, width, 34), Icon: art.IconBack, Label: backLabel, Look: Quiet, OnPress: back})
		f.OnBack(back)
		f.hintButton(Point{14, BarHeight - 10}, PadB)
	}
	return R(850, 0, 410, BarHeight)
}
