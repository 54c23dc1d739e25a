package hindsight_test

import (
	"fmt"
	"reflect"
	"testing"

	files "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/descentbot"
	"emberdeep/game/descent/hindsight"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// eachFight has the novice play a few runs, and calls look after each of their fights.
func eachFight(t *testing.T, look func(run *descent.Run, won bool)) {
	t.Helper()
	novice, _ := descentbot.All().Find("novice")
	for i := range 8 {
		started, err := descent.Versions(files.V1)[0].Start(mode.Setup{Kind: mode.Practice, Seed: dice.Hashed(fmt.Sprint("hindsight", i)), Depth: 4})
		if err != nil {
			t.Fatal(err)
		}
		for run, player := started.(*descent.Run), novice.New(""); run.Phase != descent.Over; {
			events, err := run.Apply(player.Choose(run.View(), mode.Loadout{}), mode.Loadout{})
			if err != nil {
				t.Fatal(err)
			}
			for _, event := range events {
				if fought, is := event.(descent.Fought); is {
					look(run, fought.Won)
				}
			}
		}
	}
}

func follow(t *testing.T, state *descent.State, choices ...descent.Choice) *descent.State {
	t.Helper()
	for _, choice := range choices {
		var err error
		if state, err = state.Try(choice, mode.Loadout{}); err != nil {
			t.Fatalf("%+v is refused: %v", choice, err)
		}
	}
	return state
}

func TestEveryWayThatIsShownCouldHaveBeenTakenAndWins(t *testing.T) {
	var formations, doors, spoils int
	eachFight(t, func(run *descent.Run, won bool) {
		finding := hindsight.Search(run)
		if won {
			if !reflect.DeepEqual(finding, hindsight.Finding{}) {
				t.Fatalf("a won fight has the finding %+v", finding)
			}
			return
		}
		if way := finding.Formation; way != nil {
			if formations++; len(way.Moves) == 0 || !run.Battle(follow(t, run.BeforeFight, way.Moves...)).Won {
				t.Errorf("floor %d is not won by the moves %+v", run.BeforeFight.Floor, way.Moves)
			}
		}
		for _, door := range finding.Doors {
			opened := follow(t, run.BeforeFight, descent.Choice{Do: descent.DoDoor, Door: door.Number})
			if door.Way != nil {
				if doors++; !run.Battle(follow(t, opened, door.Way.Moves...)).Won {
					t.Errorf("door %d of floor %d is not won by the moves %+v", door.Number, opened.Floor, door.Way.Moves)
				}
			}
		}
		if way := finding.Spoils; way != nil {
			spoils++
			for _, d := range follow(t, run.BeforeSpoils, way.Takings...).Team {
				fights, _ := way.State.Member(d.ID)
				if d.Place = fights.Place; !reflect.DeepEqual(d, fights) {
					t.Errorf("the takings give %+v, but %+v fights", d, fights)
				}
			}
			if !run.Battle(way.State).Won || way.State.Fielded() > way.State.FieldSize() {
				t.Errorf("floor %d is not fairly won after the takings %+v", way.State.Floor, way.Takings)
			}
		}
	})
	if formations == 0 || doors == 0 || spoils == 0 {
		t.Errorf("the search found %d formations, %d doors and %d ways with other spoils, want some of each", formations, doors, spoils)
	}
}
