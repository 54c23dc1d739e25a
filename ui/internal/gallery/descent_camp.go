package main

import (
	"fmt"
	"time"

	"emberdeep/game/descent/lesson"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// descentLessonTour is a newcomer's first act: each page of the lesson, and its first prompt for each kind of choice.
func descentLessonTour(d *uitest.Driver, shot func(string)) {
	d.Click("enter")
	shot("gate")
	d.Click("lesson")
	shown := map[string]bool{}
	for run := d.Descent(); run.Floor <= lesson.LastFloor; d.FollowCoach() {
		topic, _ := lesson.TopicOf(&run.State)
		name := fmt.Sprint("page-", int(topic))
		if !d.Has("read") {
			name = string(lesson.Next(&run.State).Choice.Do)
		}
		if (d.Has("read") || d.Has("lesson-page")) && !shown[name] {
			shown[name] = true
			shot(name)
		}
	}
}

// descentCampTour is the camp of a player who has won the Descent, with every page of its codex.
func descentCampTour(d *uitest.Driver, shot func(string)) {
	d.WinDescent()
	d.Wait(3 * time.Second)
	shot("home")
	d.Click("codex")
	for page := 1; d.Has(kit.Nth("codex-page", page)); page++ {
		if d.Click(kit.Nth("codex-page", page)); d.Has("entry:4") {
			d.Click("entry:4")
		}
		shot(fmt.Sprint("codex-", page))
	}
	d.Click("back", "achievements")
	shot("achievements")
	d.Click("back", "history")
	shot("history")
	d.Click("view:1")
	shot("board")
	d.Await("watch")
	d.Click("chapter", "chapter:6")
	d.Wait(2 * time.Second)
	shot("replay")
}
