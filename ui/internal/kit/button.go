package kit

import (
	"image/color"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/msg"
)

// Look is a button's weight.
type Look int

// The looks.
const (
	Plain   Look = iota
	Primary      // the one thing to do next
	Danger
	Chosen // the option that is on
	Quiet  // only a label until pointed at
)

// Button is a labelled control.
type Button struct {
	ID    ID
	Box   Rect
	Label msg.Words
	Icon  art.IconName
	Look  Look
	// Action is a key that presses the button too. It is shown on it.
	Action Action
	Tip    func() Tip
	// Refusal, if set, greys the button out, and is its tooltip and what pressing it says.
	Refusal          error
	Default, Repeats bool
	OnPress          func()

	arrow bool // leaves room for the arrow of a drop-down list
}

var buttonPlates = map[Look]Plate{
	Plain:   {Top: rgb(0x2a2340), Bottom: rgb(0x171222), Outline: rgb(0x4a3f68)},
	Primary: {Top: rgb(0xdc5f1e), Bottom: rgb(0x93300e), Outline: rgb(0xffa566)},
	Danger:  {Top: rgb(0x6e1a26), Bottom: rgb(0x3a0d16), Outline: rgb(0xd2505e)},
	Chosen:  {Top: rgb(0x5a3218), Bottom: rgb(0x33190d), Outline: Ember},
}

// Button draws a button.
func (f *Frame) Button(b Button) {
	s := f.stage
	press := func() {
		if !s.Refuse(b.Refusal) {
			s.Play(sound.Click)
			b.OnPress()
		}
	}
	plate, ink := buttonPlates[b.Look], Bone
	if b.Refusal != nil {
		b.Tip = Note(nil, Explain(b.Refusal))
		plate, ink = Plate{Top: Slate, Bottom: Mix(Slate, Night, 0.5), Outline: Mix(Slate, Edge, 0.7)}, Smoke
	}
	state := f.Control(Control{ID: b.ID, Box: b.Box, Tip: b.Tip, OnPress: press, Default: b.Default, Repeats: b.Repeats})
	switch {
	case state.Hot && b.Refusal == nil && b.Look == Quiet:
		plate = buttonPlates[Plain]
	case state.Hot && b.Refusal == nil:
		plate.Top, plate.Outline = Mix(plate.Top, Bone, 0.12), Mix(plate.Outline, Bone, 0.45)
	case b.Look == Quiet && b.Refusal == nil:
		ink = Ash
	}
	if plate != (Plate{}) {
		plate.Radius, plate.Stroke = 8, 1
		f.Plate(b.Box, plate)
	}
	if b.Look == Chosen { // so that colour alone does not tell it
		f.Fill(b.Box.Foot(4).Inset(6, 0), Gold)
	}

	room := b.Box.Inset(min(8, b.Box.W/8), 0)
	if b.arrow {
		room.W -= arrowWidth
	}
	if b.Action != (Action{}) {
		f.OnAction(b.Action, press)
	}
	if key := f.Keycap(room, f.KeyOf(b.Action), ink); key > 0 {
		room.W -= key + 4
	}
	f.Label(room, b.Icon, ink, b.Label, buttonStyle(b.Box.H).In(ink).Centered())
}

// ButtonHeight is the height of a dialog's buttons.
const ButtonHeight = 44

func buttonStyle(height float32) Style {
	if height >= 48 {
		return Heading.Sized(23)
	}
	return Body.Sized(15)
}

// ButtonWidth returns the width that a button of a height needs.
func (f *Frame) ButtonWidth(b Button, height float32) float32 {
	const padding = 12
	width := f.LabelWidth(b.Icon, b.Label, buttonStyle(height)) + 2*padding
	if key := f.KeycapWidth(f.KeyOf(b.Action)); key > 0 {
		width += key + 4
	}
	return width
}

