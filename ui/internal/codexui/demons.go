package codexui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/lore"
	"emberdeep/assets/sound"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

func (c *codex) drawDemons(f *kit.Frame, box kit.Rect) {
	for i, t := range demon.Types() {
		at := box.Row(4, 96).Spread(i, demon.TypeCount, 96, 12)
		state := f.Control(kit.Control{ID: kit.Nth("type", t), Box: at, Tip: kit.Note(t, msg.Capital(t.Species().Role)), OnPress: func() {
			c.window.Play(sound.Lift)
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

	about := inside.Column(316, 350)
	f.Text(about.Row(0, 44), species.Name, kit.Display.Sized(40))
	role := msg.New("%s. Prefers the back.", msg.Capital(species.Role))
	if species.PrefersFront {
		role = msg.New("%s. Prefers the front.", msg.Capital(species.Role))
	}
	rows := f.Column(about.Below(48), 6)
	rows.Paragraph(role, kit.Body.In(kit.Gold))
	for _, part := range []struct {
		icon        art.IconName
		ink         color.NRGBA
		title, text msg.Text
	}{
		{art.IconSword, kit.Peach, "On its turn", lore.Targeting(species.Ability)},
		{art.IconCrown, kit.Venom, "Beats", guide.Beats},
		{art.IconSkull, kit.Rose, "Fears", guide.Fears},
	} {
		rows.Space(14)
		rows.Label(part.icon, part.ink, part.title, kit.Heading.In(part.ink))
		rows.Paragraph(part.text, kit.Body)
	}
	c.drawRanges(f, inside.End(510))
}

// drawRanges draws the type's stats at each rarity. A row shows its portrait when pressed.
func (c *codex) drawRanges(f *kit.Frame, box kit.Rect) {
	const nameWidth = 150
	cell := func(row kit.Rect, i int) kit.Rect { return row.After(nameWidth).Cell(i, 4, 1, 0) }
	for i, heading := range msg.Texts("HP", "Attack", "Speed", "From floor") {
		f.Caption(cell(box.Row(-6, 40), i), heading, kit.Small.Centered())
	}
	for i, rarity := range demon.Rarities() {
		kind, row := demon.Kind{Type: c.kind.Type, Rarity: rarity}, box.Below(36).Cell(i, 1, demon.RarityCount, 6)
		tint, accent := art.RarityColor(rarity), kit.Clear
		if kind == c.kind {
			accent = tint
		}
		f.Item(kit.Control{ID: kit.Nth("rarity", rarity), Box: row, OnPress: func() { c.kind = kind }}, accent)
		name := row.Column(12, nameWidth-12)
		if _, owned := c.records.Profile().Demon(kind); owned {
			f.Label(name.Row(32, 20), art.IconCheck, kit.Venom, msg.Text("Owned"), kit.Small.Sized(13))
			name = name.Row(8, 24)
		}
		f.Text(name, msg.Capital(rarity), kit.Heading.Sized(19).In(kit.Mix(tint, kit.Bone, 0.3)))
		low, high := kind.Range()
		from := msg.New("never")
		if floor := dungeon.FirstFloor(kind); floor > 0 {
			from = msg.Number(floor)
		}
		for column, text := range []msg.Message{span(low.HP, high.HP), span(low.Attack, high.Attack), span(low.Speed, high.Speed), from} {
			f.Text(cell(row, column).Inset(2, 0), text, kit.Body.Centered())
		}
	}
}

func span(low, high int64) msg.Message { return msg.New("%d–%d", low, high) }
