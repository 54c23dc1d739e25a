package wilds

import (
	"cmp"
	"maps"
	"slices"

	"emberdeep/game/wilds/land"
)

// Changes is what a server must write to bring its copy of a shared world up to
// date. Marshal it before the world next changes, and write it in one transaction.
type Changes struct {
	Now       Ticks
	Heroes    []*Hero    // by name; some may have left since
	Sites     []*Site    // to store under their At
	Forgotten []land.Pos // sites to delete
}

// TakeChanges returns what has changed since it was last called. Its cost is that of the changes alone.
func (w *World) TakeChanges() Changes {
	c := Changes{Now: w.now}
	c.Heroes = slices.AppendSeq(slices.Grow(c.Heroes, len(w.changedHeroes)), maps.Values(w.changedHeroes))
	slices.SortFunc(c.Heroes, func(a, b *Hero) int { return cmp.Compare(a.Name, b.Name) })
	for _, p := range slices.SortedFunc(maps.Keys(w.changedSites), readingOrder) {
		if s := w.sites[p]; s != nil {
			c.Sites = append(c.Sites, s)
		} else {
			c.Forgotten = append(c.Forgotten, p)
		}
	}
	clear(w.changedHeroes)
	clear(w.changedSites)
	w.lastChanged = nil
	return c
}

// sortedSites returns every site, in reading order.
func (w *World) sortedSites() []*Site {
	return slices.SortedFunc(maps.Values(w.sites), func(a, b *Site) int { return readingOrder(a.At, b.At) })
}
