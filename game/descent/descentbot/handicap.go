package descentbot

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/dice"
)

// ChoiceKind is one of the kinds of choice that a run asks for.
type ChoiceKind string

// The kinds of choice.
const (
	Doors     ChoiceKind = "doors"
	Spoils    ChoiceKind = "spoils"
	Formation ChoiceKind = "formation"
	Pacts     ChoiceKind = "pacts"
)

// randomise has one kind of choice made for the player at random. For a formation, that means automatic placement.
func (p *player) randomise(kind ChoiceKind, whims *dice.Stream) {
	switch kind {
	case Doors:
		p.door = func(s *descent.State) descent.Choice { return dice.OneOf(whims, options(s, descent.DoDoor)) }
	case Pacts:
		p.pact = func(s *descent.State) descent.Choice { return dice.OneOf(whims, options(s, descent.DoSeal)) }
	case Formation:
		p.formation = (*descent.State).Arranged
	case Spoils:
		own := p.offer
		p.offer = func(s *descent.State) (descent.Choice, bool) {
			if s.Phase != descent.Looting || s.Picks == 0 {
				return own(s)
			}
			open := slices.DeleteFunc(slices.Concat(options(s, descent.DoRecruit), options(s, descent.DoFeed)), func(c descent.Choice) bool {
				_, teammate := s.Member(c.From)
				return teammate
			})
			if len(open) == 0 {
				return descent.Choice{}, false
			}
			return dice.OneOf(whims, open), true
		}
	}
}

// Trick is a cheap plan that a player might hope breaks the game.
type Trick string

// The tricks.
const (
	OneType   Trick = "one-type"   // wants only demons of one type
	OneLane   Trick = "one-lane"   // packs its demons into as few lanes as it can
	Rooms     Trick = "rooms"      // always takes the room
	Elites    Trick = "elites"     // always takes the elite
	Losing    Trick = "losing"     // loses to each boss on purpose while it has all its lives, to weaken it
	OneFeeder Trick = "one-feeder" // feeds every spoil to the demon that has eaten most, until that is full
)

// play changes the player to rely on a trick. [OneType] is a taste, and is not set here.
func (p *player) play(trick Trick) {
	own := *p
	switch trick {
	case OneLane:
		p.formation = func(s *descent.State) []descent.Demon { return packed(own.formation(s)) }
	case Rooms:
		p.door = always(descent.RoomDoor, own.door)
	case Elites:
		p.door = always(descent.EliteDoor, own.door)
	case Losing:
		p.formation = func(s *descent.State) []descent.Demon {
			if s.BossFloor() && s.Lives == descent.MaxLives {
				return hopeless(s, own.formation(s))
			}
			return own.formation(s)
		}
	case OneFeeder:
		p.offer = func(s *descent.State) (descent.Choice, bool) {
			hungry := slices.DeleteFunc(slices.Clone(s.Team), func(d descent.Demon) bool { return d.Rank == descent.MaxRank })
			if s.Phase != descent.Looting || s.Picks == 0 || len(hungry) == 0 || len(s.Team) < s.FieldSize() {
				return own.offer(s)
			}
			eater, _ := best(hungry, func(d descent.Demon) int { return d.HalfMeals })
			food, _ := best(s.Spoils, func(d descent.Demon) int { return 4*s.HalfMealsIn(d, eater) + len(d.Marks) })
			ways := slices.DeleteFunc(s.Feedings(food, eater), func(c descent.Choice) bool { return c.Drop != "" })
			return ways[len(ways)-1], true
		}
	}
}

func always(kind descent.DoorKind, otherwise func(*descent.State) descent.Choice) func(*descent.State) descent.Choice {
	return func(s *descent.State) descent.Choice {
		if i := slices.IndexFunc(s.Doors, func(d descent.Door) bool { return d.Kind == kind }); i >= 0 {
			return door(i + 1)
		}
		return otherwise(s)
	}
}

// packed fills the middle lane, then the top one, keeping the demons' order from the front.
func packed(team []descent.Demon) []descent.Demon {
	fielded := descent.InCellOrder(team)
	lanes := []int{1, 0, 2}[:(len(fielded)+2)/3]
	for i := range fielded {
		fielded[i].Place = descent.PlaceOf(combat.CellAt(lanes[i%len(lanes)], i/len(lanes)))
	}
	return append(fielded, slices.DeleteFunc(slices.Clone(team), descent.Demon.Fielded)...)
}

// hopeless benches as many demons as the bench takes, the foremost first.
func hopeless(s *descent.State, team []descent.Demon) []descent.Demon {
	fielded, benched := descent.InCellOrder(team), slices.DeleteFunc(slices.Clone(team), descent.Demon.Fielded)
	for i := range min(s.BenchSize()-len(benched), len(fielded)-1) {
		fielded[i].Place = descent.Bench
	}
	return append(fielded, benched...)
}
