package descentui_test

import (
	"strings"
	"testing"

	"emberdeep/game/descent"
)

func TestALostFightShowsAWayToHaveWonAndWatchingItChangesNothing(t *testing.T) {
	d := atFirstDoors(t)
	d.DescendTo(2, descent.AtDoors)
	d.LoseNarrowly()
	d.Await("skip")
	d.Expect("Defeat", "This floor could have been won", "Wins, with 1 change", "of their health left", "fell first")
	expectNoFaults(t, d)

	lost := stateText(t, d.Descent())
	d.Click("what-if")
	d.Expect("What might have been")
	d.Click("skip")
	d.Expect("Victory", "Only what might have been")
	d.Click("continue")
	d.Expect("Defeat", "What would have won")
	if d.Has("adopt") || stateText(t, d.Descent()) != lost {
		t.Fatal("a fight that cannot be fought again offers its formation, or the run has changed")
	}

	d.Click("continue")
	d.Restart()
	d.Enter(descent.ID)
	d.Await("post-mortem")
	d.Expect("This floor could have been won")
}

func TestTheSearchHoldsNothingUp(t *testing.T) {
	d := atFirstDoors(t)
	d.LoseNarrowly()
	d.Click("skip", "continue")
	d.DescendTo(2, descent.AtDoors)
	d.Loop.Finish()
	if !d.Has("door:0") || d.Has("post-mortem") {
		t.Fatalf("after the search the screen says %q", d.Lines())
	}
}

func TestTheFormationThatWouldHaveBeatenABossCanBeTakenUp(t *testing.T) {
	d := atFirstDoors(t)
	run := d.DescendTo(6, descent.Arranging)
	d.LoseNarrowly()
	d.Await("skip")
	d.Click("adopt")
	lost := *run.BeforeFight
	if lost.Team = run.Team; !d.Has("fight") || !run.Battle(&lost).Won {
		t.Fatalf("the team now stands as %+v, which would have lost too", run.Team)
	}
}

func TestTheLastDefeatSaysWhatWouldHaveWonOrThatNothingWasFound(t *testing.T) {
	d := atFirstDoors(t)
	d.Descent().Lives = 1
	d.LoseNarrowly()
	d.Await("skip", "continue")
	d.Expect("Fallen on floor 1", "This floor could have been won")
	d.Click("what-if", "skip", "continue")
	d.Expect("Fallen on floor 1")

	d = atFirstDoors(t)
	d.DescendTo(6, descent.Arranging).Lives = 1
	d.RigDescent(false)
	d.Await("arrange", "fight", "skip")
	d.Expect("No way through was found", "with the same dice")
	if d.Has("what-if") || strings.Contains(d.Text(), "What would have won") {
		t.Fatalf("a hopeless fight has a win to watch: %q", d.Lines())
	}
}
