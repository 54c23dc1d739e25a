package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

func gildedMarks() novelty {
	return novelty{gildedPicture(), msg.Text("Gilded marks"), msg.Text("A mark in a gold frame fires twice. Take one from the beaten as you would any other.")}
}

func gildedPicture() medallion {
	return medallion{glyph: art.Icon(art.IconGem, kit.Gold), rim: kit.Gold, gilded: true}
}

func actRulePicture() medallion {
	return medallion{glyph: art.Icon(art.IconAnvil, kit.Gold), rim: kit.Gold}
}

// novelty is a rule that an act brings.
type novelty struct {
	picture    medallion
	name, text msg.Words
}

// noveltiesOf returns an act's own rule, and gilded marks if it is the first act whose enemies wear them.
func noveltiesOf(set *content.Set, act int) (all []novelty) {
	if rule := set.Acts[act-1].Rule; rule != nil {
		all = append(all, novelty{actRulePicture(), rule.Name, sentences(&rule.Terms, act)})
	}
	for floor := 1; floor <= content.FloorCount; floor++ {
		if set.Floor(floor).Gilded > 0 {
			if content.ActOf(floor) == act {
				all = append(all, gildedMarks())
			}
			break
		}
	}
	return all
}

func (n novelty) line() kit.TipLine {
	return kit.TipLine{Picture: n.picture, Text: msg.New("%s. %s", n.name, n.text)}
}

func (n novelty) draw(f *kit.Frame, box kit.Rect) {
	f.Plate(box, kit.Slab(kit.Gold, false))
	f.Picture(box.Column(12, 48).Middle(48, 48), n.picture)
	text := box.After(62).Inset(10, 5)
	f.Text(text.Row(0, 24), msg.New("New here: %s", n.name), kit.Heading.Sized(19).In(kit.Gold))
	f.Caption(text.Below(24), n.text, kit.Body.Sized(14))
}

// drawActRule draws the emblem of the act's own rule, if it has one, at the left of some room, and returns the rest.
// Its tooltip gives all that the act brings.
func (s *screen) drawActRule(f *kit.Frame, room kit.Rect) kit.Rect {
	const side = 32
	state := s.state()
	act := state.Set.Acts[state.ActNumber()-1]
	if act.Rule == nil {
		return room
	}
	box := room.Column(0, side).Middle(side, side)
	f.Picture(box, actRulePicture())
	f.Hint("act-rule", box, func() kit.Tip {
		tip := kit.Tip{Title: act.Name}
		for _, n := range noveltiesOf(state.Set, state.ActNumber()) {
			tip.Lines = append(tip.Lines, n.line())
		}
		return tip
	})
	return room.After(side)
}

// handicaps returns the rules of the depth and of the day, without the act's own.
func handicaps(state *descent.State) []*content.Modifier {
	own := state.Set.Acts[state.ActNumber()-1].Rule
	return slices.DeleteFunc(state.Modifiers(), func(m *content.Modifier) bool { return m == own })
}

// tempering is the percentage that a meal adds to the eater's health and attack.
func (s *screen) tempering() int { return s.state().Rule(ability.Tempering) }
