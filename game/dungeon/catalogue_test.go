package dungeon

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/internal/golden"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

// TestGoldenCatalogue pins each version's tables and formulas, far beyond what the golden runs meet.
func TestGoldenCatalogue(t *testing.T) {
	seeds := make([]dice.Seed, 40)
	for i := range seeds {
		seeds[i] = dice.Hashed(fmt.Sprint(i))
	}
	overSeeds := func(of func(dice.Seed) any) string {
		var all []any
		for _, seed := range seeds {
			all = append(all, of(seed))
		}
		return golden.Digest(t, all)
	}
	battles := func(pacts ...pact.ID) string {
		return overSeeds(func(seed dice.Seed) any {
			return Fight{Seed: seed, Pacts: pacts, Team: Enemies(seed, 20), Enemies: Enemies(seed, 21)}.Log()
		})
	}

	for _, e := range editions {
		var out golden.Transcript
		for _, kind := range demon.Types()[:spawnedTypes] {
			out.Row(kind.Species())
		}
		for _, rarity := range demon.Rarities() {
			out.Row(rarity.Tier())
		}
		offered := slices.DeleteFunc(pact.All(), func(id pact.ID) bool { return !id.Pact().Versions.Holds(e.version) })
		for _, id := range offered {
			out.Row(id.Pact())
			out.Line("  battles with two copies %s", battles(id, id))
		}
		out.Line("battles with no pact %s, and with all %s", battles(), battles(offered...))
		out.Line("drafts %s", overSeeds(func(seed dice.Seed) any { return e.newRun(mode.Standard, seed).Roster }))
		out.Line("offers %s", overSeeds(func(seed dice.Seed) any {
			r := e.newRun(mode.Practice, seed)
			for range 20 {
				r.recast()
			}
			return r.events
		}))
		for floor := 1; floor <= 80; floor++ {
			r := e.newRun(mode.Standard, "")
			r.Floor = floor
			_, most := r.TeamSize()
			plain, last := weightsOf(floor, false), weightsOf(floor, true)
			out.Line("floor %d: %d XP, team %d, may call %t, Terror %v, weights %s, enemies %s",
				floor, FloorXP(floor), most, r.checkMayCall() == nil, TerrorAt(floor, (floor-1)/PactInterval),
				golden.Digest(t, plain.types, plain.rarities, last.types, last.rarities),
				overSeeds(func(seed dice.Seed) any { return e.enemies(seed, floor) }))
		}
		if e.version > 1 {
			r := e.newRun(mode.Standard, "")
			for r.StakedXP = 101; r.Recasts < 5; r.recast() {
				out.Line("after %d recasts the next costs %d Souls", r.Recasts, r.RecastCost())
			}
			out.Line("a defeat pays %d of %d XP", r.DefeatPay().XP, r.StakedXP)
			out.Line("offers to a team %s", overSeeds(func(seed dice.Seed) any {
				return e.drawOffer(offerDice(seed, 9, 0), nil, pactHolder{team: Units(e.enemies(seed, 9))})
			}))
		}
		out.CheckCatalogue(t, e.version)
	}
}
