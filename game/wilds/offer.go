package wilds

import (
	"slices"

	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// Offer is a choice of two that a hero may take with [DoPick], or leave for later: its
// last skill, or else the deals of the place underfoot.
type Offer struct {
	Title, Text msg.Words
	Options     []Option
}

// Option is one side of an offer.
type Option struct {
	Name  msg.Text
	Terms msg.Words
	Skill SkillID // either this
	Deal  Deal    // or this
}

// Deal is something to do at a place. Percentages are of the most that the hero can have, and a negative number is a price.
type Deal struct {
	Name         msg.Text
	HP, Sanity   int // percent
	MaxHP        int
	Scrap        int // for each tier of the country
	Kills        int // XP, as so many ordinary monsters of the country would give
	Major, Minor int // added to the class's scores
	Supplies     int
	Item         Quality // if above Standard, an item of at least this
	Tempers      bool    // the weapon gains a tier, up to one above the country's
	Etches       bool    // the weapon gains a property, or changes it
	Boon, Bane   bool
	Cures        bool // the worst bane goes
	Wakes        bool // a rare monster attacks
}

// placesRemembered bounds a hero's state. A place visited longer ago than that offers its deals again.
const placesRemembered = 100

// OpenPlace reports whether a tile has a place whose deals a hero has not used.
func (w *World) OpenPlace(h *Hero, p land.Pos) bool {
	return deals[w.land.Landmark(p)] != nil && !slices.Contains(h.Visited, p)
}

// OfferTo returns what a hero can pick from now.
func (w *World) OfferTo(h *Hero) (Offer, bool) {
	var o Offer
	if masteries := w.masteries(h); len(masteries) > 0 {
		o.Title, o.Text = msg.Text("Your last skill"), msg.Text("Choose one, for life.")
		for _, s := range masteries {
			o.Options = append(o.Options, Option{Name: s.Name, Terms: s, Skill: s.ID})
		}
	} else if w.OpenPlace(h, h.At) {
		place := w.land.Landmark(h.At)
		o.Title, o.Text = msg.Capital(place.Info().Name), place.Info().Use
		for _, d := range deals[place] {
			d.Scrap *= tierOf(w.LevelAt(h.At))
			o.Options = append(o.Options, Option{Name: d.Name, Terms: d.terms(h, w.dealXP(h, d)), Deal: d})
		}
	}
	return o, len(o.Options) > 0 && w.atLeisure(h) == nil
}

// dealXP never counts the country as above the hero, so that running far out to read a book does not pay.
func (w *World) dealXP(h *Hero, d Deal) int64 {
	return int64(d.Kills) * baseXP(min(w.LevelAt(h.At), h.Level))
}

// Pick is the choice to take the nth option of an offer, counted from 0.
func Pick(n int) Choice { return Choice{Do: DoPick, Number: n + 1} }

func (w *World) checkPick(h *Hero, c Choice) error {
	offer, open := w.OfferTo(h)
	if !open {
		return msg.New("there is nothing to choose here")
	}
	if c.Number < 1 || c.Number > len(offer.Options) {
		return msg.New("choose from 1 to %d, not %d", len(offer.Options), c.Number)
	}
	d := offer.Options[c.Number-1].Deal
	switch weapon, armed := h.Gear.In(Weapon); {
	case h.Scrap < -d.Scrap:
		return msg.New("it takes %d scrap, and you have %d", -d.Scrap, h.Scrap)
	case h.HP <= percentOf(h.MaxHP, -d.HP)-min(0, d.MaxHP):
		return msg.New("you have too little health for that")
	case h.Sanity <= percentOf(h.MaxSanity(), -d.Sanity) && d.Sanity < 0:
		return msg.New("you have too little sanity for that")
	case (d.Tempers || d.Etches) && !armed:
		return msg.New("you have no weapon")
	case d.Tempers && weapon.Tier >= min(tierOf(w.LevelAt(h.At))+1, tierOf(MaxLevel)):
		return msg.New("this forge can do no more for your weapon")
	case d.Cures && len(h.Banes) == 0:
		return msg.New("you have no bane")
	case d.Supplies > 0 && len(h.Belt) == BeltSize:
		return msg.New("your belt is full")
	}
	return nil
}

func (w *World) pick(h *Hero, c Choice) {
	offer, _ := w.OfferTo(h)
	option := offer.Options[c.Number-1]
	if option.Skill != "" {
		h.Mastery = option.Skill
		w.emit(Learned{Scene: w.private(h), Skill: option.Skill})
		return
	}
	h.Visited = latestOf(h.Visited, h.At, placesRemembered)
	h.Deeds.Add(tallyPlaces, 1)
	w.emit(Dealt{Scene: w.private(h), Place: w.land.Landmark(h.At), Number: c.Number, Option: option})
	w.changeHero(h, option.Deal)
	w.changeFortune(h, option.Deal)
}

// changeHero does the part of a deal that takes no dice, but for those of a new level.
func (w *World) changeHero(h *Hero, d Deal) {
	h.HP += percentOf(h.MaxHP, d.HP) + d.MaxHP
	h.MaxHP += d.MaxHP
	h.HP = min(h.HP, h.MaxHP)
	h.Scrap += d.Scrap
	w.shiftSanity(h, h.sanityGain(d.Sanity))
	h.raise(h.Class.Info().Major, d.Major)
	h.raise(h.Class.Info().Minor, d.Minor)
	if d.Cures {
		worst := slices.MaxFunc(h.Banes, func(a, b Trait) int { return a.Degree - b.Degree })
		h.Banes = slices.DeleteFunc(h.Banes, func(t Trait) bool { return t == worst })
	}
	h.XP += w.dealXP(h, d)
	w.gainLevels(h)
}

func (w *World) changeFortune(h *Hero, d Deal) {
	luck := w.dice(h)
	for range d.Supplies {
		w.supply(h, luck)
	}
	if weapon, _ := h.Gear.In(Weapon); d.Tempers || d.Etches {
		if d.Tempers {
			weapon.Tier++
			weapon.Damage++
		} else {
			weapon = w.edition.withNewProperty(weapon, luck)
		}
		h.Gear = h.Gear.with(weapon)
		w.emit(Reforged{Scene: w.private(h), Item: weapon})
	}
	if d.Item > Standard {
		s := w.site(h.At)
		cache := w.addCorpse(s, Monster{})
		cache.Loot, cache.Owner = w.edition.rollItemOf(luck, Monster{Level: min(w.LevelAt(h.At), h.Level+2)}, d.Item), h.Name
		w.emit(Dropped{Scene: w.private(h), Item: cache.Loot})
		w.settle(s)
	}
	if d.Boon {
		w.bless(h, luck)
	}
	if d.Bane {
		w.curse(h, luck)
	}
	if d.Wakes {
		w.engage(h, w.native(h.At, uint64(luck.Pick(1<<30)), true), true)
	}
}
