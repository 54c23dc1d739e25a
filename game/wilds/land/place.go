package land

import "slices"

// The landmarks of a map made by [Map.WithPlaces]. All but the seat offer a choice, once to each hero.
const (
	Seat        Landmark = "seat" // the lair of a boss
	Well        Landmark = "well"
	Forge       Landmark = "forge"
	Gibbet      Landmark = "gibbet"
	Cart        Landmark = "cart"
	Library     Landmark = "library"
	Altar       Landmark = "altar"
	Pool        Landmark = "pool"
	Tower       Landmark = "tower"
	Battlefield Landmark = "battlefield"
	Ring        Landmark = "ring"
	Mirror      Landmark = "mirror"
	Bell        Landmark = "bell"
)

// PlaceGlyph is the symbol of every place in a terminal.
const PlaceGlyph = '?'

// placeKinds are drawn evenly.
var placeKinds = [...]Landmark{Well, Forge, Gibbet, Cart, Library, Altar, Pool, Tower, Battlefield, Ring, Mirror, Bell}

// Places returns the kinds of landmark that offer a choice.
func Places() []Landmark { return slices.Clone(placeKinds[:]) }

const (
	placePlot = 18  // the side of the squares that each hold at most one place
	seatsNear = 130 // the most tiles from one seat to the next
)

// seats are the bosses' tiles, the nearest first.
type seats struct{ at []Pos }

// WithPlaces returns the same ground with places on it, and a seat at each of some
// rising distances, all above 24. A seat lies on a pass, so it can always be reached.
func (m Map) WithPlaces(distances []int) Map {
	m.seats = &seats{}
	var last Pos
	for i, distance := range distances {
		var open []Pos
		for x := 1 - distance; x < distance; x++ {
			y := distance - max(x, -x)
			for _, p := range [...]Pos{{x, y}, {x, -y}} {
				if x != 0 && p.onPass() && last.To(p) <= seatsNear {
					open = append(open, p)
				}
			}
		}
		last = open[(^m.grain).at(i, 0)%uint64(len(open))]
		m.seats.at = append(m.seats.at, last)
	}
	return m
}

// SeatAt returns the tile of a seat, counted from 0.
func (m Map) SeatAt(n int) Pos { return m.seats.at[n] }

// SeatOn returns the number of the seat on a tile, or -1.
func (m Map) SeatOn(p Pos) int {
	if m.seats == nil || !p.onPass() {
		return -1
	}
	return slices.Index(m.seats.at, p)
}

func (m Map) place(p Pos) Landmark {
	const tiles = placePlot * placePlot
	cx, dx := split(p.X, placePlot)
	cy, dy := split(p.Y, placePlot)
	plot := (^m.landmarks).at(cx, cy)
	if int(plot%tiles) != dy*placePlot+dx || p.Distance() <= clearingRadius || !m.Biome(p).Passable() {
		return ""
	}
	return placeKinds[plot/tiles%uint64(len(placeKinds))]
}
