package descent_test

import (
	"slices"
	"testing"

	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
)

// TestPactsBetweenBattles has what each pact does outside a battle, as numbers without the pact and with it.
// The package combat has the scenarios of the rest.
func TestPactsBetweenBattles(t *testing.T) {
	type measure func(scene) int
	var (
		strength = func(s scene) int { return 100 + s.BossFoes()[0].Bonus }
		bench    = func(s scene) int { return s.BenchSize() }
		meals    = func(s scene) int { return s.HalfMealsFor(descent.MaxRank) / 2 }
		redraw   = func(s scene) int { return s.RedrawPrice() }
		spoils   = func(kind descent.DoorKind) measure { return func(s scene) int { return s.SpoilsAt(kind) } }
		house    = func(index int) measure {
			return func(s scene) int {
				s.Team = []descent.Demon{fighter(1, "gnasher", 1, "pyre", "kindling"), fighter(2, "gnasher", 2, "venom")}
				return s.Houses()[index]
			}
		}
		elite = func(s scene) int {
			s.Act.Elites, s.Ash = []int{s.Floor}, 99
			s.do(descent.Choice{Do: descent.DoRedraw})
			return 100 + s.Doors[slices.IndexFunc(s.Doors, func(d descent.Door) bool { return d.Kind == descent.EliteDoor })].Foes[0].Bonus
		}
	)
	tested := map[content.ID]bool{}
	for _, c := range []struct {
		pact          content.ID
		what          string
		measure       measure
		without, with int
	}{
		{"gluttony", "spoils", spoils(descent.FightDoor), 2, 3},
		{"gluttony", "ash", func(s scene) int {
			s.Phase, s.Spoils = descent.Looting, s.Team
			return s.AshOnLeaving()
		}, 1, 0},
		{"gluttony", "the boss's strength", strength, 120, 135},
		{"cannibals-creed", "half meals in another type", func(s scene) int { return s.HalfMealsIn(fighter(1, "babbler", 0), s.Team[0]) }, 1, 2},
		{"cannibals-creed", "the bench", bench, 3, 0},
		{"cannibals-creed", "the boss's strength", strength, 120, 128},
		{"zealotry", "the leading house", house(0), 2, 5},
		{"zealotry", "another house", house(1), 1, 0},
		{"deep-brand", "marks at rank I", func(s scene) int { return s.MarkSlots(1) }, 1, 2},
		{"deep-brand", "meals for rank III", meals, 5, 7},
		{"deep-brand", "a redraw", redraw, 3, 4},
		{"gilder", "the boss's gilded marks", func(s scene) (gilded int) {
			for _, foe := range s.BossFoes() {
				gilded += len(slices.DeleteFunc(slices.Clone(foe.Marks), func(m descent.Mark) bool { return !m.Gilded }))
			}
			return gilded
		}, 0, 1},
		{"gilder", "a redraw", redraw, 3, 5},
		{"changeling", "a recruit's rank", func(s scene) int { return s.AsRecruit(fighter(1, "babbler", 0), "").Rank }, 1, 2},
		{"changeling", "half meals in a recruit", func(s scene) int { return s.HalfMealsIn(s.AsRecruit(fighter(1, "babbler", 0), ""), s.Team[0]) }, 1, 1},
		{"changeling", "the bench", bench, 3, 1},
		{"changeling", "meals for rank III", meals, 5, 6},
		{"usurer", "a redraw", redraw, 3, 6},
		{"usurer", "the boss's strength", strength, 120, 132},
		{"headhunter", "an elite's spoils", spoils(descent.EliteDoor), 2, 4},
		{"headhunter", "other spoils", spoils(descent.FightDoor), 2, 2},
		{"headhunter", "an elite's strength", elite, 110, 124},
		{"scorched-earth", "when the floor burns", func(s scene) int {
			team := s.Lineup()
			return combat.Record(s.Set, &team, &team, nil).FloorAt
		}, 300, 70},
	} {
		tested[c.pact] = true
		expect(t, c.what+" without "+string(c.pact), c.measure(onFloor(t, 7)), c.without)
		expect(t, c.what+" with "+string(c.pact), c.measure(onFloor(t, 7, c.pact)), c.with)
	}
	for _, pact := range onFloor(t, 1).Set.Pacts {
		if len(pact.Gift.Team)+len(pact.Gift.Each)+len(pact.Price.Team) == 0 && !tested[pact.ID] {
			t.Errorf("%s has no test", pact.ID)
		}
	}
}
