package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

// kindText is as in "Rare weapon · tier 2 · Fine drop".
func kindText(item wilds.Item) msg.Words {
	return msg.New("%s %s · tier %d · %s drop", item.Rarity(), item.Info().Slot, item.Tier, item.Quality)
}

// bonusText is as in "2d6, STR, +1 attack".
func bonusText(item wilds.Item) msg.Words {
	var parts []msg.Words
	if dice, has := item.Dice(); has {
		parts = append(parts, dice)
	}
	if scaling := item.Info().Scaling; scaling != "" {
		parts = append(parts, msg.New("scales with %s", scaling.Name()))
	}
	return msg.Join(", ", append(parts, narrate.Bonuses(item.Bonuses))...)
}

func itemTip(item wilds.Item) kit.Tip {
	tip := kit.Tip{Title: item.Info().Name, Accent: rarityInk(item)}
	tip.Add("", kit.Ash, kindText(item))
	tip.Add(art.SlotIcon(item.Info().Slot), tip.Accent, bonusText(item))
	if item.Property != "" {
		tip.Add(art.IconGem, kit.Gold, item.Property)
	}
	tip.Add(art.IconAnvil, kit.Ash, msg.New("Gear score %d, which is also its cost to reforge.", item.Score()))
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

// itemHeight is the height that drawItem needs.
func itemHeight(item wilds.Item) float32 { return either[float32](item.Property == "", 58, 76) }

// drawItem draws an item's tile, with three lines about it and one for its property.
func drawItem(f *kit.Frame, box kit.Rect, item wilds.Item) {
	const side = 58
	drawItemTile(f, box.Row(0, side).Column(0, side), item)
	text := box.After(side + 12)
	if item.Property != "" {
		f.Text(text.Row(side, 18), item.Property, kit.Small.Sized(13).In(kit.Gold))
	}
	f.Text(text.Row(0, 20), item.Info().Name, kit.Strong.In(rarityInk(item)))
	f.Text(text.Row(20, 18), kindText(item), kit.Small.Sized(13))
	f.Text(text.Row(38, 20), bonusText(item), kit.Small.In(kit.Bone))
}

// drawSlot draws what a hero wears in a slot. Pressing an item calls press, unless that is nil.
func drawSlot(f *kit.Frame, box kit.Rect, hero *wilds.Hero, slot wilds.Slot, press func()) {
	control := kit.Control{ID: kit.Nth("slot", slot), Box: box, Tip: kit.Note(msg.Capital(slot), msg.Text("Nothing."))}
	if item, worn := hero.Gear.In(slot); worn {
		drawItemTile(f, box, item)
		control.Tip, control.OnPress = func() kit.Tip { return itemTip(item) }, press
	} else {
		f.Well(box, kit.Clear)
		f.Icon(box.Inset(13, 13), art.SlotIcon(slot), kit.Edge)
	}
	f.Control(control)
}
