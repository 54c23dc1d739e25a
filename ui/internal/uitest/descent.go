package uitest

import (
	"slices"

	"emberdeep/app/playing"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/kit"
)

// Descent returns the open Descent.
func (d *Driver) Descent() *descent.Run {
	d.t.Helper()
	return d.descentPlay().Run().(*descent.Run)
}

func (d *Driver) descentPlay() *playing.Play {
	d.t.Helper()
	play, open := d.App.Playing(descent.ID)
	if !open {
		d.t.Fatalf("no Descent is open")
	}
	return play
}

// DescendTo takes the open Descent on to a phase of a floor, winning every fight, and shows it.
// The fights are rigged, so the run can no longer be replayed.
func (d *Driver) DescendTo(floor int, phase descent.Phase) *descent.Run {
	d.t.Helper()
	run := d.Descent()
	for run.Floor < floor || run.Phase != phase {
		if run.Floor > floor || run.Phase == descent.Over {
			d.t.Fatalf("floor %d had no phase %q", floor, phase)
		}
		next, team := run.Choices(d.descentPlay().Loadout())[0].(descent.Choice), run.Team
		if next.Do == descent.DoSeal {
			next = descent.Choice{Do: descent.DoRefuse}
		}
		if next.Do == descent.DoDoor && phase != descent.InRoom { // so that no phase depends on where the rooms lie
			next.Door = firstFight(run) + 1
		}
		if next.Do == descent.DoFight {
			d.RigDescent(true)
		}
		_, err := run.Apply(next, d.descentPlay().Loadout())
		if d.Must(err); next.Do == descent.DoFight {
			run.Team = team
		}
	}
	d.Resume(d.descentPlay())
	return run
}

// firstFight returns the index of the floor's first door that is not a room's.
func firstFight(run *descent.Run) int {
	return slices.IndexFunc(run.Doors, func(door descent.Door) bool { return door.Kind != descent.RoomDoor })
}

// RigDescent makes the open Descent's team so strong that it wins every fight, or so weak that it loses.
func (d *Driver) RigDescent(wins bool) {
	run := d.Descent()
	run.Team, run.LatestSpoils = slices.Clone(run.Team), nil // the team of those spoils is not this one
	for i := range run.Team {
		if run.Team[i].Bonus = -95; wins {
			run.Team[i].Bonus = 5000
		}
	}
}

// LoseNarrowly goes through a door of the open Descent, and loses a fight there that one move would have won.
// It weakens the team and moves its demons until there is such a fight, and leaves the battle playing.
func (d *Driver) LoseNarrowly() {
	d.t.Helper()
	run := d.Descent()
	if run.Phase == descent.AtDoors {
		d.Click(kit.Nth("door", firstFight(run)))
	}
	for bonus := -90; bonus < 2000; bonus += 5 {
		trial := run.State
		trial.Team = slices.Clone(trial.Arranged())
		for i := range trial.Team {
			trial.Team[i].Bonus = bonus
		}
		for _, move := range trial.Options(descent.DoPlace, mode.Loadout{}) {
			moved, _ := trial.Try(move, mode.Loadout{})
			won, other := run.Battle(&trial).Won, run.Battle(moved).Won
			if move.Cell == descent.Bench || won == other {
				continue
			}
			if run.Team = trial.Team; won {
				run.Team = moved.Team
			}
			if d.Click("fight"); d.Has("yes") {
				d.Click("yes")
			}
			return
		}
	}
	d.t.Fatalf("no move decides the fight on floor %d", run.Floor)
}

// OpenRoom rewrites the open Descent's last door as a room, and goes in.
func (d *Driver) OpenRoom(door descent.Door) {
	run := d.Descent()
	door.Kind, run.Doors = descent.RoomDoor, slices.Clone(run.Doors)
	run.Doors[len(run.Doors)-1], run.Door, run.Phase = door, len(run.Doors), descent.InRoom
	run.Checkpoint, run.Since = nil, nil
	d.Resume(d.descentPlay())
}

// WinDescent has the default bot play depth 0 until it wins, and comes back to a quiet camp.
func (d *Driver) WinDescent() {
	d.t.Helper()
	for runs := 0; d.App.Profile().OpenDepth(descent.ID) == 0; runs++ {
		if runs == 20 {
			d.t.Fatalf("the bot has not won in %d runs", runs)
		}
		d.BotPlays(descent.ID, 1)
	}
}
