// Package picker filters and sorts the collection, wherever a demon is picked from it.
// The screen that uses it draws the cards, since each mode shows a demon in its own way.
package picker

import (
	"cmp"
	"slices"

	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// Picker holds the player's choices in the menus. The zero Picker shows every demon, strongest first.
type Picker struct {
	Order Order
	// Measure, if set, gives the figures to sort by, for a mode in which demons have their own.
	Measure func(demon.Demon) Figures

	demonType, rarity int // places in their menus, where 0 is all
	pager             kit.Pager
}

// Figures are what demons are sorted by.
type Figures struct {
	demon.Stats
	Strength int64
}

// Order is a way to sort.
type Order int

// The orders.
const (
	ByStrength Order = iota
	ByRarity
	ByType
	ByHP
	ByAttack
	BySpeed
)

// orders put the lowest rank first. A slot that is empty has no stats.
var orders = []struct {
	name msg.Text
	rank func(demon.Kind, Figures) int64
}{
	ByStrength: {"Strongest first", func(_ demon.Kind, f Figures) int64 { return -f.Strength }},
	ByRarity:   {"By rarity", func(k demon.Kind, _ Figures) int64 { return int64(k.Rarity) }},
	ByType:     {"By type", func(k demon.Kind, _ Figures) int64 { return int64(k.Type) }},
	ByHP:       {"Most HP", func(_ demon.Kind, f Figures) int64 { return -f.HP }},
	ByAttack:   {"Most attack", func(_ demon.Kind, f Figures) int64 { return -f.Attack }},
	BySpeed:    {"Fastest", func(_ demon.Kind, f Figures) int64 { return -f.Speed }},
}

// Apply returns the demons that pass the filter, in order. Ties go by type, then by rarity.
func (p *Picker) Apply(demons []mode.Owned) []mode.Owned {
	shown := slices.DeleteFunc(slices.Clone(demons), func(d mode.Owned) bool {
		return p.demonType != 0 && d.Type != demon.Types()[p.demonType-1] || p.rarity != 0 && d.Rarity != demon.Rarities()[p.rarity-1]
	})
	rank := func(d demon.Demon) int64 {
		if p.Measure != nil {
			return orders[p.Order].rank(d.Kind, p.Measure(d))
		}
		return orders[p.Order].rank(d.Kind, Figures{d.Stats, d.Power()})
	}
	slices.SortFunc(shown, func(a, b mode.Owned) int {
		return cmp.Or(cmp.Compare(rank(a.Demon), rank(b.Demon)), cmp.Compare(a.Type, b.Type), cmp.Compare(a.Rarity, b.Rarity))
	})
	return shown
}

// DrawMenus draws the menus of type, rarity and order in a box of at least 480 × 30.
func (p *Picker) DrawMenus(f *kit.Frame, box kit.Rect) {
	types, rarities := msg.Texts("Every type"), msg.Texts("Every rarity")
	for _, t := range demon.Types() {
		types = append(types, t)
	}
	for _, r := range demon.Rarities() {
		rarities = append(rarities, msg.Capital(r))
	}
	var orderNames []msg.Words
	for _, order := range orders {
		orderNames = append(orderNames, order.name)
	}
	for i, menu := range []struct {
		id      kit.ID
		options []msg.Words
		on      *int
	}{{"type", types, &p.demonType}, {"rarity", rarities, &p.rarity}, {"order", orderNames, (*int)(&p.Order)}} {
		f.Select(menu.id, box.Cell(i, 3, 1, 6), menu.options, *menu.on, func(chosen int) { *menu.on, p.pager = chosen, kit.Pager{} })
	}
}

// Draw draws the menus and the page buttons in a bar of at least 660 × 30, and returns the demons of the page on show.
func (p *Picker) Draw(f *kit.Frame, bar kit.Rect, demons []mode.Owned, perPage int) []mode.Owned {
	parts := bar.Columns(12, kit.Rest, kit.Fit(kit.PagerWidth))
	p.DrawMenus(f, parts[0])
	shown := p.Apply(demons)
	from, to := p.pager.Draw(f, "collection-page", parts[1], len(shown), perPage)
	return shown[from:to]
}
