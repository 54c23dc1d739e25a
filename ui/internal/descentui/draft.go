package descentui

import (
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/picker"
)

func (s *screen) drawDraft(f *kit.Frame) {
	state := s.state()
	title, hint := msg.Count(state.Picks, "Draft %d more demon", "Draft %d demons"), msg.Text("Each wears a mark of a different house. Two marks of one house wake its first bonus.")
	if state.Picks == 0 {
		title, hint = msg.New("Your warband is ready"), "Drag a demon to move it. The front is at the right."
	}
	room := drawHeading(f, title, hint)
	open := s.drawOffers(f, room, descent.DraftSize+1)
	if at := slabAt(room, descent.DraftSize, descent.DraftSize+1); state.Heirloom != "" && len(s.session.Loadout().Demons) > 0 {
		s.drawCall(f, at)
	} else if len(state.Modifiers()) > 0 {
		f.Well(at.box, kit.Rose)
		var names []msg.Words
		for _, m := range state.Modifiers() {
			names = append(names, m.Name)
		}
		drawLines(f, at.box.Inset(14, 12), modifierLines(state.Modifiers(), 1), []kit.TipLine{line(art.IconTerror, kit.Rose, msg.List(names...))})
	}
	s.drawOnward(f, kit.Button{ID: "leave", Label: msg.Text("Descend"), Default: !open}, descent.DoLeave, "Descend")
}

func (s *screen) heirloomLine() kit.TipLine {
	return s.library.markLine(descent.Mark{ID: s.state().Heirloom}, ability.Wearer{Rank: 1})
}

// drawCall draws the offer of a starter from the collection.
func (s *screen) drawCall(f *kit.Frame, at slab) {
	f.Plate(at.box, kit.Slab(kit.Frost, false))
	f.Well(at.picture, kit.Frost)
	f.Icon(at.picture.Row(24, 56), art.IconCards, kit.Frost)
	f.Caption(at.picture.Foot(56).Inset(4, 0), msg.Text("Your collection"), kit.Heading.Sized(16).Centered())
	heirloom := []kit.TipLine{s.heirloomLine()}
	drawLines(f, at.text, append([]kit.TipLine{line("", kit.Frost, msg.Text("One of your own, with a bonus and this heirloom:"))}, heirloom...), heirloom)
	call := kit.Button{
		ID: "call", Box: at.button, Label: msg.Text("Choose one"), Action: pick(descent.DraftSize),
		Refusal: s.refusal(descent.Choice{Do: descent.DoCall, Record: s.session.Loadout().Demons[0].Record}),
		OnPress: func() { s.host.Open(kit.ScreenFunc(s.drawCollection)) },
	}
	f.Button(call)
}

func (s *screen) drawCollection(f *kit.Frame) {
	const columns, rows = 6, 2
	state := s.state()
	room := f.Modal(msg.Text("A starter from your collection"), 960, 660)
	drawLines(f, room.Row(-6, 66), []kit.TipLine{
		line("", kit.Ash, msg.Text("It enters at rank I, and is never lost. Its rarity and training give it the bonus on its card, to health and attack. It wears the heirloom:")), s.heirloomLine(),
	})
	s.collection.Measure = s.measureStarter
	page := s.collection.Draw(f, room.Row(66, 32), s.session.Loadout().Demons, columns*rows)
	if len(page) == 0 {
		f.Text(room.Row(122, 368), msg.Text("No demon of yours matches."), kit.Lore.Sized(18).Centered())
	}
	for i, owned := range page {
		box := room.Row(122, 368).Cell(i, columns, rows, 20)
		s.drawStarter(f, kit.Control{ID: kit.Nth("owned", i), Box: box, Default: i == 0}, owned, s.library.member(state, state.Starter(owned.Demon)))
	}
	f.CloseButton(room)
}

// measureStarter gives a collection demon's figures as its card here shows them.
func (s *screen) measureStarter(owned demon.Demon) picker.Figures {
	starter := s.state().Starter(owned)
	starter.Marks = nil
	stats := s.state().Fighter(starter).Stats
	return picker.Figures{Stats: demon.Stats{HP: int64(stats.Health), Attack: int64(stats.Attack), Speed: int64(stats.Speed)}, Strength: int64(starter.Bonus)}
}

func (s *screen) drawStarter(f *kit.Frame, control kit.Control, owned mode.Owned, c card) {
	control.OnPress = func() {
		s.host.Close()
		s.choose(descent.Choice{Do: descent.DoCall, Record: owned.Record})
	}
	control.Tip = c.tip
	c.badge = arena.Chip{Text: msg.Capital(owned.Rarity), Accent: art.RarityColor(owned.Rarity)}
	c.lit = arena.Hot(f.Control(control))
	c.draw(f, control.Box)
}
