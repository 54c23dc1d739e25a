package descent_test

import (
	"fmt"
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/internal/golden"
	"emberdeep/game/mode"
)

// TestGoldenCatalogue pins version 1's files and formulas, far beyond what the golden runs meet.
func TestGoldenCatalogue(t *testing.T) {
	var out golden.Transcript
	out.Line("content %s", files.V1().Hash())
	for floor := 1; floor <= content.FloorCount; floor++ {
		var floors, battles []any
		for depth := range descent.MaxDepth + 1 {
			run := start(t, mode.Setup{Kind: mode.Standard, Depth: depth, Seed: dice.Hashed(fmt.Sprint(floor, depth))})
			run.Team = run.Spoils[:3]
			run.Team = run.Arranged()
			run.Floor, run.Phase = floor-1, descent.AtStairs
			scene{run, t}.do(descent.Choice{Do: descent.DoDescend})
			run.Cleared = floor
			floors = append(floors, run.State, run.Stake(), run.Score())
			for _, door := range run.Doors {
				if door.Kind != descent.RoomDoor {
					team, foes := run.EnemyLineup(run.BossFoes()), run.EnemyLineup(run.FoesAt(door))
					team.Terms = run.Lineup().Terms
					battles = append(battles, new(combat.Engine).Fight(run.Set, &team, &foes, run.BattleDice(&run.State)))
				}
			}
		}
		out.Line("floor %d at each depth: doors and stake %s, battles %s", floor, golden.Digest(t, floors), golden.Digest(t, battles))
	}
	for _, rarity := range demon.Rarities() {
		var bonuses []int
		for _, kind := range demon.Types() {
			bonuses = append(bonuses, descent.StarterBonus(demon.Kind{Type: kind, Rarity: rarity}.Roll(dice.New("TEST", "starter", int64(kind)))))
		}
		out.Line("starters' bonuses at rarity %d: %v", int(rarity), bonuses)
	}
	out.CheckCatalogue(t, 1)
}
