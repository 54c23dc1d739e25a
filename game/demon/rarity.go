package demon

import (
	"fmt"

	"emberdeep/game/msg"
)

// Rarity is a demon's or a pact's tier. It travels as its name.
type Rarity int

// The rarities, from the most to the least common.
const (
	Common Rarity = iota
	Uncommon
	Rare
	Epic
	Legendary
	Mythic

	// RarityCount is the number of rarities.
	RarityCount = int(Mythic) + 1
)

// Tier is what all demons of one rarity share.
type Tier struct {
	Name        msg.Text
	StatPercent int64
	SpawnWeight int64 // in tenths
}

var tiers = [RarityCount]Tier{
	Common:    {Name: "common", StatPercent: 100, SpawnWeight: 580},
	Uncommon:  {Name: "uncommon", StatPercent: 110, SpawnWeight: 240},
	Rare:      {Name: "rare", StatPercent: 122, SpawnWeight: 110},
	Epic:      {Name: "epic", StatPercent: 136, SpawnWeight: 50},
	Legendary: {Name: "legendary", StatPercent: 152, SpawnWeight: 15},
	Mythic:    {Name: "mythic", StatPercent: 170, SpawnWeight: 5},
}

// Rarities lists every rarity, in order.
func Rarities() []Rarity {
	return []Rarity{Common, Uncommon, Rare, Epic, Legendary, Mythic}
}

// Valid reports whether r is one of the rarities.
func (r Rarity) Valid() bool { return r >= Common && r <= Mythic }

// Tier returns the row of a valid rarity.
func (r Rarity) Tier() Tier { return tiers[r] }

// String returns the lower-case name of a valid rarity.
func (r Rarity) String() string { return string(tiers[r].Name) }

// MarshalText writes the rarity's name.
func (r Rarity) MarshalText() ([]byte, error) {
	if !r.Valid() {
		return nil, fmt.Errorf("there is no rarity %d", int(r))
	}
	return []byte(r.String()), nil
}

// UnmarshalText reads a rarity's name.
func (r *Rarity) UnmarshalText(name []byte) error {
	for rarity, tier := range tiers {
		if tier.Name == msg.Text(name) {
			*r = Rarity(rarity)
			return nil
		}
	}
	return fmt.Errorf("there is no rarity called %.20q", name)
}

// RaritySet is a set of rarities, one bit each. Sets merge with |.
type RaritySet uint8

// With returns the set with r in it.
func (s RaritySet) With(r Rarity) RaritySet { return s | 1<<r }

// Has reports whether r is in the set.
func (s RaritySet) Has(r Rarity) bool { return s&(1<<r) != 0 }
