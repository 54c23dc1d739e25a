package collectionui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/lore"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/dungeon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// statRows are the three stats as they are shown.
var statRows = []struct {
	name msg.Text
	icon art.IconName
	ink  color.NRGBA
	of   func(demon.Stats) int64
}{
	{"HP", art.IconHeart, kit.Rose, func(s demon.Stats) int64 { return s.HP }},
	{"Attack", art.IconSword, kit.Peach, func(s demon.Stats) int64 { return s.Attack }},
	{"Speed", art.IconSpeed, kit.Frost, func(s demon.Stats) int64 { return s.Speed }},
}

func (c *collection) drawDetail(f *kit.Frame, box kit.Rect) {
	kind, tint := c.selected, art.RarityColor(c.selected.Rarity)
	f.Panel(box)
	inside := box.Inset(22, 16)
	f.Text(inside.Row(0, 30), msg.Capital(kind), kit.Heading.Sized(24).In(kit.Mix(tint, kit.Bone, 0.4)).Centered())
	portrait := inside.Row(40, 200).Middle(200, 200)
	f.Paragraph(inside.Row(248, 42), lore.Targeting(kind.Type.Species().Ability), kit.Small.Centered())

	owned, found := c.Camp.Profile().Demon(kind)
	if !found {
		card.Shadow(f, portrait, kind)
		c.drawMissing(f, inside.Below(300), kind)
		return
	}
	shown := c.reveal.advance(f, c.AnnounceAchievements, owned.Demon)
	f.Sprite(portrait.Center().Square(330), art.Effect(art.EffectGlow, tint), 1, 0.45)
	card.Thumb(f, portrait, kind)
	drawStats(f, inside.Row(298, 132), shown)
	c.drawTraining(f, inside.Below(440), owned)
	c.reveal.draw(f, portrait.Center(), tint)
}

// drawStats draws each stat against the top that it can reach.
func drawStats(f *kit.Frame, box kit.Rect, d demon.Demon) {
	low, _ := d.Range()
	caps, top := camp.Caps(d, camp.Training), camp.Caps(d, camp.Awakening)
	for i, stat := range statRows {
		row, now := box.Cell(i, 1, len(statRows), 4), stat.of(d.Stats)
		f.Label(row.Row(0, 24), stat.icon, stat.ink, stat.name, kit.Body)
		width := f.Text(row.Row(0, 24), msg.New(" / %d", stat.of(top)), kit.Body.In(kit.Ash).Trailing())
		f.Text(row.Row(0, 24).Shift(-width, 0), msg.Number(now), kit.Strong.Trailing())
		f.Bar(row.Row(27, 7), kit.Ratio(now-stat.of(low)+1, stat.of(top)-stat.of(low)+1), stat.ink)

		reach := msg.New("Training takes it to %d.", stat.of(caps))
		if stat.of(top) > stat.of(caps) {
			reach = msg.New("Training takes it to %d. Awakening takes it on to %d.", stat.of(caps), stat.of(top))
		}
		f.Hint(kit.Nth("stat", i), row, kit.Note(msg.New("%s %d", stat.name, now), reach))
	}
}

func (c *collection) drawMissing(f *kit.Frame, box kit.Rect, kind demon.Kind) {
	low, high := kind.Range()
	for i, stat := range statRows {
		row := box.Row(float32(i)*34, 28)
		f.Label(row, stat.icon, stat.ink, stat.name, kit.Body)
		f.Text(row, msg.New("%d to %d", stat.of(low), stat.of(high)), kit.Strong.Trailing())
	}
	f.Rule(box.Row(112, 12).Inset(40, 0))
	act, depth := descent.FirstPrize(kind.Rarity)
	where := msg.New("Bring its type home from floor %d of the Descent, at depth %d.", act*content.FloorsPerAct, depth)
	if floor := dungeon.FirstFloor(kind); floor > 0 {
		where = msg.Join(" ", where, msg.New("In Endless it is met from floor %d.", floor))
	}
	f.Caption(box.Row(134, 100), where, kit.Body.Centered())
	f.Button(kit.Button{
		ID: "to-circle", Box: box.Foot(44), Icon: art.IconCircle, Label: msg.Text("Go to the summoning circle"),
		OnPress: func() { c.Window.Present(&circle{Screens: c.Screens, rarity: kind.Rarity}) },
	})
}
