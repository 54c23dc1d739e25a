package wilds

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// Corpse is a slain monster, and what it dropped. With no monster, it is a cache that a place has given up.
type Corpse struct {
	Number  int       `json:"number"` // from 1; tells it from the others on its tile
	Monster Monster   `json:"monster,omitzero"`
	Until   Ticks     `json:"until"`
	Loot    Item      `json:"loot,omitzero"`
	Owner   Name      `json:"owner,omitempty"` // with neither owner nor roll, the loot is anyone's
	Roll    *LootRoll `json:"roll,omitempty"`
}

// HasLoot reports whether an item still lies there.
func (c *Corpse) HasLoot() bool { return c.Loot.Template != "" }

// OpenTo reports whether a hero may take or scrap the loot.
func (c *Corpse) OpenTo(name Name) bool {
	return c.HasLoot() && c.Roll == nil && (c.Owner == "" || c.Owner == name)
}

// CorpsesAt returns the corpses on a tile, oldest first.
func (w *World) CorpsesAt(p land.Pos) []*Corpse {
	if s := w.sites[p]; s != nil {
		return s.Corpses
	}
	return nil
}

// corpseFor returns the newest corpse under a hero that suits, and has the number if one is given.
func (w *World) corpseFor(h *Hero, number int, suits func(*Corpse, Name) bool) *Corpse {
	for _, c := range slices.Backward(w.CorpsesAt(h.At)) {
		if (number == 0 || number == c.Number) && suits(c, h.Name) {
			return c
		}
	}
	return nil
}

// LootFor returns the corpse that [DoLoot] and [DoScrap] would go to if given no number, or nil.
func (w *World) LootFor(h *Hero) *Corpse { return w.corpseFor(h, 0, (*Corpse).OpenTo) }

func (w *World) addCorpse(s *Site, m Monster) *Corpse {
	c := &Corpse{Number: 1, Monster: m, Until: w.now + CorpseLasts}
	if n := len(s.Corpses); n > 0 {
		c.Number = s.Corpses[n-1].Number + 1
	}
	s.Corpses = append(s.Corpses, c)
	return c
}

// leaveCorpse takes the percentage that the ground yields.
func (w *World) leaveCorpse(s *Site, m Monster, slayer *Hero, victors []*Hero, yield int) {
	c, d := w.addCorpse(s, m), w.dice(slayer)
	if !m.Rare && !chance(d, percentOf(m.Info().Loot+slayer.effects().Loot, yield)) {
		return
	}
	if share := w.edition.supplyShare; share > 0 && !m.Rare && m.Habit != bossHabit && chance(d, share) {
		w.supply(dice.OneOf(d, victors), d)
		return
	}
	c.Loot = w.edition.rollItem(d, m)
	if len(victors) == 1 {
		c.Owner = slayer.Name
	} else {
		c.Roll = &LootRoll{Until: w.now + LootRollLimit}
		for _, h := range victors {
			c.Roll.Bids = append(c.Roll.Bids, Bid{Hero: h.Name})
		}
	}
	w.emit(Dropped{Scene: w.public(slayer), Item: c.Loot, Contested: c.Roll != nil})
}

func (w *World) attendCorpses(s *Site) {
	for _, c := range s.Corpses {
		if c.Roll != nil && c.Roll.Until <= w.now {
			w.award(s, c)
		}
	}
	for len(s.Corpses) > 0 && s.Corpses[0].Until <= w.now {
		w.strip(s, s.Corpses[0])
		s.Corpses = s.Corpses[1:]
		w.emit(Faded{Scene: w.onTile(s.At)})
	}
}

// strip takes the loot off a corpse, and from under the eyes of anyone comparing it.
func (w *World) strip(s *Site, c *Corpse) {
	c.Loot, c.Owner = Item{}, ""
	for _, h := range w.HeroesAt(s.At) {
		if p, _ := h.Prompt(); p.Corpse == c.Number {
			w.withdrawConfirmation(h)
		}
	}
	w.settle(s)
}

func (w *World) checkLoot(h *Hero, c Choice) error {
	if w.corpseFor(h, c.Corpse, (*Corpse).OpenTo) != nil {
		return nil
	}
	switch other := w.corpseFor(h, c.Corpse, func(c *Corpse, _ Name) bool { return c.HasLoot() }); {
	case other == nil:
		return msg.New("there is no loot here")
	case other.Roll != nil:
		return msg.New("that loot is still being rolled for")
	default:
		return msg.New("that loot belongs to %s", other.Owner)
	}
}

func (w *World) loot(h *Hero, c Choice) {
	corpse := w.corpseFor(h, c.Corpse, (*Corpse).OpenTo)
	worn, _ := h.Gear.In(corpse.Loot.Info().Slot)
	p := Prompt{Kind: ConfirmEquip, Item: corpse.Loot, Worn: worn, Corpse: corpse.Number}
	if w.EquipsAtOnce(h, corpse.Loot) {
		w.equip(h, p)
	} else {
		w.ask(h, p)
	}
}

// EquipsAtOnce reports whether [DoLoot] would put an item on without asking.
func (w *World) EquipsAtOnce(h *Hero, item Item) bool {
	_, wearing := h.Gear.In(item.Info().Slot)
	return w.edition.equipsAtOnce && !wearing
}

func (w *World) equip(h *Hero, p Prompt) {
	e := Equipped{Scene: w.public(h), Item: p.Item, Replaced: p.Worn}
	if p.Worn != (Item{}) {
		e.Scrap = p.Worn.Score()
	}
	h.Gear = h.Gear.with(p.Item)
	h.Scrap += e.Scrap
	w.emit(e)
	if rarity := p.Item.Rarity(); rarity >= Rare && int64(rarity) > h.Deeds[tallyRarity] {
		w.remember(h, Milestone{Kind: FoundTreasure, Item: p.Item})
	}
	h.Deeds.Raise(tallyRarity, int64(p.Item.Rarity()))
	w.strip(w.site(h.At), w.corpseFor(h, p.Corpse, (*Corpse).OpenTo))
}

func (w *World) scrap(h *Hero, c Choice) {
	corpse := w.corpseFor(h, c.Corpse, (*Corpse).OpenTo)
	h.Scrap += corpse.Loot.Score()
	w.emit(Scrapped{Scene: w.public(h), Item: corpse.Loot, Scrap: corpse.Loot.Score()})
	w.strip(w.site(h.At), corpse)
}
