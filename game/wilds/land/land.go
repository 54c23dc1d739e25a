// Package land is the endless map of the Wilds. Every tile is worked out from
// the seed and its coordinates, in constant time, and nothing is stored.
package land

import (
	"math"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// Biome is a tile's terrain.
type Biome string

// The biomes.
const (
	Plains   Biome = "plains"
	Forest   Biome = "forest"
	Desert   Biome = "desert"
	Mountain Biome = "mountain"
)

// In implements [msg.Words]: a biome is stored as its English name.
func (b Biome) In(language msg.Language) string { return msg.Text(b).In(language) }

// Passable reports whether a hero can stand there.
func (b Biome) Passable() bool { return b != Mountain }

// Calm reports whether sanity returns there.
func (b Biome) Calm() bool { return b == Plains || b == Forest }

// Glyph is the biome's symbol in a terminal.
func (b Biome) Glyph() rune { return biomeGlyphs[b] }

var biomeGlyphs = map[Biome]rune{Plains: '.', Forest: '♣', Desert: '~', Mountain: '^'}

// SafeRadius is the distance from the origin within which nothing spawns.
const SafeRadius = 2

const (
	clearingRadius = 4 // the plains around the origin
	// Every passEvery-th row and column is free of mountains. The two axes are
	// among them, so the origin is joined to a lattice that has no end.
	passEvery = 24

	// Heights of a noise field, out of noiseScale.
	mountainAbove = 720
	forestAbove   = 590
	desertBelow   = 350
)

// Map is one world's ground. It is a small value, safe for concurrent use.
type Map struct {
	height, damp, landmarks, grain field
	seats                          *seats // nil on a map with no places
}

// New returns the map of a seed.
func New(seed dice.Seed) Map {
	d := dice.New(seed, "wilds land")
	next := func() field { return field(d.Pick(math.MaxInt64)) }
	return Map{height: next(), damp: next(), landmarks: next(), grain: next()}
}

// Biome returns the terrain of a tile.
func (m Map) Biome(p Pos) Biome {
	if p.Distance() <= clearingRadius {
		return Plains
	}
	if !p.onPass() && m.height.side(p, 9, 0, mountainAbove) > 0 {
		return Mountain
	}
	switch m.damp.side(p, 14, desertBelow, forestAbove) {
	case 1:
		return Forest
	case -1:
		return Desert
	}
	return Plains
}

func (p Pos) onPass() bool { return p.X%passEvery == 0 || p.Y%passEvery == 0 }

// Grain is a fixed, evenly spread number for a tile. The rules place lairs by
// it, and a screen may vary its drawing by it.
func (m Map) Grain(p Pos) uint64 { return m.grain.at(p.X, p.Y) }
