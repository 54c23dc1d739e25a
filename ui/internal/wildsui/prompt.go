package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

var (
	accept  = wilds.Choice{Do: wilds.DoAccept}
	decline = wilds.Choice{Do: wilds.DoDecline}
)

// overMap dims the map under a panel, and returns the room inside that. The sidebar stays in view.
func overMap(f *kit.Frame, height float32) kit.Rect {
	f.Layer()
	f.Fill(mapBox, kit.Fade(kit.Night, 0.45))
	panel := mapBox.Middle(mapBox.W-44, height)
	f.Plate(panel, kit.Plate{Top: kit.Night, Bottom: kit.Night, Radius: 12})
	f.Panel(panel)
	return panel.Inset(20, 20)
}

func (s *screen) drawPrompt(f *kit.Frame, p wilds.Prompt) {
	title := func(height float32) kit.Rect {
		room := overMap(f, height)
		f.Text(room.Row(0, 32), s.run().Briefing().Next, kit.Title.Sized(27).Centered())
		return room.Below(46)
	}
	switch p.Kind {
	case wilds.ConfirmEquip:
		room, note := title(520), msg.New("The slot is empty.")
		if p.Worn != (wilds.Item{}) {
			note = msg.New("What you wear now is broken up, for %d scrap.", p.Worn.Score())
		}
		s.drawComparison(f, room, p)
		s.drawAnswers(f, room, note, "Equip it", "Leave it")
	case wilds.ConfirmReforge:
		room := title(300)
		drawItem(f, room.Row(0, 58), p.Worn)
		f.Text(room.Row(86, 22), msg.Text("Its bonuses are dealt afresh. You may then keep the new or the old."), kit.Body.Sized(15).Centered())
		s.drawAnswers(f, room, msg.New("Reforging costs %d of your %d scrap, whichever you keep.", p.Cost, s.hero().Scrap), "Reforge it", "Leave it")
	case wilds.KeepReforged:
		room := title(520)
		s.drawComparison(f, room, p)
		s.drawAnswers(f, room, msg.Text("The scrap is spent either way."), "Keep the new", "Keep the old")
	case wilds.ReplaceBoon:
		room := title(480)
		s.drawTraits(f, room, p.Trait, s.hero().Replaceable(p))
		refuse := room.Foot(40).Middle(300, 40)
		f.Button(s.button(decline, kit.Button{Box: refuse, Label: msg.Text("Refuse the new boon")}))
		f.Keycap(refuse.Inset(8, 0), f.KeyOf(kit.BackAction), kit.Bone)
		f.OnCancel(func() { s.choose(decline) })
	case wilds.ReplaceBane:
		room := title(400)
		s.drawTraits(f, room, p.Trait, s.hero().Replaceable(p))
		f.Text(room.Foot(24), msg.Text("A bane cannot be refused."), kit.Lore.Centered())
	}
}

func (s *screen) drawAnswers(f *kit.Frame, room kit.Rect, note msg.Words, yes, no msg.Text) {
	f.Text(room.Foot(76).Row(0, 22), note, kit.Small.Centered())
	for i, b := range []kit.Button{
		s.button(accept, kit.Button{Label: yes, Look: kit.Primary, Default: true}),
		s.button(decline, kit.Button{Label: no}),
	} {
		b.Box = room.Foot(44).Cell(i, 2, 1, 16)
		f.Button(b)
		f.Keycap(b.Box.Inset(8, 0), f.KeyOf([...]kit.Action{kit.ConfirmAction, kit.BackAction}[i]), kit.Bone)
	}
	f.OnCancel(func() { s.choose(decline) })
}

// drawComparison sets the hero as it is beside the hero with the prompt's item.
func (s *screen) drawComparison(f *kit.Frame, room kit.Rect, p wilds.Prompt) {
	labels := msg.Texts("New", "Worn")
	indent := f.Widest(kit.Small, labels[0], labels[1]) + 12
	f.Text(room.Row(0, 58), labels[0], kit.Small)
	drawItem(f, room.Row(0, 58).After(indent), p.Item)
	f.Text(room.Row(84, 58), labels[1], kit.Small)
	if p.Worn != (wilds.Item{}) {
		drawItem(f, room.Row(84, 58).After(indent), p.Worn)
	} else {
		f.Text(room.Row(84, 58).After(indent), msg.Text("Nothing."), kit.Lore)
	}

	table := room.Row(170, 170)
	f.Well(table, kit.Clear)
	changes := narrate.Compare(s.hero(), p.Item)
	for i, change := range changes {
		row, style := table.Inset(70, 10).Cell(i, 1, len(changes), 0), kit.Body
		if icon, differs := trendIcons[change.Tone]; differs {
			style = kit.Strong.In(inkOf(change.Tone))
			f.Icon(row.End(18), icon, style.Color)
		}
		cells := row.Columns(16, kit.Rest, kit.Fit(80), kit.Fit(12), kit.Fit(120))
		f.Text(cells[0], change.Name, kit.Body.In(kit.Ash))
		f.Text(cells[1], change.Old, kit.Body.Trailing())
		f.Icon(cells[2], art.IconNext, kit.Smoke)
		f.Text(cells[3], change.New, style)
	}
}

// drawTraits offers a place for a new trait. The focus starts on nothing that can be pressed, so a key meant for the fight does no harm.
func (s *screen) drawTraits(f *kit.Frame, room kit.Rect, coming wilds.Trait, held []wilds.Trait) {
	describe := func(box kit.Rect, t wilds.Trait) {
		f.Label(box.Row(0, 24), traitIcon(t), traitInk(t), t.Name(), kit.Strong.In(traitInk(t)))
		f.Text(box.Row(24, 20), t.Effects(), kit.Small.In(kit.Bone))
	}
	top := room.Row(0, 90)
	f.Well(top, traitInk(coming))
	f.RestFocus("new-trait", top, nil)
	describe(top.Inset(16, 10), coming)
	f.Text(top.Inset(16, 10).Foot(24), coming.Info().Lore, kit.Lore)
	f.Text(room.Row(98, 26), msg.Text("It takes the place of one of these:"), kit.Small.Centered())
	for i, t := range held {
		row := room.Row(132+68*float32(i), 60)
		f.Well(row, kit.Clear)
		describe(row.Inset(16, 8).Column(0, row.W-190), t)
		give := s.button(wilds.Choice{Do: wilds.DoReplace, Trait: t.ID}, kit.Button{
			Box: row.Inset(10, 10).End(150), Label: msg.Text("Replace"), Action: kit.Pick(i + 1),
		})
		give.ID = kit.Nth("replace", i)
		f.Button(give)
	}
}
