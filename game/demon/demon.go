// Package demon holds the 11 types, the 6 rarities and the stats that they give.
package demon

import "emberdeep/game/dice"

// Stats are a demon's three numbers.
type Stats struct {
	HP     int64 `json:"hp"`
	Attack int64 `json:"atk"`
	Speed  int64 `json:"speed"`
}

// Power is HP × attack × speed, by which demons are compared.
func (s Stats) Power() int64 { return s.HP * s.Attack * s.Speed }

// At returns the stats multiplied for a rarity.
func (s Stats) At(r Rarity) Stats {
	percent := r.Tier().StatPercent
	return Stats{HP: Scale(s.HP, percent, 100), Attack: Scale(s.Attack, percent, 100), Speed: Scale(s.Speed, percent, 100)}
}

// Scale returns stat × numerator / denominator, rounded with halves up, and at least 1.
func Scale(stat, numerator, denominator int64) int64 {
	return max(1, (2*stat*numerator+denominator)/(2*denominator))
}

// Kind is a type at a rarity: one of the collection's slots.
type Kind struct {
	Type   Type   `json:"type"`
	Rarity Rarity `json:"rarity"`
}

// KindCount is the number of kinds.
const KindCount = TypeCount * RarityCount

// Kinds lists every kind, by type and then by rarity.
func Kinds() []Kind {
	kinds := make([]Kind, 0, KindCount)
	for _, t := range Types() {
		for _, r := range Rarities() {
			kinds = append(kinds, Kind{Type: t, Rarity: r})
		}
	}
	return kinds
}

// Valid reports whether k is one of the kinds.
func (k Kind) Valid() bool { return k.Type.Valid() && k.Rarity.Valid() }

// String names a valid kind, as in "rare Gnasher".
func (k Kind) String() string { return k.Rarity.String() + " " + k.Type.String() }

// Range returns the lowest and highest stats that a new demon of this kind can have.
func (k Kind) Range() (low, high Stats) {
	s := k.Type.Species()
	return s.Low.At(k.Rarity), s.High.At(k.Rarity)
}

// Roll makes a new demon of this kind.
func (k Kind) Roll(d *dice.Stream) Demon {
	s := k.Type.Species()
	rolled := Stats{
		HP:     d.Between(s.Low.HP, s.High.HP),
		Attack: d.Between(s.Low.Attack, s.High.Attack),
		Speed:  d.Between(s.Low.Speed, s.High.Speed),
	}
	return Demon{Kind: k, Stats: rolled.At(k.Rarity)}
}

// Demon is one demon with its own stats, before pacts and Terror.
type Demon struct {
	Kind
	Stats
}

// Strength compares demons of one type. It is their Power, leaving out a speed that does nothing.
func (d Demon) Strength() int64 {
	if !d.Type.Species().Ability.TakesTurns() {
		d.Speed = 1
	}
	return d.Power()
}

// Valid reports whether the demon's kind exists and its stats lie in that kind's range.
func (d Demon) Valid() bool {
	if !d.Kind.Valid() {
		return false
	}
	low, high := d.Range()
	return low.HP <= d.HP && d.HP <= high.HP &&
		low.Attack <= d.Attack && d.Attack <= high.Attack &&
		low.Speed <= d.Speed && d.Speed <= high.Speed
}
