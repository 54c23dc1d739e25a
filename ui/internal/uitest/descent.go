package uitest

import (
	"slices"

	"emberdeep/app/playing"
	"emberdeep/game/descent"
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

// RigDescent makes the open Descent's team so strong that it wins every fight, or so weak that it loses.
func (d *Driver) RigDescent(wins bool) {
	run := d.Descent()
	run.Team = slices.Clone(run.Team)
	for i := range run.Team {
		if run.Team[i].Bonus = -95; wins {
			run.Team[i].Bonus = 5000
		}
	}
}

// OpenRoom rewrites the open Descent's last door as a room, and goes in.
func (d *Driver) OpenRoom(door descent.Door) {
	run := d.Descent()
	door.Kind, run.Doors = descent.RoomDoor, slices.Clone(run.Doors)
	run.Doors[len(run.Doors)-1], run.Door, run.Phase = door, len(run.Doors), descent.InRoom
	run.Checkpoint, run.Since = nil, nil
	d.Resume(d.descentPlay())
}
