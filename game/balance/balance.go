// Package balance has bots play many Dungeon runs, without a save, and counts what happens.
package balance

import (
	"slices"

	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

// Rate is a number of hits out of a number of chances.
type Rate struct{ Hits, Chances int }

func (r *Rate) count(hit bool) {
	r.Chances++
	if hit {
		r.Hits++
	}
}

// Usage is how a type or a pact fared.
type Usage struct {
	// Picked is the battles in which a type was fielded, of those in which the
	// roster had one; or the times that a pact was sealed, of those offered.
	Picked Rate
	// Won is the battles won, of those fought with it.
	Won Rate
}

// Study is the counts of the runs played so far. Make one with [NewStudy].
type Study struct {
	Types map[demon.Type]*Usage
	Pacts map[pact.ID]*Usage
	// Threats is the battles won, by the threat that was shown before them.
	Threats [dungeon.ThreatDeadly + 1]Rate
	// Early is the runs that ended, one way or another, without clearing floor 3.
	Early    Rate
	Defeated Rate

	depths []int
}

// NewStudy returns a study of no runs.
func NewStudy() *Study {
	s := &Study{Types: map[demon.Type]*Usage{}, Pacts: map[pact.ID]*Usage{}}
	for _, t := range demon.Types() {
		s.Types[t] = new(Usage)
	}
	for _, id := range pact.All() {
		s.Pacts[id] = new(Usage)
	}
	return s
}

// Play counts one more standard run, and returns it as it ended.
func (s *Study) Play(maker bot.Maker, seed dice.Seed, loadout mode.Loadout) (*dungeon.Run, error) {
	run := dungeon.New(mode.Standard, seed)
	err := bot.Finish(maker.New(seed), run, loadout, func(choice mode.Choice) {
		switch c := choice.(dungeon.Choice); c.Do {
		case dungeon.DoFight:
			s.countFight(run)
		case dungeon.DoSeal:
			for _, id := range run.Offer {
				s.Pacts[id].Picked.count(id == c.Pact)
			}
		}
	})
	s.depths = append(s.depths, run.Cleared())
	s.Early.count(run.Cleared() < 3)
	s.Defeated.count(run.Outcome == dungeon.Defeated)
	return run, err
}

func (s *Study) countFight(run *dungeon.Run) {
	won := run.Matchup().Log().Result.Won
	s.Threats[run.Threat()].count(won)
	for _, t := range demon.Types() {
		fielded := slices.ContainsFunc(run.Roster, func(m dungeon.Member) bool { return m.Type == t && m.Placed() })
		if slices.ContainsFunc(run.Roster, func(m dungeon.Member) bool { return m.Type == t }) {
			s.Types[t].Picked.count(fielded)
		}
		if fielded {
			s.Types[t].Won.count(won)
		}
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(run.Pacts))) {
		s.Pacts[id].Won.count(won)
	}
}

// Depth returns a percentile, from 1 to 100, of the floors cleared, by nearest
// rank. The study must have a run.
func (s *Study) Depth(percentile int) int {
	slices.Sort(s.depths)
	return s.depths[(len(s.depths)*percentile+99)/100-1]
}

// TwoMythics returns a collection of two freshly rolled mythics, of types drawn evenly.
func TwoMythics(seed dice.Seed) mode.Loadout {
	d := dice.New(seed, "balance mythics")
	types := demon.Types()
	dice.Shuffle(d, types)
	var loadout mode.Loadout
	for _, t := range types[:dungeon.StartingTeam] {
		id := mode.RecordID(t.String())
		rolled := demon.Kind{Type: t, Rarity: demon.Mythic}.Roll(d)
		loadout.Demons = append(loadout.Demons, mode.Owned{Demon: rolled, Record: id, Origin: id})
	}
	return loadout
}
