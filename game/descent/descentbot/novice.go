package descentbot

import (
	"slices"

	"emberdeep/game/descent"
)

// novice takes the weakest fight and the biggest numbers, and leaves placement to the game.
func novice() *player {
	return &player{
		door:      weakestFight,
		offer:     biggestNumbers,
		form:      func(_ *descent.State, forms []descent.Choice) descent.Choice { return forms[0] },
		formation: (*descent.State).Arranged,
		pact:      func(s *descent.State) descent.Choice { return options(s, descent.DoSeal)[0] },
	}
}

// numbers is how big a demon's card looks.
func numbers(s *descent.State, d descent.Demon) int {
	stats := s.Fighter(d).Stats
	return stats.Health + stats.Attack*stats.Speed
}

func weakestFight(s *descent.State) descent.Choice {
	fights := slices.DeleteFunc(options(s, descent.DoDoor), func(c descent.Choice) bool { return s.Doors[c.Door-1].Kind == descent.RoomDoor })
	choice, _ := best(fights, func(c descent.Choice) (score int) {
		for _, foe := range s.Doors[c.Door-1].Foes {
			score -= numbers(s, foe)
		}
		return score
	})
	return choice
}

// biggestNumbers fills the field, and then feeds: to the same type if it can, and with any mark that fits.
func biggestNumbers(s *descent.State) (descent.Choice, bool) {
	if s.Picks == 0 {
		return descent.Choice{}, false
	}
	if len(s.Team) < s.FieldSize() || s.Phase == descent.Drafting {
		biggest, _ := best(s.Spoils, func(d descent.Demon) int { return numbers(s, d) })
		return descent.Choice{Do: descent.DoRecruit, Demon: biggest.ID}, true
	}
	const sameType, aMark = 1 << 20, 1 << 16
	choice, score := descent.Choice{}, 0
	for _, food := range s.Spoils {
		for _, eater := range s.Team {
			for _, c := range s.Feedings(food, eater) {
				worth := numbers(s, eater)
				if food.Type == eater.Type && eater.Rank < descent.MaxRank {
					worth += sameType
				}
				if c.Mark != "" {
					worth += aMark
				}
				if c.Drop == "" && worth > score {
					choice, score = c, worth
				}
			}
		}
	}
	return choice, score > 0
}
