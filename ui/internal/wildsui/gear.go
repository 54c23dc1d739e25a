package wildsui

import (
	"fmt"
	"image/color"
	"strings"

	"emberdeep/assets/art"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/narrate"
	"emberdeep/ui/internal/kit"
)

func rarityInk(item wilds.Item) color.NRGBA { return inkOf(narrate.ToneOf(item.Rarity())) }

// kindText is as in "Rare weapon · tier 2 · Fine drop".
func kindText(item wilds.Item) string {
	return fmt.Sprintf("%s %s · tier %d · %s drop", item.Rarity(), item.Info().Slot, item.Tier, item.Quality)
}

// bonusText is as in "2d6, STR, +1 attack".
func bonusText(item wilds.Item) string {
	var parts []string
	if dice, has := item.Dice(); has {
		parts = append(parts, dice.String())
	}
	if scaling := item.Info().Scaling; scaling != "" {
		parts = append(parts, "scales with "+scaling.String())
	}
	return strings.Join(append(parts, narrate.Bonuses(item.Bonuses)), ", ")
}

func itemTip(item wilds.Item) kit.Tip {
	tip := kit.Tip{Title: item.Info().Name, Accent: rarityInk(item)}
	tip.Add("", kit.Ash, kindText(item))
	tip.Add(art.SlotIcon(item.Info().Slot), tip.Accent, bonusText(item))
	tip.Add(art.IconAnvil, kit.Ash, fmt.Sprintf("Gear score %d, which is also its cost to reforge.", item.Score()))
	tip.Add("", kit.Ash, item.Info().Lore)
	return tip
}

// drawItemTile draws an item's slot in its colour, over a gem for each step of its rarity.
func drawItemTile(f *kit.Frame, box kit.Rect, item wilds.Item) {
	ink, gems := rarityInk(item), int(item.Rarity())+1
	f.Well(box, ink)
	f.Icon(box.Inset(10, 10).Shift(0, -4), art.SlotIcon(item.Info().Slot), ink)
	for i := range gems {
		f.Icon(box.Foot(14).Spread(i, gems, 8, 1), art.IconGem, ink)
	}
}

// drawSlot draws what a hero wears in a slot. Pressing an item calls press, unless that is nil.
func drawSlot(f *kit.Frame, box kit.Rect, hero *wilds.Hero, slot wilds.Slot, press func()) {
	control := kit.Control{ID: kit.Nth("slot", slot), Box: box, Tip: kit.Note(kit.Capital(string(slot)), "Nothing.")}
	if item, worn := hero.Gear.In(slot); worn {
		drawItemTile(f, box, item)
		control.Tip, control.OnPress = func() kit.Tip { return itemTip(item) }, press
	} else {
		f.Well(box, kit.Clear)
		f.Icon(box.Inset(13, 13), art.SlotIcon(slot), kit.Edge)
	}
	f.Control(control)
}

func reforging(slot wilds.Slot) wilds.Choice { return wilds.Choice{Do: wilds.DoReforge, Slot: slot} }

func (s *screen) drawGearGrid(f *kit.Frame, box kit.Rect) {
	hero, grid := s.hero(), box.Below(28)
	f.Text(box.Row(0, 24), "Equipment", kit.Heading.Sized(19))
	f.Text(box.Row(0, 24), fmt.Sprint("Gear score ", hero.Gear.Score()), kit.Small.Trailing())
	for i, slot := range wilds.Slots() {
		drawSlot(f, grid.Cell(i, 4, 2, 6), hero, slot, func() { s.choose(reforging(slot)) })
	}
	scrap := grid.Cell(len(wilds.Slots()), 4, 2, 6)
	f.Icon(scrap.Row(8, 24), art.IconAnvil, kit.Ash)
	f.Text(scrap.Foot(24), kit.Number(hero.Scrap), kit.Strong.Sized(15).Centered())
	f.Hint("scrap-held", scrap, kit.Note("Scrap", "What replaced and broken gear leaves. Press an item to reforge it."))
}

// drawItem draws an item's tile, with three lines about it, in a box 58 high.
func drawItem(f *kit.Frame, box kit.Rect, item wilds.Item) {
	drawItemTile(f, box.Column(0, box.H), item)
	text := box.After(box.H + 12)
	f.Text(text.Row(0, 20), item.Info().Name, kit.Strong.In(rarityInk(item)))
	f.Text(text.Row(20, 18), kindText(item), kit.Small.Sized(13))
	f.Text(text.Row(38, 20), bonusText(item), kit.Small.In(kit.Bone))
}

func (s *screen) openGear() {
	s.host.Open(kit.ScreenFunc(func(f *kit.Frame) {
		hero := s.hero()
		room := f.Modal("Gear and reforging", 800, 640)
		for i, slot := range wilds.Slots() {
			row := room.Row(66*float32(i), 58)
			item, worn := hero.Gear.In(slot)
			if !worn {
				drawSlot(f, row.Column(0, row.H), hero, slot, nil)
				f.Text(row.After(row.H+12), kit.Capital(string(slot))+": nothing", kit.Lore.In(kit.Smoke))
				continue
			}
			drawItem(f, row.Column(0, row.W-190), item)
			f.Button(kit.Button{
				ID: kit.Nth("reforge", slot), Box: row.End(180).Middle(180, 40), Icon: art.IconAnvil, Label: fmt.Sprint("Reforge for ", item.Score()),
				Refusal: s.run().Check(reforging(slot)), OnPress: func() { s.host.Close(); s.choose(reforging(slot)) },
			})
		}
		foot := room.Foot(44)
		f.Label(foot, art.IconAnvil, kit.Ash, fmt.Sprintf("%s scrap  ·  gear score %d", kit.Number(hero.Scrap), hero.Gear.Score()), kit.Body)
		f.Button(kit.Button{ID: "close", Box: foot.End(180), Label: "Close", Action: actionGear, Default: true, OnPress: s.host.Close})
	}))
}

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
	buttons := inside.End(140)
	f.Button(s.button(wilds.Choice{Do: wilds.DoLoot}, kit.Button{Box: buttons.Cell(0, 1, 2, 6), Label: "Try it on", Look: kit.Primary, Action: actionLoot}))
	scrap := s.button(scrapping, kit.Button{Box: buttons.Cell(1, 1, 2, 6), Label: fmt.Sprint("Scrap +", item.Score()), Action: actionScrap})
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
		Title: "Scrap it?", Yes: "Scrap it", No: "Leave it", OnYes: func() { s.choose(scrapping) },
		Text: either(wearing, "It has a higher gear score than what you wear.", "You wear nothing in its place."),
		Show: func(f *kit.Frame, box kit.Rect) { drawItem(f, box.Row(0, 58), item) }, ShowHeight: 66,
	})
}

// trendIcons mark a gain or a loss by shape as well as by colour.
var trendIcons = map[narrate.Tone]art.IconName{narrate.Good: art.IconArrowUp, narrate.Bad: art.IconArrowDown}
