package dungeon

import (
	"cmp"
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/pact"
)

const (
	// FairFloors is how many floors, from the first, are dealt so that they can be won.
	FairFloors = 4
	// blindFloor is the floor that the drafted pair must face, though the draft does not show it.
	blindFloor = 2
	// drawsPerEasing is how many draws of a floor must all be too strong before the next are eased.
	drawsPerEasing = 100
)

// draft returns a seed's draft. A fair edition draws until it has every starting type.
func (e edition) draft(seed dice.Seed) []demon.Demon {
	d := dice.New(seed, "dungeon draft")
	for {
		draft := make([]demon.Demon, draftSize)
		var seen [starterTypes]bool
		for i := range draft {
			draft[i] = draftPool.spawn(d, plainWeights)
			seen[draft[i].Type-demon.Gnasher] = true
		}
		if !e.fairOpening || !slices.Contains(seen[:], false) {
			return draft
		}
	}
}

// opening is how far [edition.fairEnemies] has played a seed. The zero value has played nothing.
type opening struct {
	seed   dice.Seed
	floor  int           // the last one dealt
	beaten []demon.Demon // its enemies
	trials []trial
}

// fairEnemies returns enemies that it has beaten itself, playing from the draft, so no seed is without a way through.
//
// It plays the draft's strongest demon with each of the others up to blindFloor, and then
// with the second strongest alone, under each pact on offer. It opens no dice of a
// later floor, because a ranked daily hands those out only as they are reached.
func (e edition) fairEnemies(seed dice.Seed, floor int, o *opening) (foes []Fighter) {
	if o.seed != seed || o.floor == 0 || o.floor >= floor {
		*o = opening{seed: seed}
		ranked := byPower(e.draft(seed))
		for _, partner := range ranked[1:] {
			o.trials = append(o.trials, newTrial(ranked[0], partner))
		}
	}
	for o.floor < floor {
		if o.floor > 0 {
			e.leaveFloor(o)
		}
		o.floor++
		foes, o.beaten = drawBeatable(seed, o.floor, o.trials), nil
		for _, f := range foes {
			o.beaten = append(o.beaten, f.Demon)
		}
	}
	return foes
}

// leaveFloor has the trials that go on take what the last floor offers.
func (e edition) leaveFloor(o *opening) {
	if o.floor == blindFloor {
		o.trials = o.trials[:1]
	}
	o.trials = slices.Clone(o.trials) // a copy of the run may share them
	for i := range o.trials {
		t := &o.trials[i]
		t.roster = byPower(slices.Concat(t.team, o.beaten))
		if o.floor == PactInterval {
			holder := pactHolder{team: Units(Arranged(t.team)), crowded: true}
			t.holdings = slices.Collect(slices.Chunk(e.drawOffer(offerDice(o.seed, o.floor, 0), nil, holder), 1))
		}
	}
}

// drawBeatable draws a floor's enemies until every trial beats them.
func drawBeatable(seed dice.Seed, floor int, trials []trial) []Fighter {
	d, terror := enemyDice(seed, floor), TerrorAt(floor, (floor-1)/PactInterval)
	for draws := 0; ; draws++ {
		foes := eased(drawEnemies(d, floor), draws/drawsPerEasing)
		enemies := Units(terror.Raise(foes))
		if allBeat(trials, enemies, teamLimit(floor)) {
			return foes
		}
	}
}

// allBeat asks the weakest first, since most draws that fail, fail there.
func allBeat(trials []trial, enemies []battle.Unit, size int) bool {
	for i := range slices.Backward(trials) {
		for _, pacts := range trials[i].holdings {
			if !trials[i].findWin(pacts, enemies, size) {
				return false
			}
		}
	}
	return true
}

// eased makes each enemy the weakest of its type at the first easing, and leaves
// one out at each after that, so that drawing ends even for the feeblest team.
func eased(foes []Fighter, easings int) []Fighter {
	if easings == 0 {
		return foes
	}
	for i, f := range foes {
		foes[i].Rarity, foes[i].Stats = demon.Common, f.Type.Species().Low
	}
	return foes[:max(1, len(foes)+1-easings)]
}

// trial is one way to play an opening.
type trial struct {
	roster   []demon.Demon // the strongest first
	team     []demon.Demon // that last won
	holdings [][]pact.ID   // each set of pacts that the player may hold
}

func newTrial(roster ...demon.Demon) trial { return trial{roster: roster, holdings: [][]pact.ID{nil}} }

// findWin tries the strongest team, and then each that differs from it by one demon, placed automatically.
func (t *trial) findWin(pacts []pact.ID, enemies []battle.Unit, size int) bool {
	engine := battle.NewEngine(pacts)
	defer engine.Release()
	wins := func(team []demon.Demon) bool {
		// Only Babblers roll, and they live deeper.
		won := engine.Fight(Units(inSlotOrder(Arranged(team))), enemies, nil).Won
		if won {
			t.team = team
		}
		return won
	}
	strongest, bench := t.roster[:size], t.roster[size:]
	if wins(strongest) {
		return true
	}
	for out := range slices.Backward(strongest) {
		for _, substitute := range bench {
			team := slices.Clone(strongest)
			if team[out] = substitute; wins(team) {
				return true
			}
		}
	}
	return false
}

// byPower returns the demons from the strongest, and equals in their order.
func byPower(demons []demon.Demon) []demon.Demon {
	ranked := slices.Clone(demons)
	slices.SortStableFunc(ranked, func(a, b demon.Demon) int { return cmp.Compare(b.Power(), a.Power()) })
	return ranked
}
