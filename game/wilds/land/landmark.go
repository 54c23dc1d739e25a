package land

import "emberdeep/game/msg"

// Landmark is something built or raised on a tile. It is empty where there is none.
type Landmark string

// The landmarks.
const (
	Campfire Landmark = "campfire" // nothing spawns, wounds mend thrice as fast, and a lone hero may retire
	Shrine   Landmark = "shrine"   // a place to meditate
	Stone    Landmark = "stone"    // a place to meditate
	Barrow   Landmark = "barrow"   // the lair of a rare monster
)

// LandmarkInfo describes a landmark to the player.
type LandmarkInfo struct {
	Name  msg.Text
	Glyph rune // in a terminal
	Use   msg.Text
}

var landmarkInfo = map[Landmark]LandmarkInfo{
	Campfire: {Name: "campfire", Glyph: '*', Use: "Nothing comes near the light, and wounds mend three times as fast."},
	Shrine:   {Name: "shrine", Glyph: '†', Use: "Meditate here to regain a quarter of your sanity."},
	Stone:    {Name: "standing stone", Glyph: 'Π', Use: "Meditate here to regain a quarter of your sanity."},
	Barrow:   {Name: "barrow", Glyph: '∩', Use: "Its keeper is a rare monster, and always guards something."},
}

// Landmarks returns every kind.
func Landmarks() []Landmark { return []Landmark{Campfire, Shrine, Stone, Barrow} }

// Info describes the landmark.
func (l Landmark) Info() LandmarkInfo { return landmarkInfo[l] }

// Quiet reports whether a hero can meditate there.
func (l Landmark) Quiet() bool { return l == Shrine || l == Stone }

// plotSize is the side of the squares that each hold at most one landmark.
const plotSize = 10

// plotKinds are drawn evenly.
var plotKinds = [...]Landmark{Campfire, Campfire, Campfire, Shrine, Stone, Barrow, Barrow}

// Landmark returns what stands on a tile. A campfire is always on calm ground.
func (m Map) Landmark(p Pos) Landmark {
	if p == (Pos{}) {
		return Campfire
	}
	cx, dx := split(p.X, plotSize)
	cy, dy := split(p.Y, plotSize)
	const tiles = plotSize * plotSize
	plot := m.landmarks.at(cx, cy)
	if int(plot%tiles) != dy*plotSize+dx || p.Distance() <= clearingRadius {
		return ""
	}
	switch kind, biome := plotKinds[plot/tiles%uint64(len(plotKinds))], m.Biome(p); {
	case !biome.Passable():
		return ""
	case kind == Campfire && !biome.Calm():
		return Stone
	default:
		return kind
	}
}
