package descentui

import (
	"image"
	"image/color"
	"image/draw"

	"emberdeep/assets/art"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// smallFoot is the height of the strip under a small card's portrait.
const smallFoot = 18

// face is all of a card that a battle does not change. As one picture, it costs a frame no more than the portrait alone.
type face struct {
	arena.Face
	height float32
	marks  [content.MaxMarks]medallion
	// sockets is how many places for marks it has, worn or not.
	sockets       int
	kind          content.BodyKind
	rank          int
	eaten, needed int
}

func (c card) face(box kit.Rect) face {
	painted := face{
		Face:   arena.Face{Portrait: c.portrait(), Outline: c.outline(), Width: box.W, Bare: box.W < smallCardWidth},
		height: box.H, sockets: c.sockets(), kind: c.Body.Kind, rank: c.Rank, eaten: c.eaten, needed: c.needed,
	}
	for i, worn := range c.Worn() {
		painted.marks[i] = c.library.markPicture(worn)
	}
	return painted
}

func (c card) sockets() int { return min(max(c.markSlots, len(c.Worn())), content.MaxMarks) }

// markBox returns where mark i of n is on a card: down the left of a whole one, and along the foot of a small one.
func markBox(card kit.Rect, i, n int) kit.Rect {
	if card.W < smallCardWidth {
		side := min(22, (card.W-6)/float32(n))
		return card.Row(card.H-smallFoot-side, side).Spread(i, n, side, 0)
	}
	k := arena.TextScale(card.W)
	side := min(29*k, (card.H-66*k)/float32(n))
	return kit.R(card.X+3.5, card.Y+3.5+float32(i)*side, side, side)
}

// rankBox returns where a card's rank is. Its meals, or its statuses, go under that.
func rankBox(card kit.Rect) kit.Rect {
	k := arena.TextScale(card.W)
	if card.W < smallCardWidth {
		k = 0.75
	}
	return kit.R(card.Right()-3-26*k, card.Y+3, 26*k, 20*k)
}

// Render implements [kit.Picture].
func (c face) Render(width, height int) *image.RGBA {
	box := kit.R(0, 0, c.Width, c.height)
	p := painter{c.Face.Render(width, height), float32(width) / c.Width}
	if c.Bare {
		p.plate(box.Foot(smallFoot+2).Inset(2, 2), kit.Plate{Top: kit.Night, Bottom: kit.Night, Radius: 5})
	} else {
		c.paintMeals(p, box)
	}
	if c.sockets > 0 { // a dark rail, or marks would be lost in a portrait of their own colour
		first, last := markBox(box, 0, c.sockets), markBox(box, c.sockets-1, c.sockets)
		rail := kit.R(first.X, first.Y, last.Right()-first.X, last.Bottom()-first.Y).Inset(-1.5, -1.5)
		p.plate(rail, kit.Plate{Top: kit.Fade(kit.Night, 0.9), Bottom: kit.Fade(kit.Night, 0.9), Radius: first.W / 3})
	}
	for i, mark := range c.marks[:c.sockets] {
		p.picture(markBox(box, i, c.sockets), mark)
	}
	c.paintRank(p, rankBox(box))
	return p.img
}

// paintRank paints a Roman numeral, or a boss's crown. A summon has neither.
func (c face) paintRank(p painter, box kit.Rect) {
	if c.kind == content.SummonBody {
		return
	}
	ink := kit.Mix(c.Outline, kit.Bone, 0.45)
	p.plate(box, kit.Plate{Top: kit.Mix(kit.Night, c.Outline, 0.22), Bottom: kit.Night, Outline: c.Outline, Radius: 5, Stroke: 1})
	if c.kind == content.BossBody {
		p.picture(box.Center().Square(box.H*0.75), art.Icon(art.IconCrown, ink))
		return
	}
	stem, solid := box.W/11, kit.Plate{Top: ink, Bottom: ink}
	numeral := box.Middle(stem*float32(2*c.rank+1), box.H*0.56)
	p.plate(numeral.Row(0, stem/2), solid)
	p.plate(numeral.Foot(stem/2), solid)
	for i := range c.rank {
		p.plate(numeral.Spread(i, c.rank, stem, stem), solid)
	}
}

// paintMeals paints a disc for each meal that the next rank takes, filled as far as it has been eaten.
func (c face) paintMeals(p painter, card kit.Rect) {
	meals, rank := (c.needed+1)/2, rankBox(card)
	for i := range meals {
		side := min(rank.H, (card.H-rank.Bottom()-62*arena.TextScale(card.W))/float32(meals))
		box := kit.R(rank.Center().X-side/2, rank.Bottom()+2+float32(i)*side, side, side).Inset(0.5, 0.5)
		filled := kit.Ratio(c.eaten-2*i, 2)
		p.plate(box, kit.Plate{Top: kit.Night, Bottom: kit.Night, Outline: kit.Smoke, Radius: side, Stroke: 1})
		p.picture(box.Inset(side/5, side/5), art.Icon(art.IconMeal, kit.Smoke))

		eaten := painter{p.img.SubImage(p.pixels(box.Foot(box.H * filled))).(*image.RGBA), p.scale}
		eaten.plate(box, kit.Plate{Top: kit.Gold, Bottom: kit.Ember, Outline: kit.Night, Radius: side, Stroke: 1})
		eaten.picture(box.Inset(side/5, side/5), art.Icon(art.IconMeal, kit.Night))
	}
}

// medallion is a glyph on a dark disc: a mark, a house or a pact. The zero medallion is an empty socket.
type medallion struct {
	glyph  art.Drawing
	rim    color.NRGBA
	house  art.House // whose shape it has in place of a disc's, if any
	gilded bool
}

func (l library) markPicture(worn combat.Worn) medallion {
	house := art.House(worn.Mark.House)
	return medallion{glyph: l.pictures.Mark(string(worn.Mark.ID), house), rim: house.Color(), house: house, gilded: worn.Gilded}
}

func housePicture(id content.ID) medallion {
	house := art.House(id)
	return medallion{glyph: house.Icon(house.Color()), rim: house.Color(), house: house}
}

func (l library) pactPicture(id content.ID) medallion {
	return medallion{glyph: l.pictures.Pact(string(id), kit.Gold), rim: kit.Gold}
}

// Render implements [kit.Picture].
func (m medallion) Render(width, height int) *image.RGBA {
	const side = 30
	p := painter{image.NewRGBA(image.Rect(0, 0, width, height)), float32(width) / side}
	whole := kit.R(0, 0, side, side)
	if m.rim == kit.Clear {
		p.plate(whole.Inset(4, 4), kit.Plate{Top: kit.Fade(kit.Night, 0.6), Bottom: kit.Fade(kit.Night, 0.6), Outline: kit.Fade(kit.Bone, 0.45), Radius: side, Stroke: 1})
		return p.img
	}
	disc := kit.Plate{Top: kit.Mix(kit.Night, m.rim, 0.14), Bottom: kit.Night, Outline: kit.Mix(kit.Night, m.rim, 0.75), Radius: side, Stroke: 1}
	if m.gilded {
		disc.Radius = 4
	}
	if houseShapes[m.house] != nil {
		if m.gilded {
			p.picture(whole, art.GildedFrame())
			whole = whole.Inset(2, 2)
		}
		p.picture(whole, housePlate{m.house})
		p.picture(whole.Inset(whole.W/5, whole.W/5), m.glyph)
		return p.img
	}
	p.plate(whole.Inset(0.5, 0.5), disc)
	p.picture(whole.Inset(4.5, 4.5), m.glyph)
	if m.gilded {
		p.picture(whole, art.GildedFrame())
	}
	return p.img
}

// painter lays pictures on a bitmap, by boxes in stage units.
type painter struct {
	img   *image.RGBA
	scale float32 // pixels to the unit
}

func (p painter) pixels(box kit.Rect) image.Rectangle {
	whole := func(units float32) int { return int(units*p.scale + 0.5) }
	return image.Rect(0, 0, whole(box.W), whole(box.H)).Add(image.Pt(whole(box.X), whole(box.Y)))
}

func (p painter) picture(box kit.Rect, picture kit.Picture) {
	if at := p.pixels(box); at.Overlaps(p.img.Rect) {
		draw.Draw(p.img, at, picture.Render(at.Dx(), at.Dy()), image.Point{}, draw.Over)
	}
}

func (p painter) plate(box kit.Rect, plate kit.Plate) { p.picture(box, plate.Sized(box.W)) }
