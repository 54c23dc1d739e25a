package kit

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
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
	Label string
	Icon  art.IconName
	Look  Look
	// Action is a key that presses the button too. It is shown on it.
	Action Action
	Tip    func() Tip
	// Refusal, if set, greys the button out, and is its tooltip and what pressing it says.
	Refusal          error
	Default, Repeats bool
	OnPress          func()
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
		b.Tip = Note("", Sentence(b.Refusal))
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

	room := b.Box.Inset(min(8, b.Box.W/8), 0)
	if b.Action.Key != "" {
		f.OnAction(b.Action, press)
		room.W -= f.Keycap(room, f.KeyOf(b.Action), ink) + 4
	}
	style := Body.Sized(15)
	if b.Box.H >= 48 {
		style = Heading.Sized(23)
	}
	f.Label(room, b.Icon, ink, b.Label, style.In(ink).Centered())
}

// Buttons draws buttons of one width in a centred row.
func (f *Frame) Buttons(row Rect, width float32, buttons ...Button) {
	for i, b := range buttons {
		b.Box = row.Spread(i, len(buttons), width, 16)
		f.Button(b)
	}
}

// Keycap draws a key's name against the right of a box, and returns its width.
func (f *Frame) Keycap(box Rect, key string, ink color.NRGBA) float32 {
	style := Small.Sized(12).In(Fade(ink, 0.75)).Centered()
	box = box.End(max(20, f.Measure(key, style)+10))
	box = box.Middle(box.W, 20)
	f.Plate(box, Plate{Top: Fade(Night, 0.3), Bottom: Fade(Night, 0.45), Outline: Fade(ink, 0.25), Radius: 4, Stroke: 1})
	f.Text(box, key, style)
	return box.W
}

// Choices draws a row of options of which one is on.
func (f *Frame) Choices(id ID, box Rect, labels []string, on int, choose func(int)) {
	for i, label := range labels {
		b := Button{ID: Nth(id, i), Box: box.Cell(i, len(labels), 1, 6), Label: label, OnPress: func() { choose(i) }}
		if i == on {
			b.Look = Chosen
		}
		f.Button(b)
	}
}

// Toggle draws two options of which one is on: the second, if second is true.
func (f *Frame) Toggle(id ID, box Rect, firstLabel, secondLabel string, second bool, choose func(second bool)) {
	on := 0
	if second {
		on = 1
	}
	f.Choices(id, box, []string{firstLabel, secondLabel}, on, func(i int) { choose(i == 1) })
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
