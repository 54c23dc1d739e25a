package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

func reforging(slot wilds.Slot) wilds.Choice { return wilds.Choice{Do: wilds.DoReforge, Slot: slot} }

func (s *screen) drawGearGrid(f *kit.Frame, box kit.Rect) {
	hero, grid := s.hero(), box.Below(28)
	drawEnds(f, box.Row(0, 24), msg.Text("Equipment"), kit.Heading.Sized(19), msg.New("Gear score %d", hero.Gear.Score()), kit.Small)
	for i, slot := range wilds.Slots() {
		drawSlot(f, grid.Cell(i, 4, 2, 6), hero, slot, func() { s.choose(reforging(slot)) })
	}
	scrap := grid.Cell(len(wilds.Slots()), 4, 2, 6)
	f.Icon(scrap.Row(8, 24), art.IconAnvil, kit.Ash)
	f.Text(scrap.Foot(24), msg.Number(hero.Scrap), kit.Strong.Sized(15).Centered())
	f.Hint("scrap-held", scrap, kit.Note(msg.Text("Scrap"), msg.Text("What replaced and broken gear leaves. Press an item to reforge it.")))
}

func (s *screen) openGear() {
	s.host.Open(kit.ScreenFunc(func(f *kit.Frame) {
		hero := s.hero()
		room := f.Modal(msg.Text("Gear and reforging"), 800, 700)
		for i, slot := range wilds.Slots() {
			row := room.Row(77*float32(i), 58)
			item, worn := hero.Gear.In(slot)
			if !worn {
				drawSlot(f, row.Column(0, row.H), hero, slot, nil)
				f.Text(row.After(row.H+12), msg.New("%s: nothing", msg.Capital(slot)), kit.Lore.In(kit.Smoke))
				continue
			}
			drawItem(f, row.Column(0, row.W-190), item)
			f.Button(kit.Button{
				ID: kit.Nth("reforge", slot), Box: row.End(180).Middle(180, 40), Icon: art.IconAnvil, Label: msg.New("Reforge for %d", item.Score()),
				Refusal: s.run().Check(reforging(slot)), OnPress: func() { s.host.Close(); s.choose(reforging(slot)) },
			})
		}
		foot := room.Foot(44)
		f.Label(foot, art.IconAnvil, kit.Ash, msg.New("%d scrap  ·  gear score %d", hero.Scrap, hero.Gear.Score()), kit.Body)
		f.Button(kit.Button{ID: "close", Box: foot.End(180), Label: msg.Text("Close"), Action: actionGear, Default: true, OnPress: s.host.Close})
	}))
}
