package descentui

import (
	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// drawBargain draws the pacts on offer.
func (s *screen) drawBargain(f *kit.Frame) {
	state, entrance := s.state(), s.entrance(f)
	room := drawHeading(f, msg.Text("Seal a pact"), msg.Text("Its gift and its price both last for the rest of the run. This cannot be undone."))
	f.RestFocus("bargain", phaseBox.Row(0, 66), nil)
	for i, id := range state.Offer {
		s.drawPactOffer(f, dealt(room.Spread(i, len(state.Offer), 280, 16), entrance, i, len(state.Offer)), i, state.Set.Pact(id))
	}
	f.Button(s.button(kit.Button{ID: "refuse", Box: onwardBox.Inset(0, 12), Label: msg.Text("Refuse them all")}, descent.Choice{Do: descent.DoRefuse}))
}

func (s *screen) drawPactOffer(f *kit.Frame, box kit.Rect, i int, pact *content.Pact) {
	state, tint := s.state(), kit.Gold
	if pact.Suits != "" {
		tint = houseColor(pact.Suits)
	}
	control := kit.Control{ID: kit.Nth("seal", i), Box: box, OnPress: func() { s.choose(descent.Choice{Do: descent.DoSeal, Pact: pact.ID}) }}
	if glossary := s.library.pactGlossary(pact, state.ActNumber()); len(glossary.Lines) > 0 {
		control.Tip = func() kit.Tip { return glossary }
	}
	glow := float32(0.35)
	if drawOption(f, control, i, tint).Hot {
		glow = 0.8
	}
	sigil := box.Row(20, 130).Center()
	f.Sprite(sigil.Square(240), art.Effect(art.EffectGlow, tint), 1, glow)
	f.Sprite(sigil.Square(144), art.Effect(art.EffectRunes, tint), 1, 0.6)
	f.Picture(sigil.Square(80), s.library.pictures.Pact(string(pact.ID), kit.Mix(tint, kit.Bone, 0.3)))
	inside := box.Inset(12, 12)
	f.Text(inside.Row(148, 30), pact.Name, kit.Heading.Sized(25).Centered())
	f.Caption(inside.Row(178, 40), pact.Lore, kit.Lore.Centered())

	parts := inside.Below(222).Rows(8, kit.Span{Grow: 6}, kit.Span{Grow: 5})
	for j, part := range []kit.TipLine{line(art.IconArrowUp, kit.Venom, msg.Text("Gift")), line(art.IconArrowDown, kit.Rose, msg.Text("Price"))} {
		terms := &pact.Gift
		if j == 1 {
			terms = &pact.Price
		}
		f.Well(parts[j], kit.Mix(kit.Edge, part.Color, 0.35))
		f.Label(parts[j].Row(6, 20).Inset(10, 0), part.Icon, part.Color, part.Text, kit.Strong.Sized(14).In(part.Color))
		now := []kit.TipLine{line("", kit.Bone, sentences(terms, state.ActNumber()))}
		drawLines(f, parts[j].Below(24).Inset(10, 4), append(now, growthNote(terms, state.ActNumber())...), now)
	}
}
