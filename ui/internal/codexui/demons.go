package codexui

import (
	"fmt"

	"emberdeep/assets/art"
	"emberdeep/assets/lore"
	"emberdeep/assets/sound"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

func (c *codex) drawDemons(f *kit.Frame, box kit.Rect) {
	for i, t := range demon.Types() {
		at := box.Row(4, 96).Spread(i, demon.TypeCount, 96, 12)
		state := f.Control(kit.Control{ID: kit.Nth("type", t), Box: at, Tip: kit.Note(t.String(), kit.Capital(t.Species().Role)), OnPress: func() {
			c.host.Play(sound.Lift)
			c.kind.Type = t
		}})
		card.Mark(f, at, t == c.kind.Type, state)
		card.Thumb(f, at, demon.Kind{Type: t, Rarity: c.kind.Rarity})
	}

	panel := box.Below(118)
	f.Panel(panel)
	inside := panel.Inset(28, 24)
	guide, species := lore.Of(c.kind.Type), c.kind.Type.Species()
	card.Thumb(f, inside.Column(0, 290).Row(0, 290), c.kind)
	f.Paragraph(inside.Column(0, 290).Below(304), guide.Tale, kit.Lore.Sized(16).Centered())

	about := inside.Column(322, 380)
	f.Text(about.Row(0, 44), species.Name, kit.Display.Sized(40))
	place := "back"
	if species.PrefersFront {
		place = "front"
	}
	f.Text(about.Row(48, 24), fmt.Sprintf("%s. Prefers the %s.", kit.Capital(species.Role), place), kit.Body.In(kit.Gold))
	for i, part := range []kit.TipLine{
		{Icon: art.IconSword, Color: kit.Peach, Text: "On its turn"},
		{Icon: art.IconCrown, Color: kit.Venom, Text: "Beats"},
		{Icon: art.IconSkull, Color: kit.Rose, Text: "Fears"},
	} {
		at := about.Below(96).Cell(i, 1, 3, 8)
		f.Label(at.Row(0, 26), part.Icon, part.Color, part.Text, kit.Heading.In(part.Color))
		f.Paragraph(at.Below(30), []string{lore.Targeting(species.Ability), guide.Beats, guide.Fears}[i], kit.Body)
	}
	c.drawRanges(f, inside.End(460))
}

// drawRanges draws the type's stats at each rarity. A row shows its portrait when pressed.
func (c *codex) drawRanges(f *kit.Frame, box kit.Rect) {
	const nameWidth = 124
	cell := func(row kit.Rect, i int) kit.Rect { return row.After(nameWidth).Cell(i, 4, 1, 0) }
	for i, heading := range []string{"HP", "Attack", "Speed", "From floor"} {
		f.Text(cell(box.Row(0, 30), i), heading, kit.Small.Centered())
	}
	for i, rarity := range demon.Rarities() {
		kind, row := demon.Kind{Type: c.kind.Type, Rarity: rarity}, box.Below(36).Cell(i, 1, demon.RarityCount, 6)
		tint, accent := art.RarityColor(rarity), kit.Clear
		if kind == c.kind {
			accent = tint
		}
		f.Item(kit.Control{ID: kit.Nth("rarity", rarity), Box: row, OnPress: func() { c.kind = kind }}, accent)
		name := row.Column(12, nameWidth-12)
		if _, owned := c.host.App.Profile().Demon(kind); owned {
			f.Label(name.Row(32, 20), art.IconCheck, kit.Venom, "Owned", kit.Small.Sized(13))
			name = name.Row(8, 24)
		}
		f.Text(name, kit.Capital(rarity.String()), kit.Heading.Sized(19).In(kit.Mix(tint, kit.Bone, 0.3)))
		low, high := kind.Range()
		from := "summoned"
		if floor := dungeon.FirstFloor(kind); floor > 0 {
			from = fmt.Sprint(floor)
		}
		for column, text := range []string{span(low.HP, high.HP), span(low.Attack, high.Attack), span(low.Speed, high.Speed), from} {
			f.Text(cell(row, column).Inset(4, 0), text, kit.Body.Centered())
		}
	}
}

func span(low, high int64) string { return fmt.Sprintf("%d–%d", low, high) }
