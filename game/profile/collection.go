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
	// standing caches the slot's demons, the strongest first, while it is fresh.
	standing []mode.Owned
	fresh    bool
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

// slot returns the demons of a kind that no record has replaced, each at its
// furthest step of training, the strongest first.
func (c collection) slot(kind demon.Kind) []mode.Owned {
	s := c[kind]
	if s == nil {
		return nil
	}
	if s.fresh {
		return s.standing
	}
	byOrigin := make(map[mode.RecordID]mode.Owned, len(s.grants))
	for _, g := range s.grants {
		held := byOrigin[g.Origin]
		if cmp.Or(cmp.Compare(g.Steps, held.Steps), cmp.Compare(g.Record, held.Record)) > 0 {
			byOrigin[g.Origin] = g.Owned
		}
	}
	for _, g := range s.grants {
		for _, origin := range g.replaces {
			delete(byOrigin, origin)
		}
	}
	s.standing, s.fresh = slices.SortedFunc(maps.Values(byOrigin), func(a, b mode.Owned) int {
		if a.Power() != b.Power() {
			return cmp.Compare(b.Power(), a.Power())
		}
		return cmp.Compare(a.Record, b.Record)
	}), true
	return s.standing
}

// Demon returns the demon that a slot shows.
func (p *Profile) Demon(kind demon.Kind) (mode.Owned, bool) {
	if standing := p.collection.slot(kind); len(standing) > 0 {
		return standing[0], true
	}
	return mode.Owned{}, false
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
	for _, owned := range p.collection.slot(kind) {
		origins = append(origins, owned.Origin)
	}
	return origins
}
