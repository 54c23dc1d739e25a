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

	Seat:        {Name: "seat of power", Glyph: 'Ω', Use: "Nothing grows here, and nothing else comes."},
	Well:        {Name: "old well", Glyph: PlaceGlyph, Use: "The rope is wet, and somebody is holding the other end."},
	Forge:       {Name: "cold forge", Glyph: PlaceGlyph, Use: "The anvil is still ringing, very quietly."},
	Gibbet:      {Name: "gibbet", Glyph: PlaceGlyph, Use: "He says that there has been a mistake."},
	Cart:        {Name: "pedlar's cart", Glyph: PlaceGlyph, Use: "No pedlar, no horse, and a dish for the money."},
	Library:     {Name: "sunken library", Glyph: PlaceGlyph, Use: "One shelf is above ground. The books are warm."},
	Altar:       {Name: "red altar", Glyph: PlaceGlyph, Use: "It has a groove, and the groove is expecting you."},
	Pool:        {Name: "still pool", Glyph: PlaceGlyph, Use: "The only clean thing for miles. It seems embarrassed."},
	Tower:       {Name: "leaning tower", Glyph: PlaceGlyph, Use: "Half of the stairs are there, though not always the same half."},
	Battlefield: {Name: "battlefield", Glyph: PlaceGlyph, Use: "Both sides wore the same colours."},
	Ring:        {Name: "mushroom ring", Glyph: PlaceGlyph, Use: "They have left a gap, about your width."},
	Mirror:      {Name: "standing mirror", Glyph: PlaceGlyph, Use: "Whoever is in it has been eating better."},
	Bell:        {Name: "fallen bell", Glyph: PlaceGlyph, Use: "It came down a long way from any church."},
}

// Landmarks returns every kind but the [Places].
func Landmarks() []Landmark { return []Landmark{Campfire, Shrine, Stone, Barrow, Seat} }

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
	if m.SeatOn(p) >= 0 {
		return Seat
	}
	if landmark := m.waymark(p); landmark != "" || m.seats == nil {
		return landmark
	}
	return m.place(p)
}

// Kept reports whether a tile's landmark is one that a monster keeps. It is quicker than [Map.Landmark].
func (m Map) Kept(p Pos) bool { return m.SeatOn(p) >= 0 || m.waymark(p) == Barrow }

// waymark returns the landmarks that every map has.
func (m Map) waymark(p Pos) Landmark {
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
