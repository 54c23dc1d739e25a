package descent_test

import (
	"fmt"
	"testing"

	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
)

func inRoom(t *testing.T, room content.ID, wares ...descent.Ware) scene {
	t.Helper()
	s := onFloor(t, 4)
	s.Doors = []descent.Door{{Kind: descent.RoomDoor, Room: room, Wares: wares}, {Kind: descent.FightDoor}}
	s.do(descent.Choice{Do: descent.DoDoor, Door: 1})
	return s
}

// take gives a ware to the first demon of the team.
func take(ware int) descent.Choice {
	return descent.Choice{Do: descent.DoTake, Ware: ware, Demon: 1000}
}

func TestARoomsFirstWareIsFreeAndCommitsToItsDoor(t *testing.T) {
	meal := descent.Ware{Gives: content.GiveMeals, Amount: 1}
	s := inRoom(t, "trough", meal, meal, meal)
	s.Ash = 5
	s.do(take(1), take(2))
	expect(t, "ash", s.Ash, 2)
	expect(t, "rank", s.Team[0].Rank, 2)
	s.refuses(take(1), "has been taken")
	s.refuses(take(3), "costs 3 ash")
	s.refuses(descent.Choice{Do: descent.DoDoor, Door: 2}, "it is this floor's door")
}

func TestTheAltarTradesOnceAndNeverTheLastLife(t *testing.T) {
	power := descent.Ware{Gives: content.GiveStrength, Amount: 50, Costs: content.CostLife}
	life := descent.Ware{Gives: content.GiveLife, Costs: content.CostStrength}
	buyLife := descent.Choice{Do: descent.DoTake, Ware: 2, From: 1000}
	s := inRoom(t, "altar", power, life)
	s.refuses(buyLife, "all your lives")
	s.do(take(1))
	expect(t, "lives and bonus", [2]int{s.Lives, s.Team[0].Bonus}, [2]int{2, 50})
	s.refuses(buyLife, "all that you may")

	s = inRoom(t, "altar", power, life)
	s.Lives = 1
	s.refuses(take(1), "your last life")
	s.do(buyLife)
	expect(t, "lives and bonus", [2]int{s.Lives, s.Team[0].Bonus}, [2]int{2, -15})
}

func TestTheForgeSwapsMarks(t *testing.T) {
	s := inRoom(t, "forge", descent.Ware{Gives: content.GiveShift, Costs: content.CostNothing})
	s.Team = []descent.Demon{fighter(1, "gnasher", 1, "venom"), fighter(2, "babbler", 4, "pyre")}
	s.do(descent.Choice{Do: descent.DoTake, Ware: 1, Demon: 1, From: 2, Mark: "pyre", Drop: "venom"})
	expect(t, "the marks", fmt.Sprint(s.Team[0].Marks, s.Team[1].Marks), "[{pyre false}] [{venom false}]")
}
