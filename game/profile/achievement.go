package profile

import (
	"maps"
	"strings"

	"emberdeep/game/demon"
	"emberdeep/game/mode"
)

// Tallies that describe the whole profile rather than one record.
const (
	TallyLevel   mode.Tally = "profile.level"
	TallyDemons  mode.Tally = "profile.demons"
	TallyTypes   mode.Tally = "profile.types"
	TallyMythics mode.Tally = "profile.mythics"
)

// Progress returns how far an achievement has come, from 0 to its goal.
func (p *Profile) Progress(a mode.Achievement) int64 {
	return min(a.Goal, p.tally(a))
}

// Earned reports whether an achievement's goal is reached.
func (p *Profile) Earned(a mode.Achievement) bool { return p.tally(a) >= a.Goal }

func (p *Profile) tally(a mode.Achievement) int64 {
	switch a.Tally {
	case TallyLevel:
		return int64(p.Level())
	case TallyDemons, TallyTypes, TallyMythics:
		return p.collectionTallies()[a.Tally]
	}
	switch {
	case a.Different:
		return p.different(a.Tally)
	case a.Lifetime:
		return p.Sum(a.Tally)
	}
	return p.Highest(a.Tally)
}

// Sum returns a tally over all records but practice.
func (p *Profile) Sum(tally mode.Tally) int64 { return p.sums[tally] }

// Highest returns the most of a tally in any one record but practice.
func (p *Profile) Highest(tally mode.Tally) int64 { return p.highest[tally] }

func (p *Profile) different(prefix mode.Tally) (count int64) {
	for tally := range p.sums {
		if strings.HasPrefix(string(tally), string(prefix)) {
			count++
		}
	}
	return count
}

func (p *Profile) collectionTallies() mode.Tallies {
	tallies := mode.Tallies{}
	var last demon.Type
	for _, owned := range p.Demons() {
		tallies.Add(TallyDemons, 1)
		if owned.Type != last {
			tallies.Add(TallyTypes, 1)
		}
		if owned.Rarity == demon.Mythic {
			tallies.Add(TallyMythics, 1)
		}
		last = owned.Type
	}
	return tallies
}

// Tallied is what the tallies of a profile's entries come to. Stored once, it
// spares a save from reading each entry's, which are most of its size.
type Tallied struct{ Highest, Sums mode.Tallies }

// Tallied returns a copy of what the tallies have come to.
func (p *Profile) Tallied() Tallied {
	return Tallied{Highest: maps.Clone(p.highest), Sums: maps.Clone(p.sums)}
}

// Resume is [New] for entries whose tallies have been left out, because t has counted them.
func Resume(t Tallied, entries ...Entry) *Profile {
	p := New(entries...)
	for tally, n := range t.Highest {
		p.highest.Raise(tally, n)
	}
	for tally, n := range t.Sums {
		p.sums.Add(tally, n)
	}
	return p
}
