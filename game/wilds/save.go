package wilds

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"emberdeep/game/dice"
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
	c.Heroes = slices.SortedFunc(maps.Values(w.changedHeroes), func(a, b *Hero) int { return cmp.Compare(a.Name, b.Name) })
	for _, p := range slices.SortedFunc(maps.Keys(w.changedSites), readingOrder) {
		if s := w.sites[p]; s != nil {
			c.Sites = append(c.Sites, s)
		} else {
			c.Forgotten = append(c.Forgotten, p)
		}
	}
	clear(w.changedHeroes)
	clear(w.changedSites)
	return c
}

// Sites returns every site, in reading order.
func (w *World) Sites() []*Site {
	return slices.SortedFunc(maps.Values(w.sites), func(a, b *Site) int { return readingOrder(a.At, b.At) })
}

// RestoreWorld rebuilds a saved world, with nobody in it yet, and takes over the sites.
func RestoreWorld(seed dice.Seed, settings Settings, now Ticks, sites []*Site) (*World, error) {
	w, err := NewWorld(seed, settings)
	if err != nil {
		return nil, err
	}
	if now < 0 {
		return nil, errors.New("the world's clock is damaged")
	}
	w.now, w.nextDue = now, now
	for _, s := range sites {
		if err := s.validate(); err != nil {
			return nil, fmt.Errorf("a site is damaged: %w", err)
		}
		w.sites[s.At] = s
	}
	return w, nil
}

// The validators refuse saved state that the tables could not be indexed by.

func (s *Site) validate() error {
	if s == nil || slices.Contains(s.Corpses, nil) {
		return errors.New("part of it is missing")
	}
	var faults []error
	if f := s.Fight; f != nil {
		if f.Turn < 0 || f.Turn >= len(f.Order) {
			return errors.New("it is nobody's turn")
		}
		faults = append(faults, f.Monster.validate())
	}
	for _, c := range s.Corpses {
		faults = append(faults, c.Monster.validate())
		if c.HasLoot() {
			faults = append(faults, c.Loot.validate())
		}
	}
	return cmp.Or(faults...)
}

func (m Monster) validate() error {
	if m.Info().ID == "" || m.Level < 1 {
		return fmt.Errorf("there is no monster %.40q of level %d", m.Species, m.Level)
	}
	return nil
}

func (i Item) validate() error {
	if i.Info().ID == "" || i.Tier < 1 || i.Tier > tierOf(MaxLevel) || i.Quality < Standard || i.Quality > Fabled {
		return fmt.Errorf("there is no item %.40q of tier %d and quality %d", i.Template, i.Tier, int(i.Quality))
	}
	return nil
}

func (h *Hero) validate() error {
	if h.Name == "" || h.Deeds == nil || !slices.Contains([]Stage{ChoosingClass, SpendingPoints, Alive, Dead}, h.Stage) {
		return errors.New("part of it is missing")
	}
	if h.Level < 1 || h.Level > MaxLevel || h.Scores.WIS < BaseScore || h.Sanity < 0 {
		return errors.New("its numbers are out of range")
	}
	for _, t := range slices.Concat(h.Boons, h.Banes) {
		if t.Info().ID == "" || t.Degree < 1 || t.Degree > MaxDegree {
			return fmt.Errorf("there is no trait %.40q of degree %d", t.ID, t.Degree)
		}
	}
	for _, item := range h.Gear {
		if err := item.validate(); err != nil {
			return err
		}
	}
	return nil
}
