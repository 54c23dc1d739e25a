package wildsui

import (
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

// drawLoot offers the item underfoot, with what it would change.
func (s *screen) drawLoot(f *kit.Frame, box kit.Rect, item wilds.Item) {
	f.Layer()
	f.Panel(box)
	f.Control(kit.Control{ID: "loot-card", Box: box, MouseOnly: true})
	inside := box.Inset(12, 10)
	drawItem(f, inside.Row(0, 58).Column(0, inside.W-150), item)

	row := inside.Foot(22).Column(0, inside.W-150)
	for _, change := range narrate.Compare(s.hero(), item) {
		if icon, changes := trendIcons[change.Tone]; changes && row.W > 40 {
			ink := inkOf(change.Tone)
			row = row.After(f.Label(row, icon, ink, change.Name, kit.Small.Sized(13).In(ink).Elided()) + 8)
		}
	}
	buttons := inside.End(140).Middle(140, 84)
	f.Button(s.button(wilds.Choice{Do: wilds.DoLoot}, kit.Button{Box: buttons.Cell(0, 1, 2, 6), Label: either[msg.Text](s.world().EquipsAtOnce(s.hero(), item), "Wear it", "Try it on"), Look: kit.Primary, Action: actionLoot}))
	scrap := s.button(scrapping, kit.Button{Box: buttons.Cell(1, 1, 2, 6), Label: msg.New("Scrap +%d", item.Score()), Action: actionScrap})
	scrap.OnPress = s.scrap
	f.Button(scrap)
}

var scrapping = wilds.Choice{Do: wilds.DoScrap}

// scrap breaks up the loot underfoot. Its key lies beside the walking keys, so it asks first about an item that outscores what is worn.
func (s *screen) scrap() {
	if s.host.Refuse(s.run().Check(scrapping)) {
		return
	}
	item := s.world().LootFor(s.hero()).Loot
	if !item.Outscores(s.hero().Gear) {
		s.choose(scrapping)
		return
	}
	_, wearing := s.hero().Gear.In(item.Info().Slot)
	s.host.Ask(kit.Question{
		Title: msg.Text("Scrap it?"), Yes: msg.Text("Scrap it"), No: msg.Text("Leave it"), OnYes: func() { s.choose(scrapping) },
		Text: either[msg.Text](wearing, "It has a higher gear score than what you wear.", "You wear nothing in its place."),
		Show: func(f *kit.Frame, box kit.Rect) { drawItem(f, box.Row(0, 58), item) }, ShowHeight: itemHeight(item) + 8,
	})
}
