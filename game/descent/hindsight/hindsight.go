// Package hindsight looks back at a lost fight of the Descent for what would have won it: another
// formation, another door, or other spoils on the floor before. It never looks ahead.
package hindsight

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/rehearsal"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Way is a way to have won.
type Way struct {
	// State is ready for the winning fight, and [descent.Run.Battle] tells that fight.
	State *descent.State
	// Takings are the choices of spoils that it rests on, made in [descent.Run].BeforeSpoils.
	Takings []descent.Choice
	// Moves turn the formation that lost into the one that wins.
	Moves []descent.Choice
}

// Door is how one of the floor's other fights would have gone.
type Door struct {
	Number int
	Way    *Way // nil if no winning formation was found
}

// Finding is what the search turned up. It is bounded, so a way that it did not find may still exist.
type Finding struct {
	Formation *Way // with the same demons, behind the same door
	Doors     []Door
	Spoils    *Way // behind the same door; looked for only if Formation is nil
	Battles   int  // fought in the search
}

// How many formations are tried for the fight that was lost, for another door, and for other spoils.
const ownFormations, doorFormations, spoilFormations = 1500, 400, 120

type search struct {
	hall  rehearsal.Hall
	whims *dice.Stream
}

// Search looks back at the run's last fight, with that fight's dice. If it was won, or there was none,
// the Finding is empty. It only reads the run, always finds the same, and fights a few thousand battles.
func Search(run *descent.Run) (finding Finding) {
	lost := run.BeforeFight
	if lost == nil {
		return finding
	}
	s := search{hall: rehearsal.Hall{Dice: []dice.Stream{*run.BattleDice(lost)}}, whims: dice.New("", "descent hindsight")}
	if s.margin(lost) > 0 {
		return finding
	}
	finding.Formation = s.formation(lost, ownFormations)
	for i, door := range lost.Doors {
		if other, err := lost.Try(descent.Choice{Do: descent.DoDoor, Door: i + 1}, mode.Loadout{}); err == nil && door.Kind != descent.RoomDoor {
			finding.Doors = append(finding.Doors, Door{Number: i + 1, Way: s.formation(other, doorFormations)})
		}
	}
	if offered := run.BeforeSpoils; finding.Formation == nil && offered != nil && offered.Floor == lost.Floor-1 {
		finding.Spoils = s.spoils(offered, lost)
	}
	finding.Battles = s.hall.Battles
	return finding
}

func (s *search) margin(state *descent.State) rehearsal.Margin {
	team, foes := state.Lineups()
	return s.hall.Margin(state.Set, &team, &foes)
}

// formation returns a winning formation that is few moves from the state's, or nil.
func (s *search) formation(state *descent.State, budget int) *Way {
	if s.margin(state) > 0 {
		return &Way{State: state}
	}
	for _, move := range state.Options(descent.DoPlace, mode.Loadout{}) {
		if moved, _ := state.Try(move, mode.Loadout{}); s.margin(moved) > 0 {
			return &Way{State: moved, Moves: []descent.Choice{move}}
		}
	}
	found := s.hall.Improve(state, state.FoesAt(state.Chosen()), rehearsal.Search{Formations: budget, Enough: 1, Whims: s.whims})
	if found.Margin <= 0 {
		return nil
	}
	won := *state
	won.Team = found.Team
	return s.simplify(state, &won)
}

// simplify puts demons back where the player had them, for as long as the fight is still won.
func (s *search) simplify(from, won *descent.State) *Way {
	way := &Way{State: won, Moves: from.MovesTo(won.Team)}
	for _, d := range slices.Concat(from.Team, from.Team) {
		back, err := way.State.Try(descent.Choice{Do: descent.DoPlace, Demon: d.ID, Cell: d.Place}, mode.Loadout{})
		if err != nil {
			continue
		}
		if moves := from.MovesTo(back.Team); len(moves) < len(way.Moves) && s.margin(back) > 0 {
			way = &Way{State: back, Moves: moves}
		}
	}
	return way
}
