package descent_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

var leave = descent.Choice{Do: descent.DoLeave}

func TestAWinOffersTwoSpoilsAndAnEliteAlsoAPact(t *testing.T) {
	for kind, next := range map[descent.DoorKind]descent.Phase{descent.FightDoor: descent.AtDoors, descent.EliteDoor: descent.Bargaining} {
		s := onFloor(t, 4)
		s.fight(kind, invincible)
		expect(t, "picks", s.Picks, 2)
		s.do(feed(1000, s.Spoils[0].ID, "", ""), feed(1000, s.Spoils[1].ID, "", ""))
		s.refuses(feed(1000, s.Spoils[0].ID, "", ""), "all that you may")
		s.do(leave)
		expect(t, "ash from four beaten", s.Ash, 2)
		expect(t, "what follows", s.Phase, next)
	}
}

func TestALostFightCostsALifeAndTheLastKeepsOnlyTheXP(t *testing.T) {
	s := onFloor(t, 2)
	for lives := 2; lives > 0; lives-- {
		s.fight(descent.EliteDoor, feeble)
		expect(t, "lives", s.Lives, lives)
		expect(t, "spoils, with nobody killed", len(s.Spoils), 0)
		s.do(leave)
		expect(t, "what follows a lost elite", s.Phase, descent.AtDoors)
	}
	s.fight(descent.FightDoor, feeble)
	expect(t, "the outcome", s.Outcome, descent.Defeated)
	expect(t, "the payout for three floors", s.Result().Payout, mode.Payout{XP: 14 + 18 + 22})
}

func TestABossWeakensWithEachTryAndGivesALifeBack(t *testing.T) {
	s := onFloor(t, 6)
	whole := 100 + s.BossFoes()[0].Bonus
	s.refuses(descent.Choice{Do: descent.DoGiveUp}, "only after losing")
	s.refuses(descent.Choice{Do: descent.DoRedraw}, "no other door")
	s.fight(descent.BossDoor, feeble)
	s.fight(descent.BossDoor, feeble)
	expect(t, "the boss's strength", 100+s.BossFoes()[0].Bonus, whole*8/10)
	s.fight(descent.BossDoor, invincible)
	expect(t, "lives", s.Lives, 2)
	expect(t, "spoils: the escorts", len(s.Spoils), 2)
	s.do(leave)
	expect(t, "pacts on offer", len(s.Offer), 3)
	s.do(descent.Choice{Do: descent.DoRefuse}, descent.Choice{Do: descent.DoExtract, Demon: 1000})

	result := s.Result()
	expect(t, "the score", result.Score, 6*100+2*20)
	expect(t, "XP", result.Payout.XP, 144)
	expect(t, "Souls", result.Payout.Souls, 6*2+10)
	expect(t, "the prize", result.Payout.Demon.Kind, demon.Kind{Type: s.Set.Type("gnasher").Collection})
}

func TestTheLastBossEndsInVictory(t *testing.T) {
	s := onFloor(t, 18)
	s.fight(descent.BossDoor, invincible)
	s.refuses(descent.Choice{Do: descent.DoDescend}, "cannot be done now")
	s.do(descent.Choice{Do: descent.DoExtract})
	expect(t, "the outcome", s.Outcome, mode.Victory)
	expect(t, "the score", s.Result().Score, 18*100+3*20)
}

func TestEveryRarityCanComeHome(t *testing.T) {
	var found []demon.Rarity
	for _, at := range [][2]int{{1, 0}, {2, 0}, {3, 0}, {3, 3}, {3, 6}, {3, descent.MaxDepth}} {
		found = append(found, descent.PrizeRarity(at[0], at[1]))
	}
	expect(t, "the rarities", fmt.Sprint(found), fmt.Sprint(demon.Rarities()))
}

func TestTheMirrorQueenWearsTheFieldsMostWornMarks(t *testing.T) {
	s := onFloor(t, 18)
	s.Act.Boss = "mirror-queen"
	s.Team = []descent.Demon{fighter(1, "gnasher", 1, "blur", "scab"), fighter(2, "gnasher", 2, "pyre", "venom"), fighter(3, "gnasher", 3, "venom"), fighter(4, "gnasher", 0, "pyre")}
	expect(t, "her marks", fmt.Sprint(s.BossFoes()[0].Marks), "[{venom false} {blur false} {scab false}]")
}

func TestRedrawingCostsMoreEachTime(t *testing.T) {
	s := onFloor(t, 2)
	s.Ash = 3 + 4 + 4
	doors := s.Doors
	s.do(descent.Choice{Do: descent.DoRedraw}, descent.Choice{Do: descent.DoRedraw})
	s.refuses(descent.Choice{Do: descent.DoRedraw}, "costs 5 ash, and you have 4")
	expect(t, "the same doors", reflect.DeepEqual(doors, s.Doors), false)
}

func TestUndoTakesBackOnlyWhatRevealedNothing(t *testing.T) {
	s, undo := onFloor(t, 4), descent.Choice{Do: descent.DoUndo}
	s.fight(descent.FightDoor, invincible)
	s.refuses(undo, "nothing to undo")
	offered, recruit := s.State, s.Spoils[0].ID
	s.do(descent.Choice{Do: descent.DoRecruit, Demon: recruit}, feed(recruit, s.Spoils[1].ID, "", ""), descent.Choice{Do: descent.DoRelease, Demon: 1000}, undo, undo, undo)
	expect(t, "the state is as it was", reflect.DeepEqual(s.State, offered), true)
	s.do(descent.Choice{Do: descent.DoRecruit, Demon: recruit}, leave)
	s.refuses(undo, "nothing to undo")
}

func TestARecruitIsOfferedForTheNextFloorsFieldAndStepsUpToIt(t *testing.T) {
	s := withSpoils(t, 2, fighter(1, "babbler", 0))
	s.Team = append(s.Team, fighter(1001, "gnasher", 1), fighter(1002, "gnasher", 3))
	ways, err := s.WaysToUse(s.Spoils[0])
	must(t, err)
	s.do(ways[0])
	expect(t, "the field and the team on floor 2", [2]int{s.Fielded(), len(s.Team)}, [2]int{3, 4})
	s.do(leave)
	expect(t, "the field on floor 3", s.Fielded(), 4)
}

func TestEveryBandWearsAMarkOfTheHouseOnItsDoor(t *testing.T) {
	for n := range 200 {
		s := scene{start(t, mode.Setup{Kind: mode.Standard, Seed: dice.Hashed(fmt.Sprint(n))}), t}
		s.Team, s.Picks = []descent.Demon{fighter(1000, "gnasher", 2)}, 0
		s.do(descent.Choice{Do: descent.DoLeave})
		for _, door := range s.Doors {
			if team := s.EnemyLineup(door.Foes); team.Houses()[slices.Index(s.Set.Houses, s.Set.House(door.House))] == 0 {
				t.Fatalf("seed %d: %v wears no mark of %s", n, s.Name(door), door.House)
			}
		}
	}
}
