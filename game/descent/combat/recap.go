package combat

import (
	"cmp"
	"slices"

	"emberdeep/game/descent/ability"
)

// Deeds is what one unit or one row of content did in a battle.
type Deeds struct {
	Damage   int // health and shield taken from the other side
	Healed   int
	Shielded int
	Firings  int
}

// UnitRecap is one unit's part in a battle. A summon's deeds go to whoever began its summoning.
type UnitRecap struct {
	Deeds
	Taken  int // health and shield lost
	Turns  int
	DiedAt int // a tick, or -1 if it stood at the end
}

// SourceRecap is the part of one row of content, summed over the demons of a side that have it.
type SourceRecap struct {
	Deeds
	Source ability.Source
}

// Recap says who and what decided a battle. Each point of damage is credited once, to what began it.
type Recap struct {
	Units   []UnitRecap      // by UnitID
	Sources [2][]SourceRecap // by side, the most damage first
}

var floorSource = ability.Source{Kind: ability.FromFloor, ID: "floor", Name: "The burning floor"}

// stake is one giver's part of a burn or a poison.
type stake struct {
	credit
	amount int
}

// Recap sums the log up.
func (l *Log) Recap() Recap {
	r := Recap{Units: make([]UnitRecap, len(l.Units))}
	stakes := make([][ability.Poison + 1][]stake, len(l.Units))
	for i := range r.Units {
		r.Units[i].DiedAt = -1
	}
	for _, entry := range l.Entries {
		began := credit{entry.Credit, entry.Credited}
		switch entry.Kind {
		case TakesTurn:
			r.Units[entry.Target].Turns++
		case Fires:
			r.add(l, credit{entry.Source, entry.Actor}, Deeds{Firings: 1})
		case Healed:
			r.add(l, began, Deeds{Healed: entry.Amount})
		case GainsStatus:
			if entry.Status == ability.Shield {
				r.add(l, began, Deeds{Shielded: entry.Amount})
			} else if !entry.Status.Timed() {
				held := &stakes[entry.Target][entry.Status]
				*held = append(*held, stake{began, entry.Amount})
			}
		case Fades:
			held := &stakes[entry.Target][ability.Burn]
			*held = share(*held, entry.After.Status[ability.Burn])
		case Damaged:
			r.addDamage(l, entry, &stakes[entry.Target])
		case Dies:
			r.Units[entry.Target].DiedAt = entry.Tick
		case Revives:
			r.Units[entry.Target].DiedAt = -1
			clear(stakes[entry.Target][:])
		}
	}
	for _, sources := range r.Sources {
		slices.SortStableFunc(sources, func(a, b SourceRecap) int {
			return cmp.Or(b.Damage-a.Damage, b.Healed+b.Shielded-a.Healed-a.Shielded)
		})
	}
	return r
}

func (r *Recap) addDamage(l *Log, entry Entry, held *[ability.Poison + 1][]stake) {
	total, victims := entry.Amount+entry.Absorbed, l.Units[entry.Target].Side
	r.Units[entry.Target].Taken += total
	parts := []stake{{credit{entry.Credit, entry.Credited}, total}}
	switch entry.Damage {
	case BurnDamage:
		parts = share(held[ability.Burn], total)
	case PoisonDamage:
		parts = share(held[ability.Poison], total)
	case FloorBurn:
		parts[0].credit = credit{floorSource, UnitID(victims.Opponent())}
	}
	for _, part := range parts {
		if l.Units[part.owner].Side != victims {
			r.add(l, part.credit, Deeds{Damage: part.amount})
		}
	}
}

// share splits total in proportion to the stakes, so that the parts add up to it exactly.
func share(stakes []stake, total int) []stake {
	var whole, before int64
	for _, s := range stakes {
		whole += int64(s.amount)
	}
	var parts []stake
	for _, s := range stakes {
		after := before + int64(s.amount)
		if part := int64(total)*after/whole - int64(total)*before/whole; part > 0 {
			parts = append(parts, stake{s.credit, int(part)})
		}
		before = after
	}
	return parts
}

func (r *Recap) add(l *Log, to credit, deeds Deeds) {
	r.Units[to.owner].add(deeds)
	sources := &r.Sources[l.Units[to.owner].Side]
	i := slices.IndexFunc(*sources, func(s SourceRecap) bool { return s.Source == to.source })
	if i < 0 {
		i, *sources = len(*sources), append(*sources, SourceRecap{Source: to.source})
	}
	(*sources)[i].add(deeds)
}

func (d *Deeds) add(more Deeds) {
	d.Damage += more.Damage
	d.Healed += more.Healed
	d.Shielded += more.Shielded
	d.Firings += more.Firings
}
