package descentui

import (
	"image/color"
	"slices"
	"sort"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

const (
	flashTime = 520 * time.Millisecond
	// nameTime is how long a mark's name stays under its demon.
	nameTime = 900 * time.Millisecond
)

// flash is a mark, a house, a pact or a modifier firing to some effect.
type flash struct {
	at     time.Duration
	owner  combat.UnitID
	source ability.Source
	emblem *emblem // nil for a mark
}

func (b *battle) findFlashes() []flash {
	var flashes []flash
	for i, entry := range b.fight.log.Entries {
		if entry.Kind == combat.Fires && entry.Source.Kind != ability.FromBody && b.timeline.tookEffect(i) {
			flashes = append(flashes, flash{b.timeline.lands[i] - arena.SlightWindUp, entry.Actor, entry.Source, b.emblemOf(b.doer(entry), entry.Source)})
		}
	}
	return flashes
}

// flashesSince returns the flashes of the last while, the earliest first.
func (b *battle) flashesSince(now, while time.Duration) []flash {
	after := func(at time.Duration) int {
		return sort.Search(len(b.flashes), func(i int) bool { return b.flashes[i].at > at })
	}
	return b.flashes[after(now-while):after(now)]
}

// drawFlashes lights each of a demon's marks that has just fired, and names the last of them.
func (b *battle) drawFlashes(f *kit.Frame, p placed, now time.Duration) {
	c := b.cards[p.id]
	var lit [content.MaxMarks]bool
	named := false
	for _, fl := range slices.Backward(b.flashesSince(now, nameTime)) {
		if fl.owner != p.id || fl.emblem != nil {
			continue
		}
		i := slices.IndexFunc(c.Worn(), func(worn combat.Worn) bool { return string(worn.Mark.ID) == fl.source.ID })
		if i < 0 || lit[i] {
			continue
		}
		lit[i] = true
		mark := b.library.markPicture(c.Marks[i])
		drawFlash(f, markBox(p.box, i, c.sockets()), mark, arena.Fraction(now-fl.at, flashTime))
		if !named {
			named = true
			drawMarkName(f, p.box, fl.source.Name, mark.rim)
		}
	}
}

// drawFlash makes a medallion leap and glow, as progress goes from 0 to 1.
func drawFlash(f *kit.Frame, box kit.Rect, m medallion, progress float32) {
	const leap = 1.55
	if progress >= 1 {
		return
	}
	strength, large := 1-kit.Phase(progress, 0.3, 1), box.Center().Square(box.H*leap)
	f.Sprite(box.Center().Square(box.H*3), art.Effect(art.EffectGlow, kit.Mix(m.rim, kit.Bone, 0.35)), 1, strength)
	if m.rim = kit.Bone; f.ReducedMotion {
		f.Picture(box, m)
	} else {
		f.Sprite(large, m, (1+(leap-1)*strength)/leap, 1)
	}
}

func drawMarkName(f *kit.Frame, card kit.Rect, name msg.Words, tint color.NRGBA) {
	const height = 19
	style := kit.Strong.Sized(13).In(kit.Night).Centered().Elided()
	box := card.Row(card.H-5, height)
	box = box.Middle(min(card.W, f.Measure(name, style)+16), height)
	f.Layer()
	f.Plate(box, kit.Plate{Top: kit.Mix(tint, kit.Bone, 0.35), Bottom: tint, Outline: kit.Night, Radius: height / 2, Stroke: 1})
	f.Text(box.Inset(4, 0), name, style)
}

// emblem stands for a house, a pact or a modifier of one side.
type emblem struct {
	kind    ability.SourceKind
	id      content.ID
	side    combat.Side
	box     kit.Rect
	picture medallion
	label   msg.Words // nil where there is no room
	asleep  bool
	tip     func() kit.Tip
}

const emblemHeight = 30

// layOutEmblems puts each side's houses over its grid, and the player's pacts in the corner, with the modifiers that take part.
func (b *battle) layOutEmblems() []emblem {
	var all []emblem
	for side, counts := range b.fight.log.Houses {
		all = append(all, b.houseEmblems(combat.Side(side), counts)...)
	}

	var terms []emblem
	for _, pact := range b.fight.pacts {
		terms = append(terms, b.pactEmblem(combat.First, pact))
	}
	for _, modifier := range b.fight.modifiers {
		if !b.fires(ability.FromModifier, modifier.ID) {
			continue
		}
		terms = append(terms, emblem{
			kind: ability.FromModifier, id: modifier.ID, picture: modifierPicture, label: modifier.Name,
			tip: func() kit.Tip { return modifierTip(modifier, b.fight.act) },
		})
	}
	const named, gap = 4, 4
	columns := 2
	if len(terms) > named {
		columns = max(11, (len(terms)+1)/2)
	}
	for i := range terms {
		terms[i].box = arena.Corner.Row(0, 2*emblemHeight+gap).Cell(i, columns, 2, gap)
		if len(terms) > named {
			terms[i].label = nil
		}
	}
	return slices.Concat(all, terms, b.enemyPactEmblems())
}

func (b *battle) pactEmblem(side combat.Side, pact *content.Pact) emblem {
	return emblem{
		kind: ability.FromPact, id: pact.ID, side: side, picture: b.library.pactPicture(pact.ID), label: pact.Name,
		tip: func() kit.Tip { return pactTip(pact, b.fight.act) },
	}
}

// enemyPactEmblems puts the other side's pacts down the margin beside its grid.
func (b *battle) enemyPactEmblems() (emblems []emblem) {
	grid := battleBoard.Grid(arena.Enemy)
	margin := grid.Column(grid.W+(battleBoard.Margin-emblemHeight)/2, emblemHeight)
	for i, pact := range b.fight.enemyPacts {
		e := b.pactEmblem(combat.Second, pact)
		e.box, e.label = margin.Cell(i, 1, max(14, len(b.fight.enemyPacts)), 4), nil
		emblems = append(emblems, e)
	}
	return emblems
}

func (b *battle) fires(kind ability.SourceKind, id content.ID) bool {
	return slices.ContainsFunc(b.fight.log.Entries, func(e combat.Entry) bool { return e.Source.Kind == kind && e.Source.ID == string(id) })
}

var modifierPicture = medallion{glyph: art.Icon(art.IconTerror, kit.Rose), rim: kit.Rose}

// houseEmblems returns the houses of which a side has marks, the one with most outermost.
func (b *battle) houseEmblems(side combat.Side, counts combat.HouseMarks) []emblem {
	const width, gap = 60, 6
	var order []int
	for i, marks := range counts {
		if marks > 0 {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int { return counts[j] - counts[i] })

	var houses []emblem
	header := battleBoard.Header(arena.Side(side)).Shift(0, -4)
	for place, i := range order {
		house, box := b.library.set.Houses[i], header.Column(float32(place)*(width+gap), width)
		if side == combat.Second {
			box = header.End(width).Shift(-float32(place)*(width+gap), 0)
		}
		houses = append(houses, emblem{
			kind: ability.FromHouse, id: house.ID, side: side, box: box, picture: housePicture(house.ID),
			label: msg.Number(counts[i]), asleep: counts[i] < house.Bonuses[0].Marks,
			tip: func() kit.Tip { return houseTip(house, counts[i], b.fight.act) },
		})
	}
	return houses
}

// emblemOf returns the emblem of a cause that acts for a side, or nil. It may be the other side's, since terms can give abilities to enemies.
func (b *battle) emblemOf(side combat.Side, source ability.Source) (found *emblem) {
	for i, e := range b.emblems {
		if e.kind == source.Kind && string(e.id) == source.ID && !e.asleep && (found == nil || e.side == side) {
			found = &b.emblems[i]
		}
	}
	return found
}

func (b *battle) drawEmblems(f *kit.Frame, now time.Duration) {
	latest := map[*emblem]time.Duration{}
	for _, fl := range b.flashesSince(now, flashTime) {
		latest[fl.emblem] = fl.at
	}
	for i := range b.emblems {
		e := &b.emblems[i]
		f.Hint(kit.Nth("emblem", i), e.box, e.tip)
		at, firing := latest[e]
		ink, opacity := kit.Bone, float32(1)
		if e.asleep {
			ink, opacity = kit.Smoke, 0.45
		}
		side := min(e.box.W, e.box.H)
		medal := e.box.Column(0, side).Middle(side, side)
		if e.label != nil {
			plate := kit.Plate{Top: kit.Mix(kit.Night, e.picture.rim, 0.16*opacity), Bottom: kit.Night, Outline: kit.Fade(e.picture.rim, 0.5*opacity), Radius: e.box.H / 2, Stroke: 1}
			if firing {
				plate.Top, plate.Outline = kit.Mix(kit.Night, e.picture.rim, 0.55), kit.Bone
			}
			f.Plate(e.box, plate)
			f.Text(e.box.After(side).Inset(7, 0), e.label, kit.Strong.Sized(14).In(ink).Elided())
		}
		f.Sprite(medal, e.picture, 1, opacity)
		if firing {
			drawFlash(f, medal, e.picture, arena.Fraction(now-at, flashTime))
		}
	}
}
