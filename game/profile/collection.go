package profile

import (
	"cmp"
	"maps"
	"slices"

	"emberdeep/game/demon"
	"emberdeep/game/mode"
)

// collection sorts the entries that gave demons into the 66 slots.
type collection map[demon.Kind]*slot

type slot struct {
	grants []grant
	// shown caches the strongest of those standing, if any is, while it is fresh.
	shown *grant
	fresh bool
}

type grant struct {
	mode.Owned
	replaces []mode.RecordID
}

func (c collection) add(e Entry) {
	if owned, ok := e.Grant(); ok {
		if c[owned.Kind] == nil {
			c[owned.Kind] = &slot{}
		}
		s := c[owned.Kind]
		s.grants, s.fresh = append(s.grants, grant{owned, e.Replaces}), false
	}
}

func (c collection) remove(e Entry) {
	if owned, ok := e.Grant(); ok {
		s := c[owned.Kind]
		s.grants, s.fresh = slices.DeleteFunc(s.grants, func(g grant) bool { return g.Record == e.ID }), false
	}
}

// standing returns the demons that no record has replaced, each at its furthest step of training, in no order.
func (s *slot) standing() []*grant {
	byOrigin := make(map[mode.RecordID]*grant, len(s.grants))
	for i := range s.grants {
		g := &s.grants[i]
		if held := byOrigin[g.Origin]; held == nil || cmp.Or(cmp.Compare(g.Steps, held.Steps), cmp.Compare(g.Record, held.Record)) > 0 {
			byOrigin[g.Origin] = g
		}
	}
	for i := range s.grants {
		for _, origin := range s.grants[i].replaces {
			delete(byOrigin, origin)
		}
	}
	return slices.Collect(maps.Values(byOrigin))
}

func strongestFirst(a, b *grant) int {
	if a.Power() != b.Power() {
		return cmp.Compare(b.Power(), a.Power())
	}
	return cmp.Compare(a.Record, b.Record)
}

// Demon returns the demon that a slot shows.
func (p *Profile) Demon(kind demon.Kind) (mode.Owned, bool) {
	s := p.collection[kind]
	if s == nil {
		return mode.Owned{}, false
	}
	if !s.fresh {
		s.shown, s.fresh = nil, true
		if standing := s.standing(); len(standing) > 0 {
			s.shown = slices.MinFunc(standing, strongestFirst)
		}
	}
	if s.shown == nil {
		return mode.Owned{}, false
	}
	return s.shown.Owned, true
}

// Demons returns the demon of each filled slot, by type and then by rarity.
func (p *Profile) Demons() []mode.Owned {
	var demons []mode.Owned
	for _, kind := range demon.Kinds() {
		if owned, ok := p.Demon(kind); ok {
			demons = append(demons, owned)
		}
	}
	return demons
}

// Occupants returns the origins that a new demon of a kind replaces: the one on
// show, and any that another machine saved beneath it.
func (p *Profile) Occupants(kind demon.Kind) []mode.RecordID {
	var origins []mode.RecordID
	if s := p.collection[kind]; s != nil {
		for _, g := range slices.SortedFunc(slices.Values(s.standing()), strongestFirst) {
			origins = append(origins, g.Origin)
		}
	}
	return origins
}
