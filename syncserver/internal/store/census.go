package store

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
)

// The census counts the players in each band of each ranking. A rank is then the
// sum of the bands above a player and a count within their own, where counting
// everyone ahead would cost as much as there are players.

// ranking names what players are ranked by: a column of the standings, or a [BoardKey].
type ranking string

// Band is a range of values, ends included, whose players the census counts together.
type Band struct{ Low, High int64 }

// BandOf returns the band of the values that share a value's five leading bits:
// small values have one each, and from 32 on there are 16 to each doubling.
// The census is stored by band, so changing this takes a migration.
func BandOf(value int64) Band {
	const leadingBits = 5
	magnitude := uint64(max(value, ^value))
	rest := int64(1)<<max(0, bits.Len64(magnitude)-leadingBits) - 1
	return Band{Low: value &^ rest, High: value | rest}
}

// place is where the census counts a player.
type place struct {
	ranking ranking
	low     int64
}

func placeOf(r ranking, value int64) place { return place{r, BandOf(value).Low} }

// censusChanges is what a transaction changes in the census.
type censusChanges map[place]int

func (m censusChanges) enter(places ...place) {
	for _, p := range places {
		m[p]++
	}
}

func (m censusChanges) leave(places ...place) {
	for _, p := range places {
		m[p]--
	}
}

// recount applies censusChanges. All players share these rows, so it is a transaction's
// last write, and takes them in one order so that none deadlock.
func (c conn) recount(m censusChanges) error {
	var rows [][]any
	for _, p := range slices.SortedFunc(maps.Keys(m), func(a, b place) int {
		return cmp.Or(cmp.Compare(a.ranking, b.ranking), cmp.Compare(a.low, b.low))
	}) {
		if m[p] != 0 {
			rows = append(rows, []any{p.ranking, p.low, m[p]})
		}
	}
	return c.insert(`INSERT INTO census (ranking, low, players) VALUES ...
		ON CONFLICT (ranking, low) DO UPDATE SET players = census.players + excluded.players`, rows)
}

// inHigherBands is a term of a SELECT, which takes a ranking and the top of a band.
const inHigherBands = `(SELECT CAST(coalesce(sum(players), 0) AS BIGINT) FROM census WHERE ranking = ? AND low > ?)`
