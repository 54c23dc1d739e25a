package demon

import "emberdeep/game/msg"

// Type is a kind of demon, numbered from 1.
type Type int

// The types, in the order in which the Dungeon unlocks them.
const (
	Gnasher Type = iota + 1
	NeedleEye
	Blightmaw
	Cinderwail
	Knucklehorn
	Gloomfang
	Scythejaw
	Briarback
	Tombcrusher
	MarrowNun
	Babbler

	// TypeCount is the number of types.
	TypeCount = int(Babbler)
)

// Ability is what a demon does on its turn.
type Ability int

// The abilities.
const (
	HitFirst     Ability = iota // needs the front: blocked behind a living front ally
	HitFrailest                 // lowest max HP, then lowest HP
	HitWeakest                  // lowest HP
	HitAll                      // every enemy
	HitFront                    // needs the front; every front enemy, or failing that every enemy
	HitRandom                   // a random enemy, for 1 to its attack
	PoisonStrong                // highest HP
	HealWounded                 // the ally that misses the most HP
	Thorns                      // no turn; strikes back when hit
)

// NeedsFront reports whether a living front ally blocks the ability from the back.
func (a Ability) NeedsFront() bool { return a == HitFirst || a == HitFront }

// HitsDirectly reports whether the ability deals direct hits, which pacts strengthen and thorns answer.
func (a Ability) HitsDirectly() bool { return a != PoisonStrong && a != HealWounded && a != Thorns }

// TakesTurns reports whether the ability is used on a turn. If it is not, speed does nothing.
func (a Ability) TakesTurns() bool { return a != Thorns }

// Species is what all demons of one type share.
type Species struct {
	Name         msg.Text
	Role         msg.Text
	Low, High    Stats // the range of a common demon's stats, both ends included
	SpawnWeight  int64
	PrefersFront bool
	Ability      Ability
}

var species = [TypeCount + 1]Species{
	Gnasher: {
		Name: "Gnasher", Role: "melee", Ability: HitFirst, PrefersFront: true, SpawnWeight: 26,
		Low: Stats{HP: 104, Attack: 11, Speed: 9}, High: Stats{HP: 130, Attack: 14, Speed: 11},
	},
	NeedleEye: {
		Name: "Needle-Eye", Role: "sniper", Ability: HitFrailest, SpawnWeight: 18,
		Low: Stats{HP: 58, Attack: 10, Speed: 7}, High: Stats{HP: 74, Attack: 13, Speed: 9},
	},
	Blightmaw: {
		Name: "Blightmaw", Role: "poisoner", Ability: PoisonStrong, SpawnWeight: 13,
		Low: Stats{HP: 68, Attack: 4, Speed: 8}, High: Stats{HP: 88, Attack: 6, Speed: 10},
	},
	Cinderwail: {
		Name: "Cinderwail", Role: "area", Ability: HitAll, SpawnWeight: 10,
		Low: Stats{HP: 98, Attack: 5, Speed: 6}, High: Stats{HP: 120, Attack: 7, Speed: 8},
	},
	Knucklehorn: {
		Name: "Knucklehorn", Role: "bruiser", Ability: HitFirst, PrefersFront: true, SpawnWeight: 8,
		Low: Stats{HP: 138, Attack: 10, Speed: 6}, High: Stats{HP: 168, Attack: 13, Speed: 8},
	},
	Gloomfang: {
		Name: "Gloomfang", Role: "assassin", Ability: HitWeakest, SpawnWeight: 7,
		Low: Stats{HP: 60, Attack: 7, Speed: 13}, High: Stats{HP: 78, Attack: 10, Speed: 16},
	},
	Scythejaw: {
		Name: "Scythejaw", Role: "cleaver", Ability: HitFront, PrefersFront: true, SpawnWeight: 6,
		Low: Stats{HP: 112, Attack: 10, Speed: 5}, High: Stats{HP: 140, Attack: 15, Speed: 7},
	},
	Briarback: {
		Name: "Briarback", Role: "thorns", Ability: Thorns, PrefersFront: true, SpawnWeight: 5,
		Low: Stats{HP: 185, Attack: 8, Speed: 1}, High: Stats{HP: 230, Attack: 10, Speed: 2},
	},
	Tombcrusher: {
		Name: "Tombcrusher", Role: "juggernaut", Ability: HitFirst, PrefersFront: true, SpawnWeight: 4,
		Low: Stats{HP: 168, Attack: 26, Speed: 2}, High: Stats{HP: 208, Attack: 34, Speed: 3},
	},
	MarrowNun: {
		Name: "Marrow Nun", Role: "healer", Ability: HealWounded, SpawnWeight: 2,
		Low: Stats{HP: 76, Attack: 15, Speed: 9}, High: Stats{HP: 94, Attack: 25, Speed: 12},
	},
	Babbler: {
		Name: "Babbler", Role: "chaos", Ability: HitRandom, SpawnWeight: 1,
		Low: Stats{HP: 96, Attack: 38, Speed: 6}, High: Stats{HP: 118, Attack: 50, Speed: 8},
	},
}

// Types lists every type, in order.
func Types() []Type {
	types := make([]Type, TypeCount)
	for i := range types {
		types[i] = Type(i + 1)
	}
	return types
}

// Valid reports whether t is one of the types.
func (t Type) Valid() bool { return t >= Gnasher && t <= Babbler }

// Species returns the row of a valid type.
func (t Type) Species() Species { return species[t] }

// String returns the name of a valid type.
func (t Type) String() string { return string(species[t].Name) }
