package descent_test

import (
	"strings"
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
)

var rules = descent.Versions(files.V1)[0]

func start(tb testing.TB, setup mode.Setup) *descent.Run {
	tb.Helper()
	run, err := rules.Start(setup)
	must(tb, err)
	return run.(*descent.Run)
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

// Bonuses that decide a fight, whatever the content's numbers.
const invincible, feeble = 100_000, -99

// fighter returns a demon of rank I that wears some marks.
func fighter(id descent.DemonID, kind content.ID, place descent.Place, marks ...content.ID) descent.Demon {
	d := descent.Demon{ID: id, Type: kind, Rank: 1, Place: place}
	for _, mark := range marks {
		d.Marks = append(d.Marks, descent.Mark{ID: mark})
	}
	return d
}

// scene is a run that a test sets up and plays by hand.
type scene struct {
	*descent.Run
	t *testing.T
}

// onFloor returns a run at the doors of a floor, with one Gnasher of ID 1000.
func onFloor(t *testing.T, floor int, pacts ...content.ID) scene {
	t.Helper()
	s := scene{start(t, mode.Setup{Kind: mode.Standard, Seed: "TEST"}), t}
	s.Team, s.Pacts, s.Spoils, s.Picks, s.Heirloom = []descent.Demon{fighter(1000, "gnasher", 2)}, pacts, nil, 0, ""
	if s.Floor = floor - 1; floor == 1 {
		s.Floor = 1
		s.do(descent.Choice{Do: descent.DoLeave})
		return s
	}
	s.Cleared, s.Phase = floor-1, descent.AtStairs
	s.do(descent.Choice{Do: descent.DoDescend})
	return s
}

// withSpoils returns a run that has just beaten some demons.
func withSpoils(t *testing.T, floor int, spoils ...descent.Demon) scene {
	t.Helper()
	s := onFloor(t, floor)
	s.Doors, s.Door = []descent.Door{{Kind: descent.FightDoor}}, 1
	s.Phase, s.Spoils, s.Picks = descent.Looting, spoils, len(spoils)
	return s
}

func (s scene) do(choices ...descent.Choice) {
	s.t.Helper()
	for _, c := range choices {
		_, err := s.Apply(c, mode.Loadout{})
		must(s.t, err)
	}
}

func (s scene) refuses(c descent.Choice, because string) {
	s.t.Helper()
	if _, err := s.Apply(c, mode.Loadout{}); err == nil || !strings.Contains(err.Error(), because) {
		s.t.Errorf("%+v gives %v, want a refusal with %q", c, err, because)
	}
}

// fight gives the first demon a bonus, and fights behind the first door of a kind.
func (s scene) fight(kind descent.DoorKind, bonus int) {
	s.t.Helper()
	s.Team = append([]descent.Demon(nil), s.Team...)
	s.Team[0].Bonus = bonus
	if kind != descent.BossDoor {
		s.Doors = append([]descent.Door(nil), s.Doors...)
		if len(s.Doors[0].Foes) == 0 {
			s.Doors[0] = s.Doors[1]
		}
		s.Doors[0].Kind = kind
		s.do(descent.Choice{Do: descent.DoDoor, Door: 1})
	}
	s.do(descent.Choice{Do: descent.DoFight})
}

func feed(eater, food descent.DemonID, mark, drop content.ID) descent.Choice {
	return descent.Choice{Do: descent.DoFeed, Demon: eater, From: food, Mark: mark, Drop: drop}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
