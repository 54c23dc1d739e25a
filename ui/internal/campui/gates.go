package campui

import (
	"slices"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// drawGates stands the first gate in the middle of a box, and the others, smaller and further back, to its left and right in turn.
func (s *Screen) drawGates(f *kit.Frame, box kit.Rect) {
	const gap, mainWidth, sideWidth, setBack, heightToWidth = 30, 240, 180, 20, 1.25
	gates, spans := []host.Gate{s.Host.Gates[0]}, []kit.Span{kit.Fit(mainWidth)}
	for i, gate := range s.Host.Gates[1:] {
		at := i % 2 * len(gates)
		gates, spans = slices.Insert(gates, at, gate), slices.Insert(spans, at, kit.Fit(sideWidth))
	}
	arches := box.Columns(gap, spans...)
	for _, gate := range s.Host.Gates { // the main one first, for the Tab key
		arch := arches[slices.IndexFunc(gates, func(g host.Gate) bool { return g.ID == gate.ID })]
		if arch = arch.Foot(arch.W * heightToWidth); gate.ID != s.Host.Gates[0].ID {
			arch.Y -= setBack
		}
		s.drawGate(f, arch, gate)
	}
}

func (s *Screen) drawGate(f *kit.Frame, arch kit.Rect, gate host.Gate) {
	h := s.Host
	style, width := kit.Heading.Centered(), arch.W+20
	if f.Measure(gate.Name, style) > width-12 {
		style = style.Sized(18)
	}
	height := max(36, f.TextHeight(gate.Name, width-12, style)+4)
	sign := arch.Row(arch.H-12, height).Middle(width, height)
	reach := arch
	reach.H = sign.Bottom() - reach.Y
	state := f.Control(kit.Control{
		ID: kit.Nth("gate", gate.ID), Box: reach, Tip: kit.Note(gate.Name, gate.Modes[0].Facade().Pitch),
		OnPress: func() {
			if h.Play(sound.Click); len(gate.Modes) == 1 {
				h.Enter(gate.Modes[0].ID())
			} else {
				h.Open(kit.ScreenFunc(func(f *kit.Frame) { s.drawModes(f, gate) }))
			}
		},
	})
	plate := kit.Plate{Top: kit.Mix(kit.Slate, kit.Ember, 0.14), Bottom: kit.Night, Outline: kit.Mix(kit.Edge, kit.Ember, 0.5), Radius: 8, Stroke: 1}
	if state.Hot {
		f.Picture(arch.Inset(-70, -50), art.Effect(art.EffectGlow, kit.Ember))
		plate.Top, plate.Outline = kit.Mix(kit.Slate, kit.Ember, 0.45), kit.Gold
	}
	f.Picture(arch, art.Gate(gate.Art))
	f.Plate(sign, plate)
	f.Caption(sign.Inset(6, 0), gate.Name, style)
	if play, open := s.firstOpen(gate.Modes); open {
		chapter := play.Run().Briefing().Chapter.Title
		f.Chip(sign.Row(-34, 26).Middle(min(f.ChipWidth(26, art.IconPlay, chapter), sign.W), 26), art.IconPlay, chapter, kit.Gold)
	}
}

// firstOpen returns the open run of the first of some modes that has one.
func (s *Screen) firstOpen(modes []host.Mode) (*playing.Play, bool) {
	for _, m := range modes {
		if play, open := s.Host.App.Playing(m.ID()); open {
			return play, true
		}
	}
	return nil, false
}

// drawModes asks which of a gate's modes to play.
func (s *Screen) drawModes(f *kit.Frame, gate host.Gate) {
	h := s.Host
	f.Dialog(gate.Name, 720, func(c *kit.Column) {
		for i, m := range gate.Modes {
			enter := kit.Button{ID: kit.Nth("mode", m.ID()), Label: msg.Text("Begin"), OnPress: func() { h.Enter(m.ID()) }}
			if i == 0 {
				enter.Look, enter.Default = kit.Primary, true
			}
			facade := m.Facade()
			var status msg.Words = facade.Pitch
			if play, open := h.App.Playing(m.ID()); open {
				enter.Label, status = msg.Text("Resume"), msg.New("Under way: %s", play.Run().Briefing().Chapter.Title)
			}
			c.Add(104, func(box kit.Rect) { drawOffer(f, box, facade, status, enter) })
		}
		c.Buttons(kit.Button{ID: "close", Label: msg.Text("Close"), OnPress: h.Close})
	})
}

// drawOffer draws a mode's name over a line or two about it, beside the button that plays it.
func drawOffer(f *kit.Frame, box kit.Rect, facade host.Facade, about msg.Words, play kit.Button) {
	f.Well(box, kit.Clear)
	cells := box.Inset(14, 8).Columns(14, kit.Fit(36), kit.Rest, kit.Fit(max(140, f.ButtonWidth(play, kit.ButtonHeight))))
	f.Icon(cells[0], facade.Icon, kit.Ember)
	text := cells[1].Middle(cells[1].W, min(cells[1].H, 28+f.TextHeight(about, cells[1].W, kit.Small)))
	f.Text(text.Row(0, 26), facade.Name, kit.Heading.Sized(23))
	f.Paragraph(text.Below(28), about, kit.Small)
	play.Box = cells[2].Middle(cells[2].W, kit.ButtonHeight)
	f.Button(play)
}
