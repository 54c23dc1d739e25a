// Package collectionui is the collection, with its training, and the summoning circle.
package collectionui

import (
	"cmp"
	"fmt"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

type collection struct {
	host     *host.Host
	filter   filter
	selected demon.Kind
	reveal   *reveal
}

// Open shows the collection, at its strongest demon.
func Open(h *host.Host) {
	kind := demon.Kinds()[0]
	if ranked := (filter{holding: onlyOwned, order: byPower}).apply(h.App.Profile()); len(ranked) > 0 {
		kind = ranked[0]
	}
	OpenAt(h, kind)
}

// OpenAt shows the collection, at a slot.
func OpenAt(h *host.Host, kind demon.Kind) {
	h.Present(&collection{host: h, selected: kind})
	h.Focus(slotID(kind))
}

func slotID(kind demon.Kind) kit.ID { return kit.Nth("kind", kind.String()) }

// filter holds the index of each menu's option; 0 is all.
type filter struct {
	demonType, rarity int
	holding           int
	order             int
}

const (
	onlyOwned = iota + 1
	onlyMissing
)

const (
	byRarity = iota
	byType
	byPower
)

func (f filter) apply(p *profile.Profile) []demon.Kind {
	kinds := slices.DeleteFunc(demon.Kinds(), func(k demon.Kind) bool {
		_, owned := p.Demon(k)
		return f.demonType != 0 && k.Type != demon.Type(f.demonType) ||
			f.rarity != 0 && k.Rarity != demon.Rarity(f.rarity-1) ||
			f.holding == onlyOwned && !owned || f.holding == onlyMissing && owned
	})
	slices.SortStableFunc(kinds, func(a, b demon.Kind) int {
		switch f.order {
		case byRarity:
			return cmp.Compare(a.Rarity, b.Rarity)
		case byPower:
			first, _ := p.Demon(a)
			second, _ := p.Demon(b)
			return cmp.Compare(second.Power(), first.Power())
		}
		return 0 // they start out by type
	})
	return kinds
}

// Draw implements [kit.Screen].
func (c *collection) Draw(f *kit.Frame) {
	p := c.host.App.Profile()
	top := c.host.Page(f, art.SceneLibrary, "Collection")
	top.W -= host.DrawSouls(f, top, p.Souls()) + 24
	f.Label(top, art.IconCards, kit.Ash, fmt.Sprintf("%d / %d", len(p.Demons()), demon.KindCount), kit.Heading.Trailing())

	c.drawFilters(f, kit.R(16, 62, 864, 36))
	grid := kit.R(16, 110, 864, 594)
	kinds := c.filter.apply(p)
	for i, kind := range kinds {
		c.drawSlot(f, grid.Cell(i, demon.TypeCount, demon.RarityCount, 6), kind)
	}
	if len(kinds) == 0 {
		f.Text(grid.Row(200, 40), "No slot matches. Extract from the Dungeon to bring a demon home.", kit.Lore.Sized(18).Centered())
	}
	c.drawDetail(f, kit.R(896, 62, 368, 642))
}

func (c *collection) drawFilters(f *kit.Frame, box kit.Rect) {
	types, rarities := []string{"Every type"}, []string{"Every rarity"}
	for _, t := range demon.Types() {
		types = append(types, t.String())
	}
	for _, r := range demon.Rarities() {
		rarities = append(rarities, kit.Capital(r.String()))
	}
	for i, menu := range []struct {
		id      kit.ID
		options []string
		on      *int
	}{
		{"type", types, &c.filter.demonType},
		{"rarity", rarities, &c.filter.rarity},
		{"holding", []string{"Owned and missing", "Only owned", "Only missing"}, &c.filter.holding},
		{"order", []string{"Sorted by rarity", "Sorted by type", "Strongest first"}, &c.filter.order},
	} {
		f.Select(menu.id, box.Cell(i, 4, 1, 6), menu.options, *menu.on, func(chosen int) { *menu.on = chosen })
	}
}

func (c *collection) drawSlot(f *kit.Frame, box kit.Rect, kind demon.Kind) {
	owned, found := c.host.App.Profile().Demon(kind)
	tip := kit.Note(kit.Capital(kind.String()), "Not yet in your collection.")
	if found {
		tip = card.Of(owned.Demon).Tip
	}
	state := f.Control(kit.Control{ID: slotID(kind), Box: box, Tip: tip, OnPress: func() {
		c.host.Play(sound.Lift)
		c.selected, c.reveal = kind, nil
	}})
	foot := box.Below(box.W).Inset(4, 0)
	box.H = box.W
	card.Mark(f, box, kind == c.selected, state)
	if !found {
		card.Shadow(f, box, kind)
		return
	}
	card.Thumb(f, box, kind)
	if camp.StageOf(owned.Demon) == camp.AtTop {
		f.Icon(foot.Inset(0, 3), art.IconCrown, kit.Gold)
		return
	}
	low, top := kind.Range()
	f.Bar(foot.Middle(foot.W, 5), kit.Ratio(owned.Power()-low.Power(), top.Power()-low.Power()), art.RarityColor(kind.Rarity))
}
