package hindsight

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/rehearsal"
	"emberdeep/game/mode"
)

// beamWidth is how many ways of taking the spoils are carried from one taking to the next.
const beamWidth = 5

// attempt is one way of taking spoils, and how the lost fight goes after it.
type attempt struct {
	takings []descent.Choice
	looted  *descent.State // on the floor of the spoils
	fight   *descent.State // on the floor that was lost
	margin  rehearsal.Margin
}

// spoils returns other takings from what was offered that win the lost fight, or nil.
func (s *search) spoils(offered, lost *descent.State) *Way {
	beam := []attempt{{looted: offered}}
	for range offered.Picks {
		var next []attempt
		for _, so := range beam {
			for _, taking := range takings(so.looted) {
				next = s.extend(next, so, taking, lost)
			}
		}
		if len(next) == 0 {
			break
		}
		slices.SortStableFunc(next, func(a, b attempt) int { return int(b.margin - a.margin) })
		beam = next[:min(len(next), beamWidth)]
	}
	for _, tried := range beam {
		if tried.fight == nil {
			continue
		}
		if way := s.formation(tried.fight, spoilFormations); way != nil {
			way.Takings = tried.takings
			return way
		}
	}
	return nil
}

// takings lists the ways to take one spoil.
func takings(state *descent.State) []descent.Choice {
	feedings := slices.DeleteFunc(state.Options(descent.DoFeed, mode.Loadout{}), func(c descent.Choice) bool {
		_, teammate := state.Member(c.From)
		return teammate
	})
	return append(state.Options(descent.DoRecruit, mode.Loadout{}), feedings...)
}

// extend appends the attempt with one more choice, once for each form if that brings a demon to rank III.
func (s *search) extend(all []attempt, so attempt, choice descent.Choice, lost *descent.State) []attempt {
	looted, _ := so.looted.Try(choice, mode.Loadout{})
	next := attempt{takings: append(slices.Clip(so.takings), choice), looted: looted}
	if forms := looted.Options(descent.DoForm, mode.Loadout{}); len(forms) > 0 {
		for _, form := range forms {
			all = s.extend(all, next, form, lost)
		}
		return all
	}
	next.fight = inPlaceOf(lost, looted.Team)
	next.margin = s.margin(next.fight)
	return append(all, next)
}

// inPlaceOf returns the lost fight with another team. Its demons stand where they did, and new ones
// take the cells of those that are missing.
func inPlaceOf(lost *descent.State, team []descent.Demon) *descent.State {
	fight := *lost
	fight.Team = slices.Clone(team)
	for i, d := range fight.Team {
		stood, _ := lost.Member(d.ID)
		fight.Team[i].Place = stood.Place
	}
	for _, stood := range descent.InCellOrder(lost.Team) {
		waiting := slices.IndexFunc(fight.Team, func(d descent.Demon) bool { return !d.Fielded() })
		if _, filled := fight.At(stood.Place); !filled && waiting >= 0 {
			fight.Team[waiting].Place = stood.Place
		}
	}
	if fielded := fight.Fielded(); fielded < min(len(team), fight.FieldSize()) {
		fight.Team = fight.Arranged()
	}
	return &fight
}
