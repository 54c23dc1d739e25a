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

// fairEnemies returns enemies that it has beaten itself, playing from the draft, so no seed is without a way through.
//
// It plays the draft's strongest demon with each of the others up to blindFloor, and then
// with the second strongest alone, under each pact on offer. It opens no dice of a
// later floor, because a ranked daily hands those out only as they are reached.
func (e edition) fairEnemies(seed dice.Seed, floor int) []Fighter {
	ranked, noPacts := byPower(e.draft(seed)), []*battle.Engine{battle.NewEngine(nil)}
	var trials []*trial
	for _, partner := range ranked[1:] {
		trials = append(trials, &trial{roster: []demon.Demon{ranked[0], partner}, engines: noPacts})
	}
	for earlier := 1; earlier < floor; earlier++ {
		beaten := drawBeatable(seed, earlier, trials)
		if earlier == blindFloor {
			trials = trials[:1]
		}
		for _, t := range trials {
			t.recruit(beaten)
			if earlier == PactInterval {
				holder := pactHolder{team: Units(Arranged(t.team)), crowded: true}
				t.sealEach(e.drawOffer(offerDice(seed, earlier, 0), nil, holder))
			}
		}
	}
	return drawBeatable(seed, floor, trials)
}

// drawBeatable draws a floor's enemies until every trial beats them.
func drawBeatable(seed dice.Seed, floor int, trials []*trial) []Fighter {
	d, terror := enemyDice(seed, floor), TerrorAt(floor, (floor-1)/PactInterval)
	for draws := 0; ; draws++ {
		foes := eased(drawEnemies(d, floor), draws/drawsPerEasing)
		enemies := Units(terror.Raise(foes))
		if !slices.ContainsFunc(trials, func(t *trial) bool { return !t.beats(enemies, teamLimit(floor)) }) {
			return foes
		}
	}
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
	roster  []demon.Demon    // the strongest first
	team    []demon.Demon    // that last won
	engines []*battle.Engine // one for each pact that the player may hold
}

func (t *trial) recruit(beaten []Fighter) {
	roster := slices.Clone(t.team)
	for _, f := range beaten {
		roster = append(roster, f.Demon)
	}
	t.roster = byPower(roster)
}

func (t *trial) sealEach(offer []pact.ID) {
	t.engines = nil
	for _, id := range offer {
		t.engines = append(t.engines, battle.NewEngine([]pact.ID{id}))
	}
}

func (t *trial) beats(enemies []battle.Unit, size int) bool {
	return !slices.ContainsFunc(t.engines, func(engine *battle.Engine) bool { return !t.findWin(engine, enemies, size) })
}

// findWin tries the strongest team, and then each that differs from it by one demon, placed automatically.
func (t *trial) findWin(engine *battle.Engine, enemies []battle.Unit, size int) bool {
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
	return slices.SortedStableFunc(slices.Values(demons), func(a, b demon.Demon) int { return cmp.Compare(b.Power(), a.Power()) })
}
