package dungeon

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
)

//go:generate sh -c "go run ./internal/genweights > weights_table.go"

const (
	draftSize         = 6
	starterTypes      = 3
	firstPressedFloor = 4
	// spawnedTypes is not demon.TypeCount, so that a type added later changes no released floor.
	spawnedTypes = int(demon.Babbler)
)

// weights are spawn weights, by type from the first and by rarity from common.
type weights struct{ types, rarities []int64 }

var plainWeights = func() (w weights) {
	for _, t := range demon.Types() {
		w.types = append(w.types, t.Species().SpawnWeight)
	}
	for _, r := range demon.Rarities() {
		w.rarities = append(w.rarities, r.Tier().SpawnWeight)
	}
	return w
}()

// pool is what may spawn: the first few types, in a band of rarities.
type pool struct {
	types     int
	low, high demon.Rarity
}

var draftPool = pool{types: starterTypes, low: demon.Common, high: demon.Rare}

// rarityBands and enemyCounts run from the deepest floor up.
var rarityBands = []struct {
	fromFloor int
	low, high demon.Rarity
}{
	{30, demon.Mythic, demon.Mythic},
	{20, demon.Legendary, demon.Mythic},
	{15, demon.Epic, demon.Mythic},
	{10, demon.Rare, demon.Legendary},
	{7, demon.Uncommon, demon.Epic},
	{4, demon.Common, demon.Epic},
	{2, demon.Common, demon.Rare},
	{1, demon.Common, demon.Common},
}

var enemyCounts = []struct{ fromFloor, count int }{
	{45, 9}, {40, 8}, {35, 7}, {5, 6}, {4, 5}, {3, 4}, {2, 3}, {1, 1},
}

// FirstFloor returns the shallowest floor on which a kind can be met.
func FirstFloor(kind demon.Kind) int {
	for floor := 1; floor <= rarityBands[0].fromFloor; floor++ {
		if p := poolOf(floor); int(kind.Type) <= p.types && p.low <= kind.Rarity && kind.Rarity <= p.high {
			return floor
		}
	}
	return 0 // the rarity ends before the type begins, so it can only be summoned
}

func poolOf(floor int) pool {
	p := pool{types: starterTypes}
	if floor >= firstPressedFloor {
		p.types = min(floor+1, spawnedTypes)
	}
	for _, band := range rarityBands {
		if floor >= band.fromFloor {
			p.low, p.high = band.low, band.high
			break
		}
	}
	return p
}

func enemyCount(floor int) int {
	for _, step := range enemyCounts {
		if floor >= step.fromFloor {
			return step.count
		}
	}
	return 0
}

func weightsOf(floor int, lastDrawn bool) weights {
	if floor < firstPressedFloor {
		return plainWeights
	}
	pair := pressedWeights[min(floor-firstPressedFloor, len(pressedWeights)-1)]
	if lastDrawn {
		return pair[1]
	}
	return pair[0]
}

func (p pool) spawn(d *dice.Stream, w weights) demon.Demon {
	kind := demon.Kind{
		Type:   demon.Gnasher + demon.Type(d.Weighted(w.types[:p.types])),
		Rarity: p.low + demon.Rarity(d.Weighted(w.rarities[p.low:p.high+1])),
	}
	return kind.Roll(d)
}

// Fighter is a demon in a slot.
type Fighter struct {
	demon.Demon
	Slot battle.Slot `json:"slot"`
}

// Enemies returns a floor's enemies under the latest rules, in slot order and
// before Terror. They depend on the seed and the floor alone.
func Enemies(seed dice.Seed, floor int) []Fighter { return latest().enemies(seed, floor) }

func (e edition) enemies(seed dice.Seed, floor int) []Fighter {
	return e.dealFloor(seed, floor, new(opening))
}

// dealFloor returns a floor's enemies. An opening that is kept from one floor to the next saves time, and changes nothing.
func (e edition) dealFloor(seed dice.Seed, floor int, o *opening) []Fighter {
	if e.fairOpening && floor <= FairFloors {
		return e.fairEnemies(seed, floor, o)
	}
	return drawEnemies(enemyDice(seed, floor), floor)
}

func enemyDice(seed dice.Seed, floor int) *dice.Stream {
	return dice.New(seed, "dungeon enemies", int64(floor))
}

func drawEnemies(d *dice.Stream, floor int) []Fighter {
	p := poolOf(floor)
	demons := make([]demon.Demon, enemyCount(floor))
	for i := range demons {
		demons[i] = p.spawn(d, weightsOf(floor, i == len(demons)-1))
	}
	return inSlotOrder(Arranged(demons))
}

// Arranged gives each demon its automatic place. The order is kept.
func Arranged(demons []demon.Demon) []Fighter {
	types := make([]demon.Type, len(demons))
	for i, d := range demons {
		types[i] = d.Type
	}
	fighters := make([]Fighter, len(demons))
	for i, slot := range battle.Arrange(types) {
		fighters[i] = Fighter{Demon: demons[i], Slot: slot}
	}
	return fighters
}

func inSlotOrder(fighters []Fighter) []Fighter {
	slices.SortFunc(fighters, func(a, b Fighter) int { return int(a.Slot - b.Slot) })
	return fighters
}

// Units returns fighters as the battle engine takes them.
func Units(fighters []Fighter) []battle.Unit {
	units := make([]battle.Unit, len(fighters))
	for i, f := range fighters {
		units[i] = f.unit()
	}
	return units
}

// unit returns the fighter as the battle engine takes it.
func (f Fighter) unit() battle.Unit {
	return battle.Unit{Type: f.Type, Slot: f.Slot, Stats: f.Stats}
}
