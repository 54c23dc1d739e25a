package descentui_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/descent"
	"emberdeep/game/descent/lesson"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func inLesson(t *testing.T, name string) *uitest.Driver {
	drawn := 0
	d := uitest.Open(t, app.Config{Dir: t.TempDir(), Nonce: func() string {
		drawn++
		return fmt.Sprint(name, drawn)
	}})
	d.Press(kit.KeyReturn, kit.KeyReturn) // the camp's main button, and then the gate's
	d.Expect("The way down")
	return d
}

func TestFollowingTheRingsWinsEveryFightAndBringsADemonHome(t *testing.T) {
	for _, name := range []string{"one", "two", "three"} {
		d, pages := inLesson(t, name), 0
		for steps := 0; !d.Has("extract"); steps++ {
			if d.Has("read") {
				pages++
			}
			if d.FollowCoach(); steps > 150 || d.Descent().Lost {
				t.Fatalf("%s: after %d steps the screen says %q", name, steps, d.Lines())
			}
			if !d.Has("skip") {
				expectNoFaults(t, d)
			}
		}
		if d.Click("extract", "go-home", "camp"); pages != int(lesson.Boss)+1 || len(d.App.Profile().Demons()) != 1 {
			t.Errorf("%s: %d pages, and %d demons", name, pages, len(d.App.Profile().Demons()))
		}
		if d.Click("enter"); d.Has("lesson") {
			t.Error("the gate still offers the lesson")
		}
	}
}

func TestEnterAloneTakesTheAdvisedDraftAndDoor(t *testing.T) {
	d := inLesson(t, "keys")
	for presses := 0; d.Descent().Phase != descent.Arranging && presses < 10; presses++ {
		run := d.Descent()
		advised, prompted := lesson.Next(&run.State).Choice, d.Has("lesson-page")
		d.Press(kit.KeyReturn)
		d.Wait(time.Second)
		if prompted && advised.Do != descent.DoLeave && !slices.Contains(run.Since, advised) {
			t.Fatalf("Enter did %+v, not %+v", run.Since, advised)
		}
	}
	d.Expect("Press Fight")
}

func TestTheLessonSurvivesARestartAndAStrayStepUntilItIsEnded(t *testing.T) {
	d := inLesson(t, "stray")
	d.Click("read", "take:4", "take:3", "leave", "arrive", "read")
	d.Restart()
	d.Click("enter")
	d.Expect("Your fight is your shop")
	d.Click("read", "door:2")
	d.Click("lesson-page", "skip-lesson")
	d.Restart()
	if d.Click("enter"); d.Has("read") || strings.Contains(d.Text(), "ringed") {
		t.Errorf("the lesson goes on: %q", d.Lines())
	}
	if d.Click("back", "settings", "lesson:descent", "yes"); !d.Has("read") {
		t.Errorf("the settings led to %q", d.Lines())
	}
}

func TestTheCoachShowsHowToFeedABenchedTeammate(t *testing.T) {
	d := inLesson(t, "bench")
	d.Click("read")
	run := d.DescendTo(5, descent.Looting)
	twin := descent.InCellOrder(run.Team)[0]
	run.LastID++
	twin.ID, twin.Place, twin.Marks, twin.Bonus = run.LastID, descent.Bench, nil, -90
	run.Team, run.Picks = append(descent.InCellOrder(run.Team), twin), 0
	for len(run.Team) <= run.FieldSize() { // so that the twin has no place on the field
		filler := run.Team[0]
		run.LastID++
		filler.ID, filler.Place = run.LastID, descent.Bench
		run.Team = append(run.Team, filler)
	}
	d.Click("read")
	d.Expect("Feed strip")
	before := len(run.Team)
	for range 3 { // a question may follow
		if len(run.Team) == before {
			d.FollowCoach()
		}
	}
	if len(run.Team) != before-1 {
		t.Errorf("the team has %d demons, on a screen that says %q", len(run.Team), d.Lines())
	}
}
