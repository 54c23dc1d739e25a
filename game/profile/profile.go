// Package profile derives a player's progress from a set of records. The order
// in which they are added, and how often, makes no difference.
package profile

import (
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Profile is a player's progress. It is not safe for concurrent use.
type Profile struct {
	seen  map[mode.RecordID]struct{}
	seeds map[seedKey]*seedResult
	open  map[mode.ID]Entry

	xp, souls     int64
	runs          int
	floor         int
	beaten        demon.RaritySet
	depths        map[mode.ID]int // see [Profile.OpenDepth]
	highest, sums mode.Tallies

	collection collection
}

type seedKey struct {
	mode mode.ID
	seed dice.Seed
}

// seedResult is what one seed has paid and cost. A seed can end more than
// once: a daily played again, or an open run in a copied save.
type seedResult struct {
	best  Entry
	spent int64
}

// New returns the profile of a set of entries.
func New(entries ...Entry) *Profile {
	p := &Profile{
		seen:       make(map[mode.RecordID]struct{}, len(entries)),
		seeds:      make(map[seedKey]*seedResult, len(entries)),
		open:       map[mode.ID]Entry{},
		depths:     map[mode.ID]int{},
		highest:    mode.Tallies{},
		sums:       mode.Tallies{},
		collection: collection{},
	}
	for _, e := range entries {
		p.Add(e)
	}
	return p
}

// Add counts a record.
func (p *Profile) Add(e Entry) {
	if p.Has(e.ID) {
		return
	}
	p.seen[e.ID] = struct{}{}
	if e.IsRun() {
		p.runs++
	}
	if e.Run.Kind == mode.Practice {
		return
	}

	p.floor, p.beaten = max(p.floor, e.MainScore), p.beaten|e.Beaten
	if e.Outcome == mode.Victory {
		p.depths[e.Run.Mode] = max(p.depths[e.Run.Mode], e.Run.Depth+1)
	}
	for tally, n := range e.Tallies {
		p.highest.Raise(tally, n)
		p.sums.Add(tally, n)
	}
	if e.IsRun() {
		p.addRun(e)
	} else {
		p.souls -= e.Spent
		p.collection.add(e)
	}
}

// addRun pays a seed once, at its best result, and charges it once, at its dearest.
func (p *Profile) addRun(e Entry) {
	key := seedKey{e.Run.Mode, e.Run.Seed}
	result := p.seeds[key]
	if result == nil {
		result = &seedResult{}
		p.seeds[key] = result
	}
	p.souls -= max(0, e.Spent-result.spent)
	result.spent = max(result.spent, e.Spent)

	if e.outpays(result.best) {
		p.xp += e.Payout.XP - result.best.Payout.XP
		p.souls += e.Payout.Souls - result.best.Payout.Souls
		p.collection.remove(result.best)
		p.collection.add(e)
		e.Tallies = nil // already counted, and the bulk of an entry
		result.best = e
	}
}

// SetOpen counts a mode's open run: its spending and its floors, which stand however it ends.
func (p *Profile) SetOpen(e Entry) {
	if e.Over() || e.Run.Kind == mode.Practice {
		delete(p.open, e.Run.Mode)
	} else {
		p.open[e.Run.Mode] = e
	}
}

// Has reports whether a record has been counted.
func (p *Profile) Has(id mode.RecordID) bool {
	_, seen := p.seen[id]
	return seen
}

// XP returns all the XP earned.
func (p *Profile) XP() int64 { return p.xp }

// Level returns the level that the XP has reached.
func (p *Profile) Level() int { return LevelAt(p.xp) }

// Runs returns the number of finished runs, practice included.
func (p *Profile) Runs() int { return p.runs }

// Souls returns earnings less spending. It is below zero when two machines spent the same Souls.
func (p *Profile) Souls() int64 {
	souls := p.souls
	for _, e := range p.open {
		var charged int64
		if twin := p.seeds[seedKey{e.Run.Mode, e.Run.Seed}]; twin != nil {
			charged = twin.spent
		}
		souls -= max(0, e.Spent-charged)
	}
	return souls
}

// BestFloor returns the best [mode.Result].MainScore.
func (p *Profile) BestFloor() int {
	floor := p.floor
	for _, e := range p.open {
		floor = max(floor, e.MainScore)
	}
	return floor
}

// Beaten returns the rarities defeated. An open run's count once
// it ends, so that every purchase rests on records alone.
func (p *Profile) Beaten() demon.RaritySet { return p.beaten }

// OpenDepth returns the depth after a mode's deepest victory, or 0. Once the
// last depth is won, that is one more than the mode has.
func (p *Profile) OpenDepth(id mode.ID) int { return p.depths[id] }

// Meets reports whether the profile has reached a requirement.
func (p *Profile) Meets(r Requirement) bool {
	return p.Level() >= r.Level && p.beaten&r.Beaten == r.Beaten && p.OpenDepth(r.Mode) >= r.Depth
}

// Paid returns the result for which a seed has been paid.
func (p *Profile) Paid(id mode.ID, seed dice.Seed) (Entry, bool) {
	if result := p.seeds[seedKey{id, seed}]; result != nil {
		return result.best, true
	}
	return Entry{}, false
}

// Loadout returns what the camp can lend to a run.
func (p *Profile) Loadout() mode.Loadout {
	return mode.Loadout{Demons: p.Demons(), Souls: p.Souls()}
}
