package profile

import (
	"cmp"
	"maps"
	"slices"

	"emberdeep/game/demon"
	"emberdeep/game/mode"
)

// collection sorts the entries that gave demons into the 66 slots.
type collection struct {
	grants map[demon.Kind]map[mode.RecordID]Entry
	// standing caches each slot's demons, the strongest first.
	standing map[demon.Kind][]mode.Owned
}

func newCollection() collection {
	return collection{grants: map[demon.Kind]map[mode.RecordID]Entry{}, standing: map[demon.Kind][]mode.Owned{}}
}

func (c collection) add(e Entry) {
	if owned, ok := e.Grant(); ok {
		if c.grants[owned.Kind] == nil {
			c.grants[owned.Kind] = map[mode.RecordID]Entry{}
		}
		e.Tallies = nil
		c.grants[owned.Kind][e.ID] = e
		delete(c.standing, owned.Kind)
	}
}

func (c collection) remove(e Entry) {
	if owned, ok := e.Grant(); ok {
		delete(c.grants[owned.Kind], e.ID)
		delete(c.standing, owned.Kind)
	}
}

// slot returns the demons of a kind that no record has replaced, each at its
// furthest step of training, the strongest first.
func (c collection) slot(kind demon.Kind) []mode.Owned {
	if standing, cached := c.standing[kind]; cached {
		return standing
	}
	byOrigin := map[mode.RecordID]mode.Owned{}
	for _, e := range c.grants[kind] {
		owned, _ := e.Grant()
		held := byOrigin[owned.Origin]
		if cmp.Or(cmp.Compare(owned.Steps, held.Steps), cmp.Compare(owned.Record, held.Record)) > 0 {
			byOrigin[owned.Origin] = owned
		}
	}
	for _, e := range c.grants[kind] {
		for _, origin := range e.Replaces {
			delete(byOrigin, origin)
		}
	}
	c.standing[kind] = slices.SortedFunc(maps.Values(byOrigin), func(a, b mode.Owned) int {
		return cmp.Or(cmp.Compare(b.Power(), a.Power()), cmp.Compare(a.Record, b.Record))
	})
	return c.standing[kind]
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
