package descentui

import (
	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// drawForms offers a demon that has reached rank III its two forms.
func (s *screen) drawForms(f *kit.Frame, d descent.Demon) {
	state := s.state()
	kind := state.Set.Type(d.Type)
	room := drawHeading(f, msg.New("%s reaches rank III", kind.Name), msg.Text("Choose its form. It keeps its marks, and its rule becomes the form's."))
	f.RestFocus("forms", phaseBox.Row(0, 66), nil)
	for i, form := range kind.Forms {
		d.Form = form.ID
		c, box := s.library.member(state, d), room.Spread(i, len(kind.Forms), 400, 24)
		control := kit.Control{ID: kit.Nth("form", i), Box: box, OnPress: func() { s.choose(descent.Choice{Do: descent.DoForm, Demon: d.ID, Form: form.ID}) }}
		picture := box.Row(20, 250).Middle(210, 250)
		if drawOption(f, control, i, kit.Gold).Hot {
			f.Sprite(picture.Center().Square(380), art.Effect(art.EffectGlow, kit.Gold), 1, 0.6)
		}
		c.draw(f, picture)
		text := box.Below(278).Inset(22, 0)
		f.Caption(text.Row(0, 44), form.Lore, kit.Lore.Sized(16).In(kit.Gold).Centered())
		lines := kit.Tip{Lines: c.bodyLines()}
		explainStatuses(&lines, form.Abilities)
		drawLines(f, text.Row(52, text.H-64), lines.Lines, c.bodyLines())
	}
}