// Buttons draws buttons in a centred row. Each is at least a width, and wider if its label needs it.
func (f *Frame) Buttons(row Rect, width float32, buttons ...Button) {
	const gap = 16
	spans, total := make([]Span, len(buttons)), float32(-gap)
	for i, b := range buttons {
		spans[i] = Fit(max(width, f.ButtonWidth(b, row.H)))
		total += spans[i].Size + gap
	}
	if total > row.W {
		f.ButtonBar(row, gap, buttons...)
		return
	}
	f.placeButtons(row.Middle(total, row.H).Columns(gap, spans...), buttons)
}

// ButtonBar fills a box with buttons: each gets what its label needs, and an even share of the rest.
func (f *Frame) ButtonBar(box Rect, gap float32, buttons ...Button) {
	spans, widest := make([]Span, len(buttons)), float32(0)
	for i, b := range buttons {
		spans[i] = AtLeast(f.ButtonWidth(b, box.H))
		widest = max(widest, spans[i].Size)
	}
	if (widest+gap)*float32(len(buttons))-gap <= box.W { // they look best all alike
		spans = slices.Repeat([]Span{Rest}, len(buttons))
	}
	f.placeButtons(box.Columns(gap, spans...), buttons)
}

func (f *Frame) placeButtons(boxes []Rect, buttons []Button) {
	for i, b := range buttons {
		b.Box = boxes[i]
		f.Button(b)
	}
}

var keycapStyle = Small.Sized(13).Exact().Centered()

// KeycapWidth returns the width of a key's name on its cap.
func (f *Frame) KeycapWidth(key msg.Words) float32 {
	switch key := key.(type) {
	case nil, keyOnly:
		return 0
	case *buttonSign:
		return f.signWidth(key)
	}
	return max(20, f.Measure(key, keycapStyle)+10)
}

// Keycap draws a key's name or a button's sign, if there is one, against the right of a box, and returns its width.
func (f *Frame) Keycap(box Rect, key msg.Words, ink color.NRGBA) float32 {
	box = box.End(f.KeycapWidth(key))
	switch key := key.(type) {
	case nil, keyOnly:
		return 0
	case *buttonSign:
		f.drawSign(box.Center(), key)
		return box.W
	}
	box = box.Middle(box.W, 20)
	f.Plate(box, Plate{Top: Fade(Night, 0.3), Bottom: Fade(Night, 0.45), Outline: Fade(ink, 0.25), Radius: 4, Stroke: 1})
	f.Text(box, key, keycapStyle.In(Fade(ink, 0.75)))
	return box.W
}

// Choices draws a row of options of which one is on.
func (f *Frame) Choices(id ID, box Rect, labels []msg.Words, on int, choose func(int)) {
	var buttons []Button
	for i, label := range labels {
		b := Button{ID: Nth(id, i), Label: label, OnPress: func() { choose(i) }}
		if i == on {
			b.Look = Chosen
		}
		buttons = append(buttons, b)
	}
	f.ButtonBar(box, 6, buttons...)
}

// Toggle draws two options of which one is on: the second, if second is true.
func (f *Frame) Toggle(id ID, box Rect, firstLabel, secondLabel msg.Words, second bool, choose func(second bool)) {
	on := 0
	if second {
		on = 1
	}
	f.Choices(id, box, []msg.Words{firstLabel, secondLabel}, on, func(i int) { choose(i == 1) })
}

// Slider draws a bar with a knob at a fraction of its length. The arrows move it by step.
func (f *Frame) Slider(id ID, box Rect, value, step float32, onChange func(float32)) {
	state := f.Control(Control{
		ID: id, Box: box, Repeats: true,
		OnPoint:  func(p Point) { onChange(p.X) },
		OnAdjust: func(steps int) { onChange(Clamp(value + step*float32(steps))) },
	})
	f.Bar(box.Middle(box.W, 6), value, Ember)
	knob := Gold
	if state.Hot {
		knob = Bone
	}
	f.Plate(Point{box.X + box.W*value, box.Center().Y}.Square(16), Plate{Top: knob, Bottom: knob, Radius: 8})
}
